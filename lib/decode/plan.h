/* The sample layout, filtered once for one event, so that decoding is fast. */
#ifndef PERFSYNTH_DECODE_PLAN_H
#define PERFSYNTH_DECODE_PLAN_H

#include "decode/decode.h"
#include "model/event.h"

struct load {
	uint8_t row;
	uint8_t offset;
};

struct plan {
	/* The integers at fixed offsets, which one bounds check covers. */
	struct load wide[SAMPLE_ROWS];
	struct load narrow[SAMPLE_ROWS];
	size_t nr_wide;
	size_t nr_narrow;
	size_t fixed_bytes;
	/* The rows after them that the event can have. */
	uint8_t rest[SAMPLE_ROWS];
	size_t nr_rest;
	/* From the start of the record; 0 if there is no time. */
	size_t time_offset;
	size_t trailer_bytes;
	/* Decoding fills these; absent fields keep the values perf assumes. */
	struct value values[SAMPLE_ROWS];
};

void plan_build(struct plan *plan, const struct event *event);
/* The record must have at least plan->fixed_bytes. */
void plan_load_fixed(struct plan *plan, const uint8_t *record, bool big);
int plan_decode_rest(struct plan *plan, struct decoder *decoder,
		     const struct scope *scope);

#endif
