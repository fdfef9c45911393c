/* One way to make a file smaller, as an edit. Private to reduce/. */
#ifndef PERFSYNTH_REDUCE_CUT_H
#define PERFSYNTH_REDUCE_CUT_H

#include "rewrite/rewrite.h"

enum cut_kind {
	CUT_RECORDS,
	CUT_EVENTS,
	CUT_FEATURES,
	/* The bits of sample_type, in every event. */
	CUT_SAMPLE_BITS,
	/* Every id of an event but its first. */
	CUT_IDS,
	/* The fields of attrs and records that are not zero or empty. */
	CUT_FIELDS,
	/* Compression, then the end of the attr. */
	CUT_ENCODING,
	CUT_KINDS,
};

/* Removes the things of one kind that are numbered from @first to before @end. */
struct cut {
	enum cut_kind kind;
	uint64_t first;
	uint64_t end;
	/* How many of the kind the recording has, once the cut is made. */
	uint64_t seen;
};

/* Reports no finding. Returns MALFORMED if such a file cannot be written. */
int cut_apply(struct cut *cut, const struct recording *recording, int fd,
	      struct diag *diag);

#endif
