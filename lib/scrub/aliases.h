/* Serial numbers in place of names and build ids; equal ones stay equal. */
#ifndef PERFSYNTH_SCRUB_ALIASES_H
#define PERFSYNTH_SCRUB_ALIASES_H

#include "base/table.h"

/* All zeros is empty. */
struct aliases {
	/* From a hash of each name or build id to its number. */
	struct table numbers;
	struct arena arena;
};

/* These make their result in @arena, and give NULL when memory runs out. */
const char *alias_of_name(struct aliases *aliases, const char *name,
			  struct arena *arena);
/* The result has @len bytes too. */
const uint8_t *alias_of_build_id(struct aliases *aliases, const uint8_t *id,
				 size_t len, struct arena *arena);
void aliases_release(struct aliases *aliases);

#endif
