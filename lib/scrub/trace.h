/* The scrubbing of tracing data and of tracepoint payloads. */
#ifndef PERFSYNTH_SCRUB_TRACE_H
#define PERFSYNTH_SCRUB_TRACE_H

#include "scrub/scrub.h"

/* Takes note of the formats in a recording's tracing data. */
int scrub_learn_formats(struct scrubber *scrubber, const struct value *data);
/* Only those formats stay: the rest is kernel symbols and command names. */
int scrub_tracing_data(struct scrubber *scrubber, struct value *data);
/* NULL if the event is no tracepoint, or has no format. */
const char *scrub_tracepoint_name(const struct scrubber *scrubber,
				  const struct event *event);
/* Replaces the raw bytes of a tracepoint's sample. */
int scrub_payload(struct scrubber *scrubber, const struct event *event,
		  struct value *raw);

#endif
