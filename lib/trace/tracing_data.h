/* The tracing data of a recording: the text formats of its tracepoints. */
#ifndef PERFSYNTH_TRACE_TRACING_DATA_H
#define PERFSYNTH_TRACE_TRACING_DATA_H

#include "base/arena.h"
#include "base/sink.h"

struct tracepoint_format {
	const char *system;
	/* "system:event" */
	const char *name;
	uint64_t id;
	/* As in tracefs; it ends with a NUL. */
	const char *text;
};

/* Text among the bytes that were parsed; it has no NUL. */
struct tracing_text {
	const uint8_t *bytes;
	size_t len;
};

struct tracing_data {
	/* It has a byte order of its own, and the size of the kernel's long. */
	bool big;
	uint8_t long_size;
	struct tracepoint_format *formats;
	size_t nr_formats;
	/* As in /proc/kallsyms and printk_formats. Encoding leaves them out. */
	struct tracing_text kallsyms;
	struct tracing_text printk;
	/* How many bytes were parsed. */
	size_t len;
	/* The data ends early, before one of the texts after the formats. */
	bool is_cut;
};

#endif
