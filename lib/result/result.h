/* What came of one test. It is plain data, so that a worker can hand it over. */
#ifndef PERFSYNTH_RESULT_RESULT_H
#define PERFSYNTH_RESULT_RESULT_H

#include "compare/field.h"
#include "compare/key_coverage.h"
#include "model/encoding.h"
#include "result/capability_set.h"

/* Each is graver than the one before. */
enum verdict {
	VERDICT_PASSED,
	VERDICT_REFUSED,
	/* It exited with 0, and printed nothing. */
	VERDICT_EMPTY,
	VERDICT_WRONG,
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

/* From the most real to the least. */
enum written_by {
	/* perf, in some release, or a recorder that keeps to perf's forms. */
	WRITTEN_BY_RECORDER,
	WRITTEN_BY_SIMPLEPERF,
	WRITTEN_BY_HIPERF,
	WRITTEN_BY_NOBODY,
	/* Only a patch that was never merged. */
	WRITTEN_BY_PROPOSAL,
};

#define MOST_RUNS 256

/* A run's name has so much of its check's. */
#define RUN_CHECK_LETTERS 24

struct run {
	/* "CHECK/ENCODING", as a known-failures file spells it. */
	char name[80];
	/* The check's number in its adapter. */
	size_t check;
	enum verdict verdict;
	/* The question, or with VERDICT_WRONG the first field that differs. */
	char field[FIELD_BYTES];
	bool known;
	struct capabilities needs;
	enum written_by written_by;
	/* The part of the test's detail that has its command and its diff. */
	size_t detail_start, detail_end;
};

struct result {
	size_t nr_runs;
	/* Why nothing was run, or none of its questions asked; or "". */
	char skipped[80];
	bool is_malformed;
	/* Runs that were left out, and the capabilities that they lacked. */
	size_t nr_not_judged;
	struct capabilities lacked;
	/* Questions that the reader cannot answer, and why the first is one. */
	size_t nr_unasked;
	char why_unasked[80];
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
/* As a list of known failures has it; NULL for one that cannot be listed. */
const char *verdict_word(enum verdict verdict);
/* @encoding is a label, or "". Without room, it takes the last run's place. */
struct run *result_add(struct result *result, const char *check,
		       const char *encoding, enum verdict verdict);
/* The gravest verdict among the runs that are not known failures. */
enum verdict result_verdict(const struct result *result);
size_t result_known_failures(const struct result *result);

#endif
