/* Running a user's shell command on a file, within limits. */
#ifndef PERFSYNTH_BASE_PROCESS_H
#define PERFSYNTH_BASE_PROCESS_H

#include "base/sink.h"

struct process_limits {
	uint64_t milliseconds;
	/* Of address space, and of any file that it writes; 0 for no limit. */
	uint64_t memory_bytes;
	uint64_t output_bytes;
};

struct command {
	/* For sh -c. "{}" stands for @file; without it, @file is the input. */
	const char *script;
	const char *file;
	/* NAME=value, ending with NULL; may be NULL. */
	const char *const *environment;
	/* Descriptors, or -1 to discard. */
	int output;
	int errors;
	struct process_limits limits;
	/* Without @file: a seekable descriptor to read from its start, or 0. */
	int input;
};

enum ending {
	ENDED_BY_EXIT,
	ENDED_BY_SIGNAL,
	ENDED_BY_TIMEOUT,
};

struct outcome {
	enum ending ending;
	/* The exit status or the signal. */
	int code;
};

/* When this returns, nothing that the command started is still running. */
int process_run(const struct command *command, struct outcome *outcome,
		struct diag *diag);

static inline bool outcome_ok(const struct outcome *outcome)
{
	return outcome->ending == ENDED_BY_EXIT && !outcome->code;
}

#endif
