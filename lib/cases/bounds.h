/* How far a real value of a field goes, where its width and role do not say. */
#ifndef PERFSYNTH_CASES_BOUNDS_H
#define PERFSYNTH_CASES_BOUNDS_H

#include "layout/field.h"

/* Linux gives out no pid above this mask, and perf 6.1 knows no later CPU. */
#define PID_BITS 0x3fffff
#define CPU_BITS 0x7ff

struct bounds {
	/* The record type, the feature or "attr"; NULL for any. */
	const char *owner;
	/* A field, or a number among a field's flags. */
	const char *name;
	/* The bits that an integer may have. */
	uint64_t bits;
	/* Or all the values that it takes, with spaces between. */
	const char *words;
	/* Of a list, a string or bytes; @most is 0 if a record is the limit. */
	uint32_t least;
	uint32_t most;
	/* Each value is above the one before, as a counter's is. */
	bool grows;
	bool is_path;
	/* Bytes that a reader parses, and that are well-formed if all are 0. */
	bool is_blank;
};

/* For a field with no row, all zeros. */
const struct bounds *bounds_of(const char *owner, const char *name);

#define BOUNDS_WORD_BYTES 32

/* These take turns among the row's @words. */
void bounds_word(const struct bounds *bounds, uint64_t turn,
		 char word[BOUNDS_WORD_BYTES]);
uint64_t bounds_number(const struct bounds *bounds, uint64_t turn);

#endif
