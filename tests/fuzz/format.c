/*
 * A tracepoint's format, and after a NUL its payload, through our own parser,
 * guard and plain fields. Nothing here calls libtraceevent.
 */
#include <stdlib.h>

#include "fuzz.h"
#include "trace/guard.h"

/* The checks are on what libtraceevent would be given. */
static void run_guard(const struct event_format *format,
		      const struct payload *payload,
		      const struct addresses *strings, struct arena *arena)
{
	static uint8_t frame[FRAME_BYTES];
	struct guard guard;

	if (guard_format(&guard, format, arena))
		return;
	for (const char *at = guard.text; *at; at++) {
		if ((*at < ' ' || *at > '~') && *at != '\n' && *at != '\t')
			abort();
	}
	if (!guard_payload(&guard, payload, strings, frame) &&
	    (guard.least_bytes > payload->len || frame[payload->len]))
		abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const size_t len = strnlen((const char *)data, size);
	const size_t start = min_u64(len + 1, size);
	const struct payload payload = { .bytes = data + start,
					 .len = size - start };
	struct arena arena = { 0 };
	/* On the heap by itself, so that a read past its end is seen. */
	char *text = strndup((const char *)data, len);
	struct event_format format = { .text = text,
				       .big = size & 1,
				       .long_size = size & 2 ? 4 : 8 };
	struct addresses symbols, strings;
	struct sink plain = { 0 };
	size_t name_len;

	if (text &&
	    addresses_parse_kallsyms(&symbols, payload.bytes, payload.len,
				     &arena) &&
	    addresses_parse_printk(&strings, payload.bytes, payload.len,
				   &arena) &&
	    !format_parse(&format, &arena)) {
		terms_unknown_field(&format, &name_len);
		run_guard(&format, &payload, &strings, &arena);
		format_print_plain(&format, &payload, &plain);
		if (plain.len > 4 * size)
			abort();
	}
	sink_release(&plain);
	arena_release(&arena);
	free(text);
	return 0;
}
