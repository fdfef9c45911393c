/* Doing numbered jobs in several processes, and taking their output in order. */
#ifndef PERFSYNTH_SUITE_POOL_H
#define PERFSYNTH_SUITE_POOL_H

#include "base/sink.h"

struct pool {
	size_t nr_jobs;
	/* With 1, the work is done in this process. */
	size_t nr_workers;
	/* A failure's message reaches the caller's diag. */
	int (*work)(void *context, size_t job, struct sink *output,
		    struct diag *diag);
	int (*take)(void *context, size_t job, const uint8_t *output,
		    size_t len);
	void *context;
};

int pool_run(const struct pool *pool, struct diag *diag);

#endif
