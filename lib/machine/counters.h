/* A sample that reads counters stands for one sample of each that has moved. */
#ifndef PERFSYNTH_MACHINE_COUNTERS_H
#define PERFSYNTH_MACHINE_COUNTERS_H

#include "model/header.h"
#include "model/record.h"

/* All zeros is none. */
struct counters {
	/* From an id, or an id and a thread, to its last value. */
	struct table last;
	/* The same for the values that counters_restate() has written. */
	struct table restated;
	struct arena arena;
};

struct counter_step {
	const struct event *event;
	uint64_t period;
};

static inline bool sample_reads_counters(const struct record *sample)
{
	const struct shape *shape = &sample->event->shape;

	return (shape->sample_type & HAS_READ) &&
	       (shape->read_format & READS_ID);
}

/* An inherited counter is read for the one thread only. */
static inline bool event_counts_by_thread(const struct event *event)
{
	return event_flag(event, ATTR_FLAG_INHERIT) &&
	       (event->shape.sample_type & HAS_TID);
}

/* Returns 1 with the next step from member *@index on, or 0 after the last. */
int counters_step(struct counters *counters, const struct header *header,
		  const struct record *sample, size_t *index,
		  struct counter_step *step, struct diag *diag);
/*
 * Changes a sample's values so that each makes the step that it made when the
 * sample was of the event @stored. @stays, unless it is NULL, says by index
 * which events' counters are to stand still instead.
 */
int counters_restate(struct counters *counters, const struct header *header,
		     const struct record *sample, const struct event *stored,
		     const bool *stays, struct diag *diag);
void counters_release(struct counters *counters);

#endif
