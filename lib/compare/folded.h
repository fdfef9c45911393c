/* Comparing two profiles in the folded format. */
#ifndef PERFSYNTH_COMPARE_FOLDED_H
#define PERFSYNTH_COMPARE_FOLDED_H

#include "base/names.h"
#include "base/sink.h"
#include "compare/field.h"

/* What a reader cannot know. */
enum ignorable {
	IGNORE_WEIGHT,
	IGNORE_THREAD,
	IGNORE_KERNEL,
	IGNORE_INLINED,
	IGNORABLES,
};

struct folded_match {
	/* Both texts are changed. */
	char *expected;
	char *found;
	bool ignores[IGNORABLES];
	/* The functions that the story has in the kernel, and as inlined. */
	const struct names *kernel;
	const struct names *inlined;
	/* These say what differs. */
	char *field;
	struct sink *why;
	struct diag *diag;
};

/* Whether each line of @text has a space, and ends in digits after it. */
bool folded_is_profile(const char *text);
/* Returns 1 if the texts give each stack the same weight. */
int folded_profiles_match(const struct folded_match *match);

#endif
