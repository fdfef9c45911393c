/* Tracepoint payloads by field name, through libtraceevent. */
#ifndef PERFSYNTH_TRACE_TRACEPOINTS_H
#define PERFSYNTH_TRACE_TRACEPOINTS_H

#include "trace/tracing_data.h"

struct tep_handle;
struct tep_format_field;

/* All zeros knows no tracepoint. */
struct tracepoints {
	struct tep_handle *tep;
};

int tracepoints_load(struct tracepoints *tracepoints,
		     const struct tracing_data *tracing, struct diag *diag);
void tracepoints_release(struct tracepoints *tracepoints);

struct payload {
	/* The attr's config. */
	uint64_t id;
	const uint8_t *bytes;
	size_t len;
};

/* As the format says; false if there is none, or the payload does not fit it. */
bool tracepoint_print(const struct tracepoints *tracepoints,
		      const struct payload *payload, struct sink *out);
/* 0 if there is no such field. */
uint64_t tracepoint_number(const struct tracepoints *tracepoints,
			   const struct payload *payload, const char *name);

struct trace_field {
	const char *name;
	/* As declared, without __data_loc or brackets: "char", "void *". */
	const char *type;
	size_t offset;
	size_t size;
	/* Of one element, if it is an array. */
	size_t width;
	bool is_text;
	/* It holds the place and length of text that follows the fields. */
	bool is_dynamic;
	/* With @is_dynamic: the place counts from the end of this field. */
	bool is_relative;
	/* It was declared with brackets, or is dynamic. */
	bool is_array;
	bool is_signed;
};

/* The common fields come first. False when @index is past the last. */
bool tracepoint_field(const struct tracepoints *tracepoints, uint64_t id,
		      size_t index, struct trace_field *field);
/* The format of a tracepoint that a scenario may use by name alone, or NULL. */
const struct tracepoint_format *builtin_tracepoint(const char *name);

#endif
