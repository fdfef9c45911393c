/* A tracepoint's format: its fields, and their values in a payload. */
#ifndef PERFSYNTH_TRACE_FORMAT_H
#define PERFSYNTH_TRACE_FORMAT_H

#include "base/arena.h"
#include "base/sink.h"

/* The largest payload, and so the largest offset or size of a field. */
#define PAYLOAD_MAX_BYTES UINT16_MAX
#define IDENTIFIER_LETTERS \
	"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

struct payload {
	/* The attr's config. */
	uint64_t id;
	const uint8_t *bytes;
	size_t len;
};

struct trace_field {
	const char *name;
	/* As declared, without __data_loc or brackets: "char", "void *". */
	const char *type;
	size_t offset;
	/* An array of size 0 takes the rest of the payload. */
	size_t size;
	/* Of one element, if it is an array. */
	size_t width;
	/* It is an array of char, u8 or s8. */
	bool is_text;
	/* It holds the place and length of bytes that follow the fields. */
	bool is_dynamic;
	/* With @is_dynamic: the place counts from the end of this field. */
	bool is_relative;
	/* It was declared with brackets, or is dynamic. */
	bool is_array;
	bool is_signed;
};

struct event_format {
	/* The caller sets these three. The text is as in tracefs. */
	const char *text;
	bool big;
	size_t long_size;

	struct trace_field *fields;
	size_t nr_fields;
	/* How many of @fields are those that every tracepoint has. */
	size_t nr_common;
	/* What follows "print fmt:", or NULL. */
	const char *print;
	/* Why there are no fields, or NULL. */
	const char *problem;
};

static inline bool format_is_number_width(size_t width)
{
	return width == 1 || width == 2 || width == 4 || width == 8;
}

/* Returns 0, MALFORMED with a problem, or FAILURE when memory runs out. */
int format_parse(struct event_format *format, struct arena *arena);
/* The first field whose name is these @len bytes, or NULL. */
const struct trace_field *format_find(const struct event_format *format,
				      const char *name, size_t len);
/* The size of a pointer or of a well-known C type; 0 for any other. */
size_t format_type_size(const struct event_format *format, const char *type);

/*
 * Narrows a cursor to a field's bytes: for a dynamic field, those that it
 * points to. False if they are not all in the payload.
 */
bool format_bytes(const struct event_format *format,
		  const struct trace_field *field,
		  const struct payload *payload, struct cursor *bytes);
/* False unless the field is in the payload and has 1, 2, 4 or 8 bytes. */
bool format_number(const struct event_format *format,
		   const struct trace_field *field,
		   const struct payload *payload, uint64_t *value);
/* Extends the sign of what format_number() gave, if the field has one. */
uint64_t trace_field_extend(const struct trace_field *field, uint64_t value);

/* Writes " name=value" for each field but the common ones. */
void format_print_plain(const struct event_format *format,
			const struct payload *payload, struct sink *out);

#endif
