/* Making a file as small as it can be while something still holds of it. */
#ifndef PERFSYNTH_REDUCE_REDUCE_H
#define PERFSYNTH_REDUCE_REDUCE_H

#include "base/process.h"
#include "decode/recording.h"

struct reduction {
	/* Returns 1 if it holds of the file in @fd, 0 if not, or FAILURE. */
	int (*holds)(void *context, int fd);
	/* May be NULL. Is told of each better file. */
	int (*improved)(void *context, int fd);
	void *context;
	/* Of holds(). */
	uint64_t runs;
};

/* It must hold of @recording. Returns a descriptor of the best file. */
int reduce(struct reduction *reduction, const struct recording *recording,
	   struct diag *diag);

struct reduce_options {
	const char *command;
	uint64_t milliseconds;
	const char *output;
	bool keep_old;
};

/* What holds is that the command exits with 0. The output is saved as it goes. */
int reduce_by_command(const struct reduce_options *options,
		      const struct recording *recording, struct diag *diag);

#endif
