/*
 * What perf asks of a file beyond its being readable. The rules only report:
 * the records that are read stay the same. What perf refuses is a fault; what
 * it only warns of, or what a real recorder writes, is a warning. Private to
 * decode/.
 */
#ifndef PERFSYNTH_DECODE_RULES_H
#define PERFSYNTH_DECODE_RULES_H

#include "decode/internal.h"

/* Another recorder's file need only suit that recorder. */
static inline bool under_perfs_rules(const struct reader *reader)
{
	return reader->has_perfs_rules &&
	       reader->header.recorder == RECORDER_PERF;
}

/* For what only the whole input shows. Returns 0 or FAILURE. */
int apply_final_rules(struct reader *reader);
/* For a feature that the header has. Returns 0 or FAILURE. */
int apply_feature_rules(struct reader *reader, uint64_t number);
void apply_record_rules(struct reader *reader, const struct record *record);
void apply_sample_rules(struct reader *reader, const struct record *sample);

/* A decoder of nothing, to report on the feature where it was found. */
struct decoder about_feature(struct reader *reader, uint64_t number);
/* As decode_fault(), but a warning, and once for each subject and problem. */
PRINTF_LIKE(6, 7)
void warn_once(struct reader *reader, const struct decoder *decoder,
	       const char *problem, uint64_t at, const char *field,
	       const char *format, ...);

#endif
