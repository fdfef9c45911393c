/* One run of gen, once its arguments are parsed. */
#ifndef PERFSYNTH_TOOL_GENERATE_H
#define PERFSYNTH_TOOL_GENERATE_H

#include "pipeline/pipeline.h"

struct generation {
	struct pipeline pipeline;
	/* With NULL, the output has its usual name. */
	const char *output;
	/* With one of these, the pipeline's file is only a starting point. */
	const char *reduce_command;
	uint64_t nr_mutants;
	/* The time that one run of the command may take. */
	uint64_t milliseconds;
	uint64_t seed;
};

/* Returns MALFORMED if the input file is. */
int generate(const struct generation *generation, struct diag *diag);

#endif
