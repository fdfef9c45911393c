/* One event: its attr, its ids and its name. */
#ifndef PERFSYNTH_MODEL_EVENT_H
#define PERFSYNTH_MODEL_EVENT_H

#include <string.h>

#include "layout/plan.h"
#include "model/encoding.h"

/*
 * all_timed and sample_id_all are one bit, so the first attr of an all-timed
 * file holds this in bp_type, which only breakpoints use.
 */
#define ALL_TIMED_MARK UINT32_C(0x32303130)

/* What a scenario's "group" keys say of an event; all zero if it has none. */
struct event_group {
	const char *name;
	/* The index of the group's first event. */
	size_t leader;
	/* Only the leader's counts the others too. */
	size_t members;
};

struct event {
	size_t index;
	const char *name;
	/* Whether @name was made up from the attr. */
	bool unnamed;
	/* For a reader: the tracepoint before it that has the same config. */
	struct event *same_config;
	/*
	 * Without what the encoding decides: sample_id_all, the all-timed mark
	 * and, unless it is set, the size.
	 */
	struct value attr[ATTR_ROWS];
	struct value ids;
	struct event_group group;
	/* Its samples have branch counters since another of its group asks. */
	bool shares_counters;
	/* For a reader: where its attr is. */
	uint64_t attr_at;
	/*
	 * Of its ATTR record in a pipe, where old perfs leave it uninitialised.
	 */
	uint16_t misc;
	struct shape shape;
	struct plan plan;
	/* A reader decodes the event's samples into these. */
	struct value *sample;
};

static inline uint64_t event_attr(const struct event *event, enum attr_row row)
{
	return event->attr[row].num;
}

static inline bool event_flag(const struct event *event, uint64_t flag)
{
	return event_attr(event, ATTR_FLAGS) & flag;
}

static inline uint64_t event_first_id(const struct event *event)
{
	return event->ids.num ? event->ids.ints[0] : 0;
}

static inline bool event_is_software(const struct event *event,
				     enum software_config config)
{
	return event_attr(event, ATTR_TYPE) == EVENT_SOFTWARE &&
	       event_attr(event, ATTR_CONFIG) == config;
}

/* Its samples have their thread, period and callchain in their raw data. */
static inline bool event_is_raw_off_cpu(const struct event *event)
{
	return (event->shape.sample_type & HAS_RAW) &&
	       event_is_software(event, SOFTWARE_BPF_OUTPUT) &&
	       !strcmp(event->name, "offcpu-time");
}

bool event_is_page_fault(const struct event *event);
struct scope event_scope(struct event *event);
/* Call after the attr has changed. */
void event_update_shape(struct event *event);
/* The smallest attr that holds every non-zero field. */
uint32_t attr_size_needed(const struct value attr[ATTR_ROWS]);
/* The bits of a row that Linux has given no meaning. */
uint64_t attr_unknown_bits(const struct value attr[ATTR_ROWS], size_t row);
/* Where a row starts in the attr. */
uint32_t attr_row_offset(size_t row);

/* The name that perf gives an event when the file has none; @old for 6.12's. */
const char *event_name_from_attr(const struct event *event, bool old,
				 struct arena *arena);
/* Sets type, config and modifiers as far as a name like "cycles:ppp" says. */
void event_attr_from_name(struct event *event, const char *name);

#endif
