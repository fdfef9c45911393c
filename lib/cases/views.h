/* Which goldens a case has, and what they are called. */
#ifndef PERFSYNTH_CASES_VIEWS_H
#define PERFSYNTH_CASES_VIEWS_H

#include "cases/subject.h"
#include "print/options.h"

/* One text that a case has goldens for. */
struct view {
	/* "" for the default. */
	const char *label;
	struct print_options options;
};

#define MOST_VIEWS 8

int list_views(const struct subject *subject, struct view views[MOST_VIEWS],
	       size_t *count, struct diag *diag);

/* Some texts describe the encoding itself, and so have only one. */
bool view_applies(const struct view *view, const struct subject *subject,
		  const struct encoding *encoding);

/* A golden serves an ABI, or an ABI's pipes, only where their text differs. */
#define GOLDEN_CLASSES (2 * ABI_COUNT)

/* It is for pipes if the case states a file, and the other way round. */
static inline bool golden_is_of_other_mode(size_t class)
{
	return class % 2;
}

size_t golden_class(const struct subject *subject,
		    const struct encoding *encoding);
/* The class to look in if this one has no golden; class 0 is its own. */
size_t golden_fallback(size_t class);
int golden_path(const struct subject *subject, const struct view *view,
		size_t class, char path[PATH_MAX], struct diag *diag);

#endif
