#include "result/result.h"

#include <stdio.h>

static const struct {
	const char *name;
	const char *word;
} verdicts[VERDICTS] = {
	[VERDICT_PASSED] = { "ok" },
	[VERDICT_REFUSED] = { "refused", "refused" },
	[VERDICT_EMPTY] = { "no output", "empty" },
	[VERDICT_WRONG] = { "wrong output", "wrong" },
	[VERDICT_CRASHED] = { "crashed", "crashed" },
	[VERDICT_TIMED_OUT] = { "timed out", "timed-out" },
	[VERDICT_NOT_LOOKING] = { "not looking", "not-looking" },
	[VERDICT_STALE] = { "listed as a known failure, but passes" },
	[VERDICT_BROKEN] = { "cannot be run" },
};

const char *verdict_name(enum verdict verdict)
{
	return verdicts[verdict].name;
}

const char *verdict_word(enum verdict verdict)
{
	return verdicts[verdict].word;
}

struct run *result_add(struct result *result, const char *check,
		       const char *encoding, enum verdict verdict)
{
	struct run *run =
		&result->runs[min_u64(result->nr_runs, MOST_RUNS - 1)];

	if (result->nr_runs == MOST_RUNS && run->verdict && !run->known)
		return run;
	result->nr_runs += result->nr_runs < MOST_RUNS;
	*run = (struct run){ .verdict = verdict };
	snprintf(run->name, sizeof(run->name), "%.*s/%s", RUN_CHECK_LETTERS,
		 check, encoding);
	return run;
}

enum verdict result_verdict(const struct result *result)
{
	enum verdict gravest = VERDICT_PASSED;

	for (size_t i = 0; i < result->nr_runs; i++) {
		if (!result->runs[i].known && result->runs[i].verdict > gravest)
			gravest = result->runs[i].verdict;
	}
	return gravest;
}

size_t result_known_failures(const struct result *result)
{
	size_t count = 0;

	for (size_t i = 0; i < result->nr_runs; i++)
		count += result->runs[i].known;
	return count;
}
