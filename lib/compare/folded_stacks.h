/* The lines of a folded profile, in a form that can be compared. */
#ifndef PERFSYNTH_COMPARE_FOLDED_STACKS_H
#define PERFSYNTH_COMPARE_FOLDED_STACKS_H

#include "compare/folded.h"

#define UNKNOWN_FRAME "[unknown]"

struct weighted_stack {
	const char *thread;
	/* The outermost is first. */
	const char **frames;
	size_t depth;
	uint64_t weight;
};

/* All zeros is empty. */
struct weighted_stacks {
	struct weighted_stack *list;
	size_t count;
	/* The first line that does not end in a weight, or NULL. */
	const char *bad_line;
};

/* Cuts up @text. A line's first name is taken for its thread. */
int stacks_parse(struct weighted_stacks *stacks, char *text,
		 struct arena *arena, struct diag *diag);
/* Takes what was parsed as each line's thread for its outermost frame. */
void stacks_without_threads(struct weighted_stacks *stacks);
/*
 * Gives unknown frames one spelling, drops what is ignored, sorts the stacks
 * and sums those that are equal. @functions has the names in the expected text.
 */
void stacks_normalize(struct weighted_stacks *stacks,
		      const struct folded_match *match,
		      const struct names *functions);
/* Orders two stacks, whatever their weights. */
int stacks_compare(const void *left, const void *right);

#endif
