/* One run of gen, once its arguments are parsed. */
#ifndef PERFSYNTH_TOOL_GENERATE_H
#define PERFSYNTH_TOOL_GENERATE_H

#include "defect/defects.h"
#include "random/workload.h"

struct generation {
	/* At most one of the three has anything in it. */
	struct scenario scenario;
	const char *from;
	bool random;

	struct workload workload;
	struct encoding choice;
	const struct defect *defect;
	/* NULL for the default. */
	const char *output;
	const char *symfs;

	/* With @from. */
	bool all_timed_input;
	bool force;
	bool repair;
	bool scrub;
	bool flatten;
	const char *reduce;
	uint64_t milliseconds;

	uint64_t mutants;
};

/* Returns MALFORMED if the input file is. */
int generate(struct generation *generation, struct diag *diag);

#endif
