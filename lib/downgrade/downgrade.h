/* The edit that makes a file which one release of perf reads. */
#ifndef PERFSYNTH_DOWNGRADE_DOWNGRADE_H
#define PERFSYNTH_DOWNGRADE_DOWNGRADE_H

#include "downgrade/chains.h"
#include "downgrade/releases.h"
#include "machine/counters.h"
#include "rewrite/rewrite.h"

/* What is done to records, and counted. */
enum record_change {
	CHANGE_JOINED,
	CHANGE_COOKIE,
	CHANGE_OFF_CPU,
	CHANGE_COUNTERS,
	CHANGE_STAT_TERMS,
	CHANGE_AGGREGATION,
	/* These lose data. */
	CHANGE_BRANCH_COUNTERS,
	CHANGE_UNKNOWN_FIELDS,
	CHANGE_LONG_CHAIN,
	CHANGE_LONE_HALF,
	RECORD_CHANGES,
};

/* All zeros can be released. */
struct downgrade {
	const struct release *release;
	const struct rewrite *rewrite;
	struct diag *diag;
	struct reader *input;
	const struct header *header;
	struct chains chains;
	/* Holds the chain of the sample in hand. */
	struct sink chain;
	struct counters counters;
	uint64_t nr_halves;
	uint64_t changes[RECORD_CHANGES];
	/* By record_position(). */
	uint64_t dropped[RECORD_POSITIONS];
	/* A line for each thing that was done, told once the file is whole. */
	struct sink news;
};

/* It loses data only if @rewrite has force. */
struct edit downgrade_edit(struct downgrade *downgrade,
			   const struct release *release,
			   const struct rewrite *rewrite, struct diag *diag);
void downgrade_release(struct downgrade *downgrade);

#endif
