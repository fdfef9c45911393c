/* The sample layout, filtered once for one event, so that samples are fast. */
#ifndef PERFSYNTH_LAYOUT_PLAN_H
#define PERFSYNTH_LAYOUT_PLAN_H

#include "base/cursor.h"
#include "layout/layouts.h"

struct placed_row {
	uint8_t row;
	uint8_t offset;
};

struct plan {
	/* The u64s and u32s at fixed offsets, which one bounds check covers. */
	struct placed_row wide[SAMPLE_ROWS];
	struct placed_row narrow[SAMPLE_ROWS];
	uint8_t nr_wide;
	uint8_t nr_narrow;
	uint8_t fixed_bytes;
	/* The same by row, from the start of the record; 0 for the others. */
	uint8_t offsets[SAMPLE_ROWS];
	/* The rows after them that the event can have. */
	uint8_t rest[SAMPLE_ROWS];
	uint8_t nr_rest;
	uint8_t trailer_bytes;
};

void plan_build(struct plan *plan, const struct shape *shape);

/*
 * Where the id is, in 8-byte words: from the start of a sample's body, and
 * from the end of another record. -1 if there is none.
 */
int sample_id_position(uint64_t sample_type);
int trailer_id_position(uint64_t sample_type);

/* Whether nothing but a callchain follows the fixed part, as is usual. */
static inline bool plan_ends_in_callchain(const struct plan *plan)
{
	return plan->nr_rest == 1 && plan->rest[0] == SAMPLE_CALLCHAIN;
}

/* @record must have plan->fixed_bytes. */
static inline void plan_load(const struct plan *plan, const uint8_t *record,
			     bool big, struct value *values)
{
	for (size_t i = 0, count = plan->nr_wide; i < count; i++)
		values[plan->wide[i].row].num =
			load_uint(record + plan->wide[i].offset, 8, big);
	for (size_t i = 0, count = plan->nr_narrow; i < count; i++)
		values[plan->narrow[i].row].num =
			load_uint(record + plan->narrow[i].offset, 4, big);
}

static inline void plan_store(const struct plan *plan, uint8_t *record,
			      bool big, const struct value *values)
{
	for (size_t i = 0, count = plan->nr_wide; i < count; i++)
		store_uint(record + plan->wide[i].offset, 8, big,
			   values[plan->wide[i].row].num);
	for (size_t i = 0, count = plan->nr_narrow; i < count; i++)
		store_uint(record + plan->narrow[i].offset, 4, big,
			   values[plan->narrow[i].row].num);
}

#endif
