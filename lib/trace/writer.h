/* The state in which a format is written for libtraceevent. See guard.h. */
#ifndef PERFSYNTH_TRACE_WRITER_H
#define PERFSYNTH_TRACE_WRITER_H

#include "trace/guard.h"

struct format_writer {
	struct guard *guard;
	struct arena *arena;
	/* Each use of a field or slot declares one, named by its number. */
	struct sink fields;
	size_t nr_fields;
	/* The print format's string, and its arguments. */
	struct sink string;
	struct sink arguments;
};

/*
 * These append to the arguments. With false, the guard has a problem, unless
 * memory ran out.
 */
bool write_number(struct format_writer *writer, const struct term *term);
bool write_text(struct format_writer *writer, const struct term *term);
/* Takes a field or __get_dynamic_array(), whose bytes are to be printed. */
bool write_bytes(struct format_writer *writer, const struct term *term);
bool write_slot(struct format_writer *writer, struct slot slot);

/* Sets the problem "its print format has @what", and returns false. */
bool writer_refuse(struct format_writer *writer, const char *what);

#endif
