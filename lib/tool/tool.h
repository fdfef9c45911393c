/* What gen and verify have in common as commands. */
#ifndef PERFSYNTH_TOOL_TOOL_H
#define PERFSYNTH_TOOL_TOOL_H

#include "base/inputs.h"
#include "base/sink.h"

#define PERFSYNTH_VERSION_TEXT "perfsynth " PERFSYNTH_VERSION

enum exit_status {
	EXIT_FINE,
	EXIT_CHECK_FAILED,
	EXIT_CANNOT_RUN,
};

struct tool {
	const char *name;
	struct diag diag;
	struct inputs inputs;
	struct sink out;
	/* Findings wait here, so that they follow the records before them. */
	struct sink messages;
	/* Findings that the job has dealt with, and that do not fail it. */
	bool faults_expected;
};

/* @handler is to store its signal's number in @interrupt. */
void tool_start(struct tool *tool, const char *name, void (*handler)(int),
		const volatile sig_atomic_t *interrupt);
/*
 * @result is FAILURE, MALFORMED, 0, or 1 for a failed check. Gives the exit
 * status.
 */
int tool_finish(struct tool *tool, int result);

int tool_number(struct tool *tool, const char *option, const char *text,
		uint64_t least, uint64_t most, uint64_t *value);
/* Seconds as a scenario writes them, to milliseconds. */
int tool_duration(struct tool *tool, const char *option, const char *text,
		  uint64_t *milliseconds);

struct option;

/* For what getopt_long() has answered with '?' or ':'. */
int tool_bad_option(struct tool *tool, int answer, char *const *argv,
		    const struct option *options);

#endif
