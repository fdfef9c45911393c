/* The names that a print format gives to the values of its fields. */
#ifndef PERFSYNTH_TRACE_VALUE_NAMES_H
#define PERFSYNTH_TRACE_VALUE_NAMES_H

#include "base/text.h"
#include "trace/format.h"

struct value_name {
	const struct trace_field *field;
	const char *name;
	uint64_t value;
	/* It stands for bits, and can be joined with any other name. */
	bool is_flag;
};

struct value_names {
	struct value_name *names;
	size_t count;
};

/*
 * Takes them from __print_flags(), __print_symbolic() and choices between
 * strings. A print format that does not parse has none. False when memory runs
 * out.
 */
bool value_names_collect(struct value_names *names,
			 const struct event_format *format,
			 struct arena *arena);
/* Reads a name, or several as they are printed: "D|P", "R+", "READ|0x40". */
bool value_names_read(const struct value_names *names,
		      const struct trace_field *field, const char *text,
		      uint64_t *value);
/* Writes what that reads. False, with nothing written, if it has no names. */
bool value_names_write(const struct value_names *names,
		       const struct trace_field *field, uint64_t value,
		       struct sink *out);
/* Offers each name of the field. */
void value_names_offer(const struct value_names *names,
		       const struct trace_field *field,
		       struct nearest *nearest);

#endif
