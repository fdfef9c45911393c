/* A list of the failures that a reader is known to have. */
#ifndef PERFSYNTH_RESULT_KNOWN_H
#define PERFSYNTH_RESULT_KNOWN_H

#include "base/arena.h"
#include "result/result.h"

struct known_failure {
	/* Shell patterns for a test's name and, with commas between, for runs. */
	const char *test;
	const char *runs;
	/* VERDICT_PASSED if the line has none, and so expects any failure. */
	enum verdict verdict;
	/* "" if the line has none. */
	const char *field;
	/* From its '#' on, or "". */
	const char *reason;
	unsigned int line;
	/* Whether any run that it names has failed, and has passed. */
	bool failed;
	bool passed;
};

/* All zeros is empty. */
struct known_failures {
	struct arena arena;
	const char *path;
	struct known_failure *list;
	size_t count;
	/* As the file has them. */
	const char **lines;
	size_t nr_lines;
	/* Several readers share it, so a run that it names may pass for one. */
	bool is_shared;
};

int known_failures_load(struct known_failures *known, const char *path,
			struct diag *diag);
/* Such a list was written before there were capabilities, and names their runs.
 */
bool known_failures_lack_verdicts(const struct known_failures *known);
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
/* Whether it names the test and the run, whatever their verdicts. */
bool known_failure_matches(const struct known_failure *entry, const char *test,
			   const struct run *run);
/* Whether the run fails in the way that it states. */
bool known_failure_expects(const struct known_failure *entry,
			   const struct run *run);
/* Whether the runs so far show that it must change. */
bool known_failure_is_stale(const struct known_failures *known,
			    const struct known_failure *entry);
/* Appends a pattern that stands for @name alone. */
void known_put_pattern(struct sink *out, const char *name);

#endif
