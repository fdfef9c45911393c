#include "random/workload.h"

#include <stdio.h>

#include "base/text.h"

#define MOST_WEIGHT 100000000

struct workload workload_default(void)
{
	return (struct workload){ .cpus = 8,
				  .threads = 64,
				  .events = 1,
				  .maps = 4,
				  .round = USUAL_ROUND,
				  .weights = { 9980, 4, 8, 4, 4 } };
}

int workload_set_mix(struct workload *workload, const char *mix,
		     struct diag *diag)
{
	static const char *const names[ACTIVITIES] = { "sample", "fork", "mmap",
						       "lost", "read" };
	char copy[256], *rest;
	uint64_t total = 0;

	snprintf(copy, sizeof(copy), "%s", mix);
	for (char *item = strtok_r(copy, ",", &rest); item;
	     item = strtok_r(NULL, ",", &rest)) {
		const char *name = strsep(&item, "=");
		size_t activity = 0;

		while (activity < ACTIVITIES &&
		       !name_equal(names[activity], name))
			activity++;
		if (activity == ACTIVITIES || !item ||
		    !parse_unsigned(item, &workload->weights[activity]) ||
		    workload->weights[activity] > MOST_WEIGHT)
			return fail(
				diag,
				"--mix: found '%.60s', expected weights up to %d for sample, fork, mmap, lost and read, as in sample=90,lost=10",
				mix, MOST_WEIGHT);
	}
	for (size_t i = 0; i < ACTIVITIES; i++)
		total += workload->weights[i];
	return total ? 0 : fail(diag, "--mix: every weight is 0");
}
