/* A tracepoint as a short list of typed fields, and its layout on a machine. */
#ifndef PERFSYNTH_TRACE_DECLARATION_H
#define PERFSYNTH_TRACE_DECLARATION_H

#include "trace/tracing_data.h"

struct declaration {
	/* "system:event" */
	const char *name;
	uint16_t id;
	/* As in "char comm[16]; pid_t pid = tid; string path". */
	const char *fields;
	/* What follows "print fmt:". NULL prints each field as name=value. */
	const char *print;
	/* The call's number comes first, and each argument takes a long. */
	bool enters_syscall;
	/* The architectures that have it, between spaces; NULL for all. */
	const char *arches;
};

/* What a kernel's ABI decides about a payload. */
struct trace_abi {
	size_t long_size;
	size_t u64_alignment;
};

/* What a field holds if a sample does not say. */
struct field_preset {
	enum {
		PRESET_NUMBER,
		PRESET_TID,
		PRESET_CPU,
	} kind;
	uint64_t number;
};

struct laid_out {
	struct tracepoint_format format;
	/* One for each field after the common ones. */
	struct field_preset *presets;
	/* With MALFORMED: what is wrong with the declaration. */
	const char *problem;
};

/* Returns 0, MALFORMED, or FAILURE when memory runs out. */
int declaration_lay_out(const struct declaration *declaration,
			const struct trace_abi *abi, struct arena *arena,
			struct laid_out *laid_out);

#endif
