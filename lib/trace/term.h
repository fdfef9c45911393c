/* The C expressions of a print format, as trees. */
#ifndef PERFSYNTH_TRACE_TERM_H
#define PERFSYNTH_TRACE_TERM_H

#include "trace/format.h"

enum term_kind {
	/* A literal, a character or a sizeof. */
	TERM_NUMBER,
	TERM_STRING,
	/* An enumerator or a variable of the kernel. Its value is unknown. */
	TERM_NAME,
	/* A field, or one element of it. */
	TERM_FIELD,
	/* To an integer of @number bytes. */
	TERM_CAST,
	TERM_UNARY,
	TERM_BINARY,
	/* The ?: operator. */
	TERM_CHOICE,
	/* An entry of a table: { value, name }. */
	TERM_PAIR,

	/* The kernel's helpers that take the name of a dynamic field. */
	TERM_GET_STRING,
	TERM_GET_ARRAY,
	TERM_GET_LENGTH,
	TERM_GET_BITMASK,
	TERM_GET_CPUMASK,
	/* Those that take expressions. */
	TERM_PRINT_FLAGS,
	TERM_PRINT_SYMBOLIC,
	TERM_PRINT_HEX,
	TERM_PRINT_ARRAY,
	TERM_EXPECT,
};

struct term {
	enum term_kind kind;
	unsigned int depth;
	/* A string without its quotes, a name, an operator or a helper. */
	const char *text;
	uint64_t number;
	const struct trace_field *field;
	/* The first operand, and the next one of the same parent. */
	struct term *first;
	struct term *next;
};

/*
 * Returns the print format's string, with its arguments as the terms that
 * follow. With NULL, *@problem says why, unless memory ran out.
 */
const struct term *terms_parse(const struct event_format *format,
			       struct arena *arena, const char **problem);
/*
 * The first name that the print format uses as a field's and that no field
 * has, as *@len bytes; or NULL. The rest need not parse.
 */
const char *terms_unknown_field(const struct event_format *format, size_t *len);

/*
 * False if the term is no number or divides by zero. Without a payload, fields
 * are no numbers. An unknown name counts as 0, as in perf.
 */
bool term_evaluate(const struct term *term, const struct event_format *format,
		   const struct payload *payload, uint64_t *value);
/* The term itself, or what its casts are applied to. */
const struct term *without_casts(const struct term *term);
/* How tightly a binary operator binds, from 1 up; 0 if the text is not one. */
unsigned int operator_precedence(const char *text, size_t len);

#endif
