/*
 * libtraceevent trusts its input, so it never sees a recording's text. We parse
 * the print format, and write it out again in a small part of the language that
 * the library is known to survive. Private to trace/.
 */
#ifndef PERFSYNTH_TRACE_GUARD_H
#define PERFSYNTH_TRACE_GUARD_H

#include "trace/addresses.h"
#include "trace/limits.h"
#include "trace/term.h"

/*
 * The library reads a copy of the payload, in a frame. Zeros follow the copy,
 * to end any string; and then come its type and the slots.
 */
#define FRAME_ZEROS 64
#define FRAME_TYPE_OFFSET (PAYLOAD_MAX_BYTES + 1 + FRAME_ZEROS)
#define FRAME_SLOTS_OFFSET (FRAME_TYPE_OFFSET + 8)
#define SLOT_BYTES 1024
#define FRAME_BYTES (FRAME_SLOTS_OFFSET + LIMIT_PRINT_SLOTS * SLOT_BYTES)

enum slot_kind {
	/* A number from 0 to @most. */
	SLOT_NUMBER,
	/* A count of elements, of @width bytes each, that @array must hold. */
	SLOT_COUNT,
	/* As SLOT_NUMBER, but not 0. */
	SLOT_MASK_BYTES,
	/* One character, as a string. */
	SLOT_CHARACTER,
	/* The string at a kernel address. */
	SLOT_KERNEL_STRING,
};

/*
 * A value that we work out and check for each sample, and that the library then
 * reads as a field. It is never left to work out a length.
 */
struct slot {
	enum slot_kind kind;
	const struct term *term;
	uint64_t most;
	const struct trace_field *array;
	size_t width;
};

struct guard {
	const struct event_format *format;
	/* The whole format, for the library. */
	const char *text;
	struct slot *slots;
	size_t nr_slots;
	/* Where the last element that is printed ends. */
	size_t least_bytes;
	/* Why there is no text. */
	const char *problem;
};

/* Returns 0, MALFORMED with a problem, or FAILURE when memory runs out. */
int guard_format(struct guard *guard, const struct event_format *format,
		 struct arena *arena);
/*
 * Fills the FRAME_BYTES at @frame. Returns NULL, or why the payload may not
 * go to the library.
 */
const char *guard_payload(const struct guard *guard,
			  const struct payload *payload,
			  const struct addresses *strings, uint8_t *frame);

#endif
