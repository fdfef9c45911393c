/* A set of capabilities, by their numbers. */
#ifndef PERFSYNTH_RESULT_CAPABILITY_SET_H
#define PERFSYNTH_RESULT_CAPABILITY_SET_H

#include <string.h>

#include "base/util.h"

#define CAPABILITY_WORDS 4
/* Every number is below this, and not every one below it is in use. */
#define CAPABILITY_NUMBERS ((size_t)64 * CAPABILITY_WORDS)

/* All zeros is empty. */
struct capabilities {
	uint64_t words[CAPABILITY_WORDS];
};

static inline void capabilities_add(struct capabilities *set, size_t number)
{
	set->words[number / 64] |= BIT(number % 64);
}

static inline bool capabilities_have(const struct capabilities *set,
				     size_t number)
{
	return set->words[number / 64] & BIT(number % 64);
}

static inline bool capabilities_equal(const struct capabilities *a,
				      const struct capabilities *b)
{
	return !memcmp(a, b, sizeof(*a));
}

void capabilities_join(struct capabilities *set,
		       const struct capabilities *more);
struct capabilities capabilities_common(const struct capabilities *a,
					const struct capabilities *b);
struct capabilities capabilities_less(const struct capabilities *set,
				      const struct capabilities *removed);
/* The lowest from @from on, or CAPABILITY_NUMBERS if there is none. */
size_t capabilities_next(const struct capabilities *set, size_t from);
size_t capabilities_count(const struct capabilities *set);
bool capabilities_include(const struct capabilities *set,
			  const struct capabilities *part);

#endif
