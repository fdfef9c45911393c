/* A list of the failures that a reader is known to have. */
#ifndef PERFSYNTH_RESULT_KNOWN_H
#define PERFSYNTH_RESULT_KNOWN_H

#include "base/arena.h"
#include "result/result.h"

struct known_failure {
	/* Shell patterns for a test's name and, with commas between, for runs. */
	const char *test;
	const char *runs;
	unsigned int line;
	bool tried;
	bool failed;
};

/* All zeros is empty. */
struct known_failures {
	struct arena arena;
	const char *path;
	struct known_failure *list;
	size_t count;
};

int known_failures_load(struct known_failures *known, const char *path,
			struct diag *diag);
bool known_failures_cover(const struct known_failures *known, const char *test,
			  const struct run *run);
/*
 * Notes which entries a result bears out. Returns one for this very test that
 * it does not, or NULL.
 */
const struct known_failure *known_failures_settle(struct known_failures *known,
						  const char *test,
						  const struct result *result);
bool known_failure_is_pattern(const struct known_failure *entry);
bool known_failure_names(const struct known_failure *entry, const char *test);
/* Appends the line that would list the result's failures, if it has any. */
void known_failures_line(const char *test, const struct result *result,
			 struct sink *out);

#endif
