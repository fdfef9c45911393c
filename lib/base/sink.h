/*
 * Buffered output to a descriptor or to memory. The first error sticks, so a
 * caller writes freely and asks once, with sink_flush().
 */
#ifndef PERFSYNTH_BASE_SINK_H
#define PERFSYNTH_BASE_SINK_H

#include <string.h>

#include "base/cursor.h"
#include "base/diag.h"

/* All zeros is an empty sink in memory. */
struct sink {
	uint8_t *data;
	size_t len;
	size_t capacity;
	/* What has already gone to @fd. */
	uint64_t flushed;
	/* For messages; NULL when the sink is in memory. */
	const char *name;
	int fd;
	int error;
	/* Whether sink_name() escapes control characters. */
	bool terminal;
};

struct sink sink_to_fd(int fd, const char *name);
/* Reports the sticky error, of a sink in memory too. */
int sink_flush(struct sink *sink, struct diag *diag);
void sink_release(struct sink *sink);
/* Releases a sink whose text was meant for @out, which takes over its error. */
void sink_release_into(struct sink *scratch, struct sink *out);
/* Flushes if @result is 0, and releases. Returns the final result. */
int sink_close(struct sink *sink, int result, struct diag *diag);

bool sink_make_room(struct sink *sink, size_t len);

/* Room to write up to @len bytes in, or NULL after an error. */
static inline uint8_t *sink_reserve(struct sink *sink, size_t len)
{
	if (len >= sink->capacity - sink->len && !sink_make_room(sink, len))
		return NULL;
	return sink->data + sink->len;
}

/* Appends what was written there, up to @end. */
static inline void sink_commit(struct sink *sink, const uint8_t *end)
{
	sink->len = (size_t)(end - sink->data);
}

/* Appends @len bytes for the caller to fill; NULL after an error. */
static inline uint8_t *sink_extend(struct sink *sink, size_t len)
{
	uint8_t *to = sink_reserve(sink, len);

	if (to)
		sink->len += len;
	return to;
}

static inline uint64_t sink_offset(const struct sink *sink)
{
	return sink->flushed + sink->len;
}

static inline void sink_bytes(struct sink *sink, const void *bytes, size_t len)
{
	uint8_t *to = sink_extend(sink, len);

	if (to && len)
		memcpy(to, bytes, len);
}

static inline void sink_uint(struct sink *sink, size_t width, bool big,
			     uint64_t value)
{
	uint8_t *to = sink_extend(sink, width);

	if (to)
		store_uint(to, width, big, value);
}

static inline void sink_char(struct sink *sink, char letter)
{
	sink_bytes(sink, &letter, 1);
}

static inline void sink_text(struct sink *sink, const char *text)
{
	sink_bytes(sink, text, strlen(text));
}

/* For a few at a time. */
static inline void sink_spaces(struct sink *sink, size_t count)
{
	uint8_t *to = sink_extend(sink, count + 16);

	if (!to)
		return;
	/* A fixed size compiles to one store. */
	memset(to, ' ', 16);
	if (count > 16)
		memset(to, ' ', count);
	sink->len -= 16;
}

void sink_fill(struct sink *sink, uint8_t byte, uint64_t count);
PRINTF_LIKE(2, 3)
void sink_printf(struct sink *sink, const char *format, ...);
void sink_hex_bytes(struct sink *sink, const uint8_t *bytes, size_t len);
/* Text that came from a file, right-aligned in @width. */
void sink_name(struct sink *sink, const char *text, size_t width);
void sink_escaped(struct sink *sink, const char *text);
void sink_lower(struct sink *sink, const char *text);
/* As one word for sh. */
void sink_shell_word(struct sink *sink, const char *text);

/* The contents of a sink in memory as a C string; "" after an error. */
const char *sink_string(struct sink *sink);
bool sinks_equal(const struct sink *a, const struct sink *b);
/* Removes the first @len bytes of a sink in memory. */
void sink_consume(struct sink *sink, size_t len);

#endif
