#include "scenario/survey.h"

#include <inttypes.h>

#include "base/text.h"
#include "layout/limits.h"
#include "layout/recorders.h"
#include "scenario/fill.h"
#include "scenario/functions.h"
#include "scenario/item.h"
#include "scenario/key_lists.h"
#include "world/stack.h"

/* Names beyond this many need an "events" list. */
#define MOST_IMPLIED_EVENTS 64

static uint64_t low_bits(size_t count)
{
	return count >= 64 ? UINT64_MAX : BIT(count) - 1;
}

static void survey_read(struct survey *survey, const struct node *read)
{
	const struct node *values = node_get(read, "values");

	if (read && read->kind == NODE_LIST)
		values = read;
	if (values)
		survey->needs.read_format |= READS_GROUP;
	if (node_get(read, "lost"))
		survey->needs.read_format |= READS_LOST;
	for (const struct node *value = node_first(values); value;
	     value = value->next)
		survey->needs.read_format |=
			node_get(value, "lost") ? READS_LOST : 0;
}

/* The kernel refuses an event that asks for both kinds. */
static void survey_weight(struct shape *needs, const struct node *weight)
{
	if (states_parts(weight))
		needs->sample_type |= HAS_WEIGHT_STRUCT;
	if (needs->sample_type & HAS_WEIGHT_STRUCT)
		needs->sample_type &= ~HAS_WEIGHT;
	else
		needs->sample_type |= HAS_WEIGHT;
}

static void survey_sample_key(struct survey *survey, const struct node *key)
{
	struct shape *needs = &survey->needs;
	size_t row = 0;

	while (row < SAMPLE_ROWS &&
	       !name_equal(sample_fields[row].name, key->key))
		row++;
	/* An id alone only picks the event. */
	if (row == SAMPLE_ROWS || row == SAMPLE_ID)
		return;
	if (row == SAMPLE_WEIGHT)
		survey_weight(needs, key);
	else
		needs->sample_type |= sample_fields[row].if_sample;
	needs->branch_type |= sample_fields[row].if_branch;
	if (row == SAMPLE_READ)
		survey_read(survey, key);
	if (row == SAMPLE_REGS_USER)
		needs->regs_user |= low_bits(key->count);
	if (row == SAMPLE_REGS_INTR)
		needs->regs_intr |= low_bits(key->count);
	if (row == SAMPLE_STACK)
		survey->stack_bytes =
			max_u64(survey->stack_bytes,
				align_up(strlen(key->text) / 2, 8));
}

static int survey_event(struct survey *survey, const struct node *event,
			struct diag *diag)
{
	const char *name = event->text;
	uint64_t index;

	for (size_t i = 0; i < survey->nr_event_names; i++) {
		if (!strcmp(survey->event_names[i], name))
			return 0;
	}
	if (!*name || parse_unsigned(name, &index) ||
	    survey->nr_event_names == MOST_IMPLIED_EVENTS)
		return 0;
	name = arena_strdup(survey->arena, name);
	survey->event_names = arena_grow(survey->arena, survey->event_names,
					 survey->nr_event_names, sizeof(name));
	survey->event_marks = arena_grow(survey->arena, survey->event_marks,
					 survey->nr_event_names,
					 sizeof(event->mark));
	if (!name || !survey->event_names || !survey->event_marks)
		return fail_memory(diag);
	survey->event_marks[survey->nr_event_names] = event->mark;
	survey->event_names[survey->nr_event_names++] = name;
	return 0;
}

static int survey_keys(struct survey *survey, const struct node *map,
		       bool of_samples, struct diag *diag)
{
	const struct node *cpu = node_get(map, "cpu"),
			  *event = node_get(map, "event");
	uint64_t number;

	if (cpu && parse_unsigned(cpu->text, &number) && number < MOST_CPUS)
		survey->needs.nr_cpus =
			max_u64(survey->needs.nr_cpus, number + 1);
	for (const struct node *key = node_first(map);
	     of_samples && key && key->key; key = key->next)
		survey_sample_key(survey, key);
	return event ? survey_event(survey, event, diag) : 0;
}

static bool is_default_key(const char *key, struct nearest *nearest)
{
	bool found = false;

	for (const char *const *other = default_keys; *other; other++)
		found |= name_equal(*other, key);
	for (uint32_t type = 1; type < RECORD_NUMBERS && !found; type++) {
		const struct layout *layout = &record_type_of(type)->layout;

		for (size_t row = 0; row < layout->count; row++) {
			found |= name_equal(layout->fields[row].name, key);
			if (nearest)
				nearest_offer(nearest,
					      layout->fields[row].name);
		}
	}
	return found;
}

int survey_defaults(struct survey *survey, const struct node *defaults,
		    struct diag *diag)
{
	if (node_expect_map(defaults, NULL, diag))
		return FAILURE;
	for (const struct node *key = node_first(defaults); key;
	     key = key->next) {
		struct nearest nearest = { .word = key->key };

		if (!is_default_key(key->key, NULL) &&
		    !is_default_key(key->key, &nearest))
			return fail_unknown(diag, &key->key_mark, "key",
					    &nearest);
	}
	if (node_get(defaults, "event"))
		survey->has_default_event = true;
	return survey_keys(survey, defaults, true, diag);
}

