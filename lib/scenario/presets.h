/* The value of a field that a scenario does not write. */
#ifndef PERFSYNTH_SCENARIO_PRESETS_H
#define PERFSYNTH_SCENARIO_PRESETS_H

#include "model/header.h"
#include "model/record.h"

/* Keys that any kernel record takes, and that feed its body and its trailer. */
enum common_key {
	COMMON_PID,
	COMMON_TID,
	COMMON_PPID,
	COMMON_PTID,
	COMMON_TIME,
	COMMON_CPU,
	COMMON_ID,
	COMMON_KEYS,
};

extern const struct field common_fields[COMMON_KEYS];

struct presets {
	const struct header *header;
	uint32_t bits;
	/* These are about the record in hand. */
	const struct event *event;
	uint64_t common[COMMON_KEYS];
	uint64_t map_start;
};

/* The common key that a field of a record's body or trailer is, or -1. */
int common_key_of(const struct field *field);
/* For an integer field; @scope has the values before it. */
uint64_t preset_number(const struct presets *presets, const struct scope *scope,
		       const struct field *field);
/* How its default is chosen, in words; NULL if that is its preset or empty. */
const char *preset_rule(const struct field *field, bool in_record);
/* For any field but a nested one; false when memory runs out. */
bool preset_value(const struct presets *presets, const struct scope *scope,
		  const struct field *field, struct arena *arena,
		  struct value *value);
/* How many items a list has by default. */
uint64_t preset_count(const struct presets *presets, const struct scope *scope,
		      const struct field *field);
/* A FORK's trailer is the parent's, since that is the task that runs. */
struct presets presets_for_trailer(const struct presets *presets,
				   uint32_t type);
/* The cpumode that the record's addresses suggest. */
uint16_t preset_misc(const struct record *record);

#endif
