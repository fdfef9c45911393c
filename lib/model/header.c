#include "model/header.h"

#include "layout/limits.h"
#include "layout/spelling.h"

#define USUAL_CPUS 8

void header_release(struct header *header)
{
	table_release(&header->ids);
	arena_release(&header->arena);
}

struct event *header_add_event(struct header *header, struct diag *diag)
{
	struct event **events, *event;

	if (header->nr_events == LIMIT_EVENTS) {
		diag_set_error(diag, "more than %d events, which is the limit",
			       LIMIT_EVENTS);
		return NULL;
	}
	events = arena_grow(&header->arena, header->events, header->nr_events,
			    sizeof(void *));
	event = arena_alloc(&header->arena, 1, sizeof(*event));
	if (!events || !event) {
		diag_set_no_memory(diag);
		return NULL;
	}
	header->events = events;
	event->index = header->nr_events++;
	events[event->index] = event;
	return event;
}

int header_index_event(struct header *header, struct event *event,
		       const uint64_t **taken, struct diag *diag)
{
	*taken = NULL;
	if (header->ids.count + event->ids.num > LIMIT_IDS)
		return fail(diag, "more than %d event ids, which is the limit",
			    LIMIT_IDS);
	for (size_t i = 0; i < event->ids.num; i++) {
		const uint64_t *id = &event->ids.ints[i];
		const struct event *owner = header_event_of(header, *id);

		/* perf stat leaves 0 as the id of what it could not open. */
		if (owner && owner != event && *id && !*taken)
			*taken = id;
		if (!owner && !table_put(&header->ids, *id, event))
			return fail_memory(diag);
	}
	event_update_shape(event);
	if (!event->name) {
		event->unnamed = true;
		event->name = event_name_from_attr(event, header->old_names,
						   &header->arena);
	}
	return event->name ? 0 : fail_memory(diag);
}

int header_load_event(struct header *header, struct event *event,
		      const struct value attr[ATTR_ROWS],
		      const struct value *ids, struct diag *diag)
{
	struct value *tail = &event->attr[ATTR_TAIL];

	memcpy(event->attr, attr, sizeof(event->attr));
	event->attr[ATTR_SIZE].set = attr[ATTR_SIZE].num !=
				     header->encoding.attr_size;
	event->attr[ATTR_FLAGS].num &= ~ATTR_FLAG_SAMPLE_ID_ALL;
	if (!event->index && header->encoding.abi == ABI_ALL_TIMED) {
		header->unmarked = attr[ATTR_BP_TYPE].num != ALL_TIMED_MARK;
		if (!header->unmarked)
			event->attr[ATTR_BP_TYPE].num = 0;
	}
	tail->bytes = arena_copy(&header->arena, tail->bytes, tail->num);
	event->ids = *ids;
	event->ids.ints = arena_copy(&header->arena, ids->ints,
				     ids->num * sizeof(uint64_t));
	return tail->bytes && event->ids.ints ? 0 : fail_memory(diag);
}

void header_stored_attr(const struct header *header, const struct event *event,
			const struct encoding *encoding,
			struct value attr[ATTR_ROWS])
{
	memcpy(attr, event->attr, sizeof(event->attr));
	if (!attr[ATTR_SIZE].set)
		attr[ATTR_SIZE].num = encoding->attr_size;
	if (encoding->abi != ABI_LEGACY)
		attr[ATTR_FLAGS].num |= ATTR_FLAG_SAMPLE_ID_ALL;
	if (encoding->abi == ABI_ALL_TIMED && !event->index &&
	    !header->unmarked)
		attr[ATTR_BP_TYPE].num = ALL_TIMED_MARK;
}

const struct feature_type *header_feature_type(const struct header *header,
					       uint64_t number)
{
	const struct feature_type *form = header->features[number].form;

	return form ? form : feature_type_of(number);
}

struct scope header_feature(const struct header *header, uint64_t number)
{
	const struct feature *feature = &header->features[number];
	const struct feature_type *type =
		feature->values ? header_feature_type(header, number) :
				  feature_type_of(0);

	return (struct scope){ &type->layout, feature->values, &header->shape };
}

const struct arch *header_arch(const struct header *header)
{
	const struct scope feature = header_feature(header, FEATURE_ARCH);

	return arch_of_machine_name(scope_text(&feature, "text"));
}

int header_add_feature(struct header *header, uint64_t number,
		       struct diag *diag)
{
	struct value *values = arena_alloc(
		&header->arena, feature_type_of(number)->layout.count,
		sizeof(*values));