static int note_function(struct survey *survey, const char *name,
			 enum function_use use, struct diag *diag)
{
	const size_t known = names_find(&survey->function_uses, name);

	if (known != NO_POSITION && known >= use)
		return 0;
	name = arena_strdup(survey->arena, name);
	if (!name || !names_replace(&survey->function_uses, name, use))
		return fail_memory(diag);
	if (known != NO_POSITION)
		return 0;
	survey->function_names =
		arena_grow(survey->arena, survey->function_names,
			   survey->nr_function_names, sizeof(name));
	if (!survey->function_names)
		return fail_memory(diag);
	survey->function_names[survey->nr_function_names++] = name;
	return 0;
}

static int survey_function(struct survey *survey, const struct node *node,
			   enum function_use use, struct diag *diag)
{
	struct arena scratch = { 0 };
	struct function_ref ref;
	uint64_t address;
	int result;

	if (!node_is_scalar(node) || parse_unsigned(node->text, &address))
		return 0;
	if (split_offset(node->text, &scratch, &ref))
		result = note_function(survey, ref.name, use, diag);
	else
		result = fail_memory(diag);
	arena_release(&scratch);
	return result;
}

static int survey_stack(struct survey *survey, const struct node *sample,
			struct diag *diag)
{
	const struct node *stack = node_get(sample, "stack");
	bool deferred = false;

	survey->has_stackless_sample |= !stack;
	if (!stack)
		return 0;
	if (stack->kind != NODE_LIST || !stack->count ||
	    stack->count > MOST_FRAMES)
		return fail_expected(
			diag, stack,
			"a list of 1 to %d functions, the outermost first",
			MOST_FRAMES);
	if (node_bool(node_get(sample, "deferred"), &deferred, diag))
		return FAILURE;
	survey->stack_depth = max_u64(survey->stack_depth, stack->count);
	survey->has_deferred_stacks |= deferred;
	for (const struct node *node = stack->first; node; node = node->next) {
		if (survey_function(survey, node,
				    node == stack->first ? USED_OUTERMOST :
							   USED_CALLED,
				    diag))
			return FAILURE;
	}
	return 0;
}

static void survey_mapping(struct survey *survey, const struct node *mapping)
{
	const struct node *path = node_get(mapping, "filename");

	if (!path)
		path = mapping;
	survey->maps_kernel |= path &&
			       has_prefix(path->text, KERNEL_MAP_PREFIX);
	survey->maps_guest |= path &&
			      has_prefix(path->text, GUEST_KERNEL_MAP_PREFIX);
	survey->maps_modules |= path && has_suffix(path->text, ".ko");
}

/* A wrong value is reported when the record is built. */
static bool is_of_guest(const struct item *item)
{
	const struct node *stated = node_get(item->value, "misc");
	struct diag ignored = { 0 };
	uint64_t misc;

	if (!stated ||
	    fill_flags(cpumode_flags, record_type_of(item->type)->misc_flags,
		       stated, UINT16_MAX, &misc, &ignored))
		return false;
	misc &= MISC_CPUMODE;
	return misc == MISC_GUEST_KERNEL || misc == MISC_GUEST_USER;
}

static int survey_record(struct survey *survey, const struct item *item,
			 struct diag *diag)
{
	const bool is_sample = item->type == RECORD_SAMPLE;

	survey->uses[record_position(item->type)] = true;
	survey->has_guest_records |= item->type < RECORD_ATTR &&
				     is_of_guest(item);
	if (item->type == RECORD_READ)
		survey_read(survey, item->value);
	if (item->type == RECORD_MMAP || item->type == RECORD_MMAP2)
		survey_mapping(survey, item->value);
	if (is_sample && survey_stack(survey, item->value, diag))
		return FAILURE;
	if (is_sample && !node_get(item->value, "event"))
		survey->uses_default_event = true;
	if ((item->type == RECORD_COMPRESSED ||
	     item->type == RECORD_COMPRESSED2) &&
	    node_get(item->value, "records"))
		survey->has_blocks = true;
	return survey_keys(survey, item->value, is_sample, diag);
}

static int survey_times(struct survey *survey, const struct node *node,
			uint64_t times, struct diag *diag)
{
	struct item item;

	if (item_parse(node, &item, diag))
		return FAILURE;
	if (__builtin_mul_overflow(times, item.repeat, &times) ||
	    times > LIMIT_RECORDS - survey->nr_records)
		return fail_at(diag, item.mark,
			       "more than %" PRIu64
			       " records, which is the limit",
			       LIMIT_RECORDS);
	if (item.kind == ITEM_REPEAT) {
		for (node = node_first(node_get(item.value, "records")); node;
		     node = node->next) {
			if (survey_times(survey, node, times, diag))
				return FAILURE;
		}
		return 0;
	}
	survey->nr_records += times;
	survey->has_parts |= item.kind == ITEM_FILE;
	survey->has_unknown_record |= item.kind == ITEM_NUMBERED;
	if (item.kind == ITEM_DEFAULTS)
		return survey_defaults(survey, item.value, diag);
	if (item.kind == ITEM_RECORD)
		return survey_record(survey, &item, diag);
	return 0;
}

int survey_item(struct survey *survey, const struct node *node,
		struct diag *diag)
{
	return survey_times(survey, node, 1, diag);
}
