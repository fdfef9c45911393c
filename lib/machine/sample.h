/* A whole sample, as a replay hands it on. */
#ifndef PERFSYNTH_MACHINE_SAMPLE_H
#define PERFSYNTH_MACHINE_SAMPLE_H

#include "machine/machine.h"

struct sample {
	const struct record *record;
	/* Of the counter that moved, if the record reads several. */
	const struct event *event;
	uint64_t period;
	struct thread *thread;
	/* With its user half, if that came later. */
	const uint64_t *chain;
	size_t depth;
	/* The chain still ends with the cookie that it waited for. */
	bool ends_in_cookie;
	/* A user half with another cookie has come instead. */
	bool was_dropped;
	/* The chain has got the user half that it waited for. */
	bool was_joined;
};

static inline bool chain_ends_in_cookie(const uint64_t *chain, size_t depth)
{
	return depth >= 2 && chain[depth - 2] == CONTEXT_USER_DEFERRED;
}

/* perf shows a guest's samples only when it is asked to. */
static inline bool sample_is_of_guest(const struct sample *sample)
{
	const uint16_t cpumode = sample->record->misc & MISC_CPUMODE;

	return cpumode == MISC_GUEST_KERNEL || cpumode == MISC_GUEST_USER;
}

#endif
