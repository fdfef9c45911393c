/* Which record of one file stands for which of the other. Private to diff/. */
#ifndef PERFSYNTH_DIFF_ALIGN_H
#define PERFSYNTH_DIFF_ALIGN_H

#include "base/util.h"

#define SIDES 2
#define WINDOW_RECORDS 32768
#define NO_PARTNER UINT32_MAX
#define TABLE_CELLS 65536

/* The ways in which two records can be alike, the closest first. */
enum likeness {
	LIKE_ALL,
	LIKE_BUT_TIME,
	/* They have the same type, thread and time. */
	LIKE_MOMENT,
	LIKE_TYPE,
	LIKENESSES,
};

/* A record in brief. The hashes only pair records; they prove nothing equal. */
struct sketch {
	/* That of the moment is 0 if the record has no time. */
	uint64_t hashes[LIKENESSES];
	uint64_t time;
	/* It has no fields, so it says nothing of its place in the file. */
	bool is_blank;
};

/* The next records of one file. */
struct stretch {
	struct sketch sketches[WINDOW_RECORDS];
	size_t count;
	/* No record follows these. */
	bool is_last;
};

struct candidate {
	uint64_t hash;
	uint32_t side;
	uint32_t index;
};

/* It starts as zeros, and is too large for the stack. */
struct aligner {
	struct stretch sides[SIDES];
	/* So many records of each side are settled by align(). */
	size_t settled[SIDES];
	/* For those of the first side, ascending: an index or NO_PARTNER. */
	uint32_t partners[WINDOW_RECORDS];

	/* How many calls in a row have settled only a little. */
	size_t short_steps;
	/* The rest is scratch space. */
	struct candidate candidates[SIDES * WINDOW_RECORDS];
	uint32_t chain_ends[WINDOW_RECORDS];
	uint32_t chain_links[WINDOW_RECORDS];
	uint32_t costs[TABLE_CELLS];
};

/* Settles at least one record. A side may be empty only if it is the last. */
void align(struct aligner *aligner);

#endif
