#include "scenario/presets.h"

#include <stdio.h>

#include "base/text.h"
#include "layout/spelling.h"

const struct field common_fields[COMMON_KEYS] = {
	[COMMON_PID] = { "pid", F_U32, PID },
	[COMMON_TID] = { "tid", F_U32, TID },
	[COMMON_PPID] = { "ppid", F_U32, PID },
	[COMMON_PTID] = { "ptid", F_U32, TID },
	[COMMON_TIME] = { "time", F_U64, TIME },
	[COMMON_CPU] = { "cpu", F_U32, CPU },
	[COMMON_ID] = { "id", F_U64, EVENT_ID },
};

int common_key_of(const struct field *field)
{
	for (int key = 0; key < COMMON_KEYS; key++) {
		if (field->role == common_fields[key].role &&
		    !strcmp(field->name, common_fields[key].name))
			return key;
	}
	return -1;
}

static uint64_t preset_flags(const struct field *field)
{
	uint64_t word = 0;

	for (const struct flag *flag = field->flags; flag->name; flag++) {
		if (strstr(field->preset, flag->name))
			word |= flag->value;
	}
	return word;
}

/* The events whose values a read has: its group's, or else all of them. */
static struct event_group group_in_hand(const struct presets *presets)
{
	const struct header *header = presets->header;
	const struct event *event = presets->event;

	if (event && event->group.members)
		return header->events[event->group.leader]->group;
	return (struct event_group){ .members = header->nr_events };
}

static uint64_t preset_id(const struct presets *presets,
			  const struct scope *scope)
{
	const struct header *header = presets->header;
	size_t index = scope->index;

	if (!scope->holder || scope->holder->kind != F_LIST)
		return presets->common[COMMON_ID];
	/* The items of a list are the events in turn. */
	if (scope->holder->if_read & READS_GROUP)
		index += group_in_hand(presets).leader;
	if (index >= header->nr_events)
		return 0;
	return event_first_id(header->events[index]);
}

static bool is_map_start(const struct field *field)
{
	return field->role == ADDRESS && !strcmp(field->name, "start");
}

uint64_t preset_number(const struct presets *presets, const struct scope *scope,
		       const struct field *field)
{
	const int key = common_key_of(field);
	uint64_t value = 0;

	/* A build id that is not given is all zeros. */
	if (field->preset && !strcmp(field->preset, "=build_id") &&
	    !scope_num(scope, "build_id"))
		return BUILD_ID_MAX_BYTES;
	if (field->preset && *field->preset == '=')
		return scope_num(scope, field->preset + 1);
	if (field->preset && field_has_flags(field))
		return preset_flags(field);
	if (field->preset)
		return read_number(field, field->preset, &value) ? value : 0;
	if (field->role == EVENT_ID)
		return preset_id(presets, scope);
	if (key >= 0)
		return presets->common[key];
	if (field->role == REGS_ABI)
		return presets->bits == 32 ? REGS_ABI_32 : REGS_ABI_64;
	if (field == &sample_fields[SAMPLE_PERIOD])
		return event_attr(presets->event, ATTR_SAMPLE_PERIOD);
	return is_map_start(field) ? presets->map_start : 0;
}

const char *preset_rule(const struct field *field, bool in_record)
{
	static const char *const common_rules[COMMON_KEYS] = {
		[COMMON_PID] = "defaults, or 1000",
		[COMMON_TID] = "the pid",
		[COMMON_PPID] = "defaults, or 1000",
		[COMMON_PTID] = "the ppid",
		[COMMON_TIME] = "1us later",
		[COMMON_CPU] = "defaults, or 0",
	};
	const int key = common_key_of(field);

	if (field->length || (field->kind == F_LIST && field->if_read))
		return "as many as needed";
	if (field->preset || !field_is_integer(field))
		return NULL;
	if (field->role == EVENT_ID)
		return "the event's";
	if (key >= 0 && in_record)
		return common_rules[key];
	if (field->role == REGS_ABI)
		return "by bits";
	if (field == &sample_fields[SAMPLE_PERIOD])
		return "sample_period";
	if (is_map_start(field))
		return "the next free";
	return NULL;
}

uint64_t preset_count(const struct presets *presets, const struct scope *scope,
		      const struct field *field)
{
	if (field->length)
		return field->length(scope);
	return field->if_read & READS_GROUP ? group_in_hand(presets).members :
					      0;
}

bool preset_value(const struct presets *presets, const struct scope *scope,
		  const struct field *field, struct arena *arena,
		  struct value *value)
{
	*value = (struct value){ 0 };
	if (field_is_integer(field)) {
		value->num = preset_number(presets, scope, field);
	} else if (field_is_string(field)) {
		*value = string_value(field->preset ? field->preset : "");
	} else if (field->kind == F_INTS) {
		value->num =
			field->preset ? 1 : preset_count(presets, scope, field);
		value->ints =
			arena_alloc(arena, value->num, sizeof(*value->ints));
		if (!value->ints)
			return false;
		if (field->preset)
			value->ints[0] = preset_number(presets, scope, field);
	}
	/* Only what is set brings optional fields into being. */
	value->set = field->optional && field->preset;
	return true;
}

struct presets presets_for_trailer(const struct presets *presets, uint32_t type)
{
	struct presets trailer = *presets;

	if (type == RECORD_FORK) {
		trailer.common[COMMON_PID] = presets->common[COMMON_PPID];
		trailer.common[COMMON_TID] = presets->common[COMMON_PTID];
	}
	return trailer;
}

uint16_t preset_misc(const struct record *record)
{
	switch (record->type) {
	case RECORD_SAMPLE:
		return record->body[SAMPLE_IP].num >> 63 ? MISC_KERNEL :
							   MISC_USER;
	case RECORD_MMAP:
	case RECORD_MMAP2:
		if (record_num(record, "start") >> 63 ||
		    record_num(record, "pid") == UINT32_MAX)
			return MISC_KERNEL;
		return MISC_USER;
	case RECORD_CALLCHAIN_DEFERRED:
	case RECORD_USER_DATA:
		return MISC_USER;
	case RECORD_BUILD_ID:
		return MISC_USER | MISC_BUILD_ID_SIZE;
	default:
		return 0;
	}
}
