#include "result/capability_set.h"

void capabilities_join(struct capabilities *set,
		       const struct capabilities *more)
{
	for (size_t i = 0; i < CAPABILITY_WORDS; i++)
		set->words[i] |= more->words[i];
}

struct capabilities capabilities_common(const struct capabilities *a,
					const struct capabilities *b)
{
	struct capabilities common;

	for (size_t i = 0; i < CAPABILITY_WORDS; i++)
		common.words[i] = a->words[i] & b->words[i];
	return common;
}

struct capabilities capabilities_less(const struct capabilities *set,
				      const struct capabilities *removed)
{
	struct capabilities rest;

	for (size_t i = 0; i < CAPABILITY_WORDS; i++)
		rest.words[i] = set->words[i] & ~removed->words[i];
	return rest;
}

size_t capabilities_next(const struct capabilities *set, size_t from)
{
	while (from < CAPABILITY_NUMBERS && !capabilities_have(set, from))
		from++;
	return from;
}

size_t capabilities_count(const struct capabilities *set)
{
	size_t count = 0;

	for (size_t i = 0; i < CAPABILITY_WORDS; i++)
		count += (size_t)__builtin_popcountll(set->words[i]);
	return count;
}

bool capabilities_include(const struct capabilities *set,
			  const struct capabilities *part)
{
	const struct capabilities rest = capabilities_less(part, set);

	return !capabilities_count(&rest);
}
