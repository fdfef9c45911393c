/* The edit that drops what is malformed, and says what it dropped. */
#ifndef PERFSYNTH_REWRITE_REPAIR_H
#define PERFSYNTH_REWRITE_REPAIR_H

#include "rewrite/rewrite.h"

struct repair {
	struct diag *diag;
	const struct reader *input;
	uint64_t kept_records;
	uint64_t dropped_records;
	uint64_t dropped_bytes;
};

/* It comes first in a chain. The rewrite is MALFORMED if its result still is. */
struct edit repair_edit(struct repair *repair, struct diag *diag);

#endif
