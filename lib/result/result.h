/* What came of one test. It is plain data, so that a worker can hand it over. */
#ifndef PERFSYNTH_RESULT_RESULT_H
#define PERFSYNTH_RESULT_RESULT_H

#include "compare/key_coverage.h"
#include "model/encoding.h"

enum verdict {
	VERDICT_PASSED,
	VERDICT_WRONG,
	VERDICT_REFUSED,
	VERDICT_CRASHED,
	VERDICT_TIMED_OUT,
	/* The same output for every case. */
	VERDICT_NOT_LOOKING,
	/* A known failure that no longer fails. */
	VERDICT_STALE,
	/* The test could not be carried out. */
	VERDICT_BROKEN,
	VERDICTS,
};

#define MOST_RUNS 256

struct run {
	/* "CHECK/ENCODING", as a known-failures file spells it. */
	char name[80];
	enum verdict verdict;
	bool known;
};

struct result {
	size_t nr_runs;
	/* Why nothing was run, or "". */
	char skipped[80];
	bool is_malformed;
	/*
	 * A hash of the reader's output, where nothing says what that should
	 * be.
	 */
	bool has_fingerprint;
	uint64_t fingerprint;
	struct key_coverage keys;
	struct run runs[MOST_RUNS];
};

/* Without the room that it does not use. */
static inline size_t result_bytes(const struct result *result)
{
	return offsetof(struct result, runs) +
	       result->nr_runs * sizeof(struct run);
}

const char *verdict_name(enum verdict verdict);
/* @encoding may be NULL. When there is no room, it takes the last run's place. */
struct run *result_add(struct result *result, const char *check,
		       const struct encoding *encoding, enum verdict verdict);
/* The gravest verdict among the runs that are not known failures. */
enum verdict result_verdict(const struct result *result);
size_t result_known_failures(const struct result *result);

#endif
