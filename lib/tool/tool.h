/* What gen and verify have in common as commands. */
#ifndef PERFSYNTH_TOOL_TOOL_H
#define PERFSYNTH_TOOL_TOOL_H

#include "base/inputs.h"
#include "base/sink.h"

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
	/* Findings for which @messages had no room. */
	uint64_t unshown;
	/* Findings that the job has dealt with, and that do not fail it. */
	bool faults_expected;
};

/* @handler is to call tool_note_signal() with @interrupt. */
void tool_start(struct tool *tool, const char *name, void (*handler)(int),
		const volatile sig_atomic_t *interrupt);
/*
 * @result is FAILURE, MALFORMED, 0, or 1 for a failed check. Gives the exit
 * status.
 */
int tool_finish(struct tool *tool, int result);

/*
 * Asks the work in hand to stop and tidy up. If it has not within a moment, the
 * process dies of the signal as it is.
 */
void tool_note_signal(volatile sig_atomic_t *interrupt, int number);

#endif
