/* Plays a file as perf does: ordered, with threads, maps and whole samples. */
#ifndef PERFSYNTH_MACHINE_REPLAY_H
#define PERFSYNTH_MACHINE_REPLAY_H

#include "machine/counters.h"
#include "machine/resolve.h"
#include "machine/waiting.h"
#include "order/delivery.h"

struct replay {
	/* The caller sets these, and leaves the rest zero. */
	struct delivery delivery;
	struct machine machine;
	/* Only its options; the replay connects it to the machine. */
	struct resolver resolver;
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
