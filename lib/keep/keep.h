/* The edit that keeps some records, and those that they need. */
#ifndef PERFSYNTH_KEEP_KEEP_H
#define PERFSYNTH_KEEP_KEEP_H

#include "keep/choice.h"
#include "machine/counters.h"
#include "rewrite/rewrite.h"

/* All zeros can be released. */
struct keeper {
	const struct conditions *conditions;
	const struct recording *recording;
	struct diag *diag;
	const struct reader *input;
	const struct header *header;
	struct choice choice;
	struct counters counters;
	/* For counters_restate(): in a sample that is kept, and in another. */
	bool *unchosen_events;
	bool *all_events;
	/* Whether a record has been kept since the last FINISHED_ROUND. */
	bool round_has_records;
};

/* It must come before any edit that renames events or binaries. */
struct edit keep_edit(struct keeper *keeper,
		      const struct conditions *conditions,
		      const struct recording *recording, struct diag *diag);
void keeper_release(struct keeper *keeper);

#endif
