#include "result/result.h"

#include <stdio.h>

const char *verdict_name(enum verdict verdict)
{
	static const char *const names[VERDICTS] = {
		"ok",
		"wrong output",
		"refused",
		"crashed",
		"timed out",
		"not looking",
		"listed as a known failure, but passes",
		"cannot be run",
	};

	return names[verdict];
}

struct run *result_add(struct result *result, const char *check,
		       const struct encoding *encoding, enum verdict verdict)
{
	struct run *run =
		&result->runs[min_u64(result->nr_runs, MOST_RUNS - 1)];
	struct sink label = { 0 };

	if (result->nr_runs == MOST_RUNS && run->verdict && !run->known)
		return run;
	result->nr_runs += result->nr_runs < MOST_RUNS;
	if (encoding)
		encoding_label(encoding, &label);
	*run = (struct run){ .verdict = verdict };
	snprintf(run->name, sizeof(run->name), "%.24s/%s", check,
		 sink_string(&label));
	sink_release(&label);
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
