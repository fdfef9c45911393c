/* The edit that drops or mends what is malformed, and says what it changed. */
#ifndef PERFSYNTH_REPAIR_REPAIR_H
#define PERFSYNTH_REPAIR_REPAIR_H

#include "rewrite/rewrite.h"

struct repair {
	struct diag *diag;
	bool force;
	const struct reader *input;
	bool writes_pipe;
	/* The name of the type that the last fault was in, or NULL. */
	const char *faulty_type;
	bool faulty_features[FEATURE_NUMBERS];
	bool kept_features[FEATURE_NUMBERS];
	uint64_t retyped_events;
	uint64_t kept_records;
	uint64_t aligned_records;
	/* By record_position(). */
	uint64_t dropped_records[RECORD_POSITIONS];
	uint64_t dropped_bytes;
};

/*
 * It comes first in a chain. The rewrite is MALFORMED if its result still is,
 * or without @force if perf would refuse it.
 */
struct edit repair_edit(struct repair *repair, bool force, struct diag *diag);

/* Remarks on each kind of change, and sums up. Private to repair/. */
int repair_report(const struct repair *repair);

#endif