	if (!values)
		return fail_memory(diag);
	header->features[number] =
		(struct feature){ .present = true, .values = values };
	return 0;
}

int header_add_preset_feature(struct header *header, uint64_t number,
			      struct diag *diag)
{
	const struct layout *layout = &feature_type_of(number)->layout;

	if (header_add_feature(header, number, diag))
		return FAILURE;
	for (size_t row = 0; row < layout->count; row++) {
		const struct field *field = &layout->fields[row];
		struct value *value = &header->features[number].values[row];

		value->set = field->preset &&
			     read_number(field, field->preset, &value->num);
	}
	return 0;
}

int header_add_basic_features(struct header *header, uint64_t nr_cpus,
			      struct diag *diag)
{
	static const char *const texts[] = {
		[FEATURE_HOSTNAME] = "perfsynth",
		[FEATURE_OSRELEASE] = "6.1.0",
		[FEATURE_VERSION] = "6.1.0",
		[FEATURE_ARCH] = "x86_64",
	};
	struct scope scope;

	for (uint64_t number = FEATURE_HOSTNAME; number <= FEATURE_NRCPUS;
	     number++) {
		if (header_add_feature(header, number, diag))
			return FAILURE;
		scope = header_feature(header, number);
		if (number < ARRAY_SIZE(texts))
			scope_set_text(&scope, "text", texts[number]);
	}
	header->shape.nr_cpus = max_u64(nr_cpus, USUAL_CPUS);
	scope_set(&scope, "available", header->shape.nr_cpus);
	scope_set(&scope, "online", header->shape.nr_cpus);
	header_derive_feature(header, FEATURE_EVENT_DESC);
	return 0;
}

static bool asks_for_counters(const struct event *event)
{
	return event_attr(event, ATTR_BRANCH_SAMPLE_TYPE) & BRANCH_COUNTERS;
}

static void share_counters(struct event **events, size_t count)
{
	bool any = false;

	for (size_t i = 0; i < count; i++)
		any |= asks_for_counters(events[i]);
	for (size_t i = 0; any && i < count; i++) {
		events[i]->shares_counters = !asks_for_counters(events[i]);
		event_update_shape(events[i]);
	}
}

void header_share_counters(struct header *header)
{
	const struct scope feature = header_feature(header, FEATURE_GROUP_DESC);
	uint64_t end = 0;

	for (size_t i = 0; i < scope_count(&feature, "groups"); i++) {
		const struct scope group = scope_item(&feature, "groups", i);
		const uint64_t leader = scope_num(&group, "leader"),
			       members = scope_num(&group, "members");

		if (leader < end || leader + members > header->nr_events)
			return;
		end = leader + members;
		if (members)
			share_counters(header->events + leader, members);
	}
}

void header_derive_feature(struct header *header, uint64_t number)
{
	header->features[number] =
		(struct feature){ .present = true,
				  .derived = true,
				  .form = header->features[number].form };
}

int header_describe_events(const struct header *header,
			   const struct encoding *encoding,
			   struct feature *feature, struct arena *arena,
			   struct diag *diag)
{
	struct scope scope = { &feature_type_of(FEATURE_EVENT_DESC)->layout,
			       .shape = &header->shape };

	scope.values =
		arena_alloc(arena, scope.layout->count, sizeof(*scope.values));
	if (!scope.values ||
	    !scope_make_items(&scope, "events", header->nr_events, arena))
		return fail_memory(diag);
	scope_set(&scope, "attr_size", encoding->attr_size);
	for (size_t i = 0; i < header->nr_events; i++) {
		const struct event *event = header->events[i];
		const struct scope item = scope_item(&scope, "events", i);
		struct value *attr;

		if (!scope_make_items(&item, "attr", 1, arena))
			return fail_memory(diag);
		attr = scope_item(&item, "attr", 0).values;
		header_stored_attr(header, event, encoding, attr);
		attr[ATTR_SIZE].num = encoding->attr_size;
		scope_set_text(&item, "name", event->name);
		*scope_find(&item, "ids") = event->ids;
	}
	*feature = (struct feature){ .present = true, .values = scope.values };
	return 0;
}

int header_add_section(struct header *header, struct section section,
		       struct diag *diag)
{
	struct section *sections = arena_grow(&header->arena, header->sections,
					      header->nr_sections,
					      sizeof(*sections));

	if (!sections)
		return fail_memory(diag);
	header->sections = sections;
	sections[header->nr_sections++] = section;
	return 0;
}
