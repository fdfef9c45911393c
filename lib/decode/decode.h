/* The walker that turns bytes into values. */
#ifndef PERFSYNTH_DECODE_DECODE_H
#define PERFSYNTH_DECODE_DECODE_H

#include "base/cursor.h"
#include "layout/layouts.h"
#include "model/encoding.h"

/* Where one field lies in the file. */
struct spot {
	/* As overrides spell it: "records[3].callchain.nr". */
	const char *path;
	uint64_t offset;
	size_t len;
	const struct field *field;
	/* Whether @value is the field's contents. */
	bool is_integer;
	uint64_t value;
	/* The file's byte order, but tracing data has its own. */
	bool big;
};

/* Hears of every field that is not inside compressed data. */
struct observer {
	void (*visit)(void *context, const struct spot *spot);
	void *context;
};

struct decoder {
	struct cursor cursor;
	const struct encoding *encoding;
	/* Strings and bytes are not copied: they point into the cursor's. */
	struct arena *arena;
	struct diag *diag;
	/* Of the cursor's first byte. Findings add the field. */
	struct place place;
	const struct observer *observer;
	/* What the observer's paths start with. */
	const char *prefix;
	/* Only check: F_INTS get their length, not their items. */
	bool skim;
};

/* Fills scope->values, which start as zeros. */
int decode_scope(struct decoder *decoder, const struct scope *scope);
int decode_field(struct decoder *decoder, const struct scope *scope,
		 size_t row);
/* Takes all that is left. */
struct value decode_rest(struct decoder *decoder);

/*
 * Reports a fault at byte @at of the cursor, named after the decoder's subject
 * and @problem: "comm-unterminated". @field may be NULL. Returns MALFORMED.
 */
PRINTF_LIKE(5, 6)
int decode_fault(const struct decoder *decoder, const char *problem,
		 uint64_t at, const char *field, const char *format, ...);
/* The same for any severity. */
PRINTF_LIKE(6, 0)
void decode_report(const struct decoder *decoder, enum severity severity,
		   const char *problem, uint64_t at, const char *field,
		   const char *format, va_list args);

#endif
