/* Plays a file as perf does: ordered, with threads, maps and whole samples. */
#ifndef PERFSYNTH_MACHINE_REPLAY_H
#define PERFSYNTH_MACHINE_REPLAY_H

#include "machine/counters.h"
#include "machine/machine.h"
#include "machine/waiting.h"
#include "order/delivery.h"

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
};

struct replay {
	/* The caller sets these, and leaves the rest zero. */
	struct delivery delivery;
	struct machine machine;
	/* Hold samples until their deferred callchain or user data arrives. */
	bool merge;
	/* Split a sample that reads counters into one for each. */
	bool split;
	int (*on_sample)(struct replay *replay, const struct sample *sample);
	/* May be NULL. The machine has seen the record, unless it is an EXIT. */
	int (*on_record)(struct replay *replay, const struct record *record);
	/* May be NULL. Gives the thread a tally if it has none. */
	int (*need_tally)(struct replay *replay, struct thread *thread);
	/* May be NULL. Runs last, while the machine still exists. */
	int (*on_end)(struct replay *replay);
	void *context;

	struct waiting waiting;
	struct counters counters;
	/* Room for the longest kernel half of a chain, then the user half. */
	struct sink chain;
};

/* Plays to the end, and releases the replay. */
int replay_run(struct replay *replay);

#endif
