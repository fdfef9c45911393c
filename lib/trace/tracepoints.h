/* A recording's tracepoints: their fields, and the text of their payloads. */
#ifndef PERFSYNTH_TRACE_TRACEPOINTS_H
#define PERFSYNTH_TRACE_TRACEPOINTS_H

#include "trace/format.h"
#include "trace/tracing_data.h"

struct tracepoint_set;

/* All zeros knows no tracepoint. */
struct tracepoints {
	/*
	 * May be NULL; loading and releasing keep it. For %pS, returns the name
	 * of the kernel symbol that *@address is in, and moves *@address to its
	 * start. After NULL, the tracing data's own symbols are tried.
	 */
	const char *(*name_address)(void *context, uint64_t *address);
	void *context;

	struct tracepoint_set *set;
};

/* Keeps nothing of @tracing. @diag gets the warnings of tracepoint_print(). */
int tracepoints_load(struct tracepoints *tracepoints,
		     const struct tracing_data *tracing, struct diag *diag);
void tracepoints_release(struct tracepoints *tracepoints);

/*
 * Prints as the format says. If the format or the payload cannot be trusted,
 * prints the plain fields, and warns once for the tracepoint. False if there
 * is no format, or its fields do not parse.
 */
bool tracepoint_print(const struct tracepoints *tracepoints,
		      const struct payload *payload, struct sink *out);
/* 0 if the payload has no such field. */
uint64_t tracepoint_number(const struct tracepoints *tracepoints,
			   const struct payload *payload, const char *name);
/* The common fields come first. False when @index is past the last. */
bool tracepoint_field(const struct tracepoints *tracepoints, uint64_t id,
		      size_t index, struct trace_field *field);
/* NULL if there is none. */
const struct event_format *
tracepoint_format_of(const struct tracepoints *tracepoints, uint64_t id);

#endif
