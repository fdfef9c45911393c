#include "base/sink.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"

#define FIRST_BYTES 1024
#define FLUSH_BYTES (128 * KIB)

struct sink sink_to_fd(int fd, const char *name)
{
	return (struct sink){ .name = name, .fd = fd, .terminal = isatty(fd) };
}

static void drain(struct sink *sink)
{
	for (size_t done = 0; done < sink->len && !sink->error;) {
		const ssize_t wrote =
			write(sink->fd, sink->data + done, sink->len - done);

		if (wrote < 0)
			sink->error = errno;
		else
			done += (size_t)wrote;
	}
	sink->flushed += sink->len;
	sink->len = 0;
}

bool sink_make_room(struct sink *sink, size_t len)
{
	size_t capacity;
	uint8_t *data;

	if (sink->name && sink->capacity >= FLUSH_BYTES)
		drain(sink);
	if (sink->error)
		return false;
	if (len < sink->capacity - sink->len)
		return true;
	capacity = max_u64(2 * sink->capacity, FIRST_BYTES);
	capacity = max_u64(capacity, sink->len + len + 1);
	data = len < SIZE_MAX / 4 ? realloc(sink->data, capacity) : NULL;
	if (!data) {
		sink->error = ENOMEM;
		return false;
	}
	sink->data = data;
	sink->capacity = capacity;
	return true;
}

int sink_flush(struct sink *sink, struct diag *diag)
{
	if (sink->name)
		drain(sink);
	if (!sink->error)
		return 0;
	errno = sink->error;
	return sink->name ? fail_errno(diag, sink->name) : fail_memory(diag);
}

void sink_release(struct sink *sink)
{
	free(sink->data);
	sink->data = NULL;
	sink->len = 0;
	sink->capacity = 0;
}

void sink_release_into(struct sink *scratch, struct sink *out)
{
	if (!out->error)
		out->error = scratch->error;
	sink_release(scratch);
}

int sink_close(struct sink *sink, int result, struct diag *diag)
{
	if (!result)
		result = sink_flush(sink, diag);
	sink_release(sink);
	return result;
}

void sink_fill(struct sink *sink, uint8_t byte, uint64_t count)
{
	while (count) {
		const size_t step = min_u64(count, FLUSH_BYTES / 2);
		uint8_t *to = sink_extend(sink, step);

		if (!to)
			return;
		memset(to, byte, step);
		count -= step;
	}
}

void sink_printf(struct sink *sink, const char *format, ...)
{
	size_t room = 128;

	for (;;) {
		char *to = (char *)sink_extend(sink, room);
		va_list args;
		size_t len;

		if (!to)
			return;
		va_start(args, format);
		len = (size_t)vsnprintf(to, room, format, args);
		va_end(args);
		sink->len -= room;
		if (len < room) {
			sink->len += len;
			return;
		}
		room = len + 1;
	}
}

void sink_hex_bytes(struct sink *sink, const uint8_t *bytes, size_t len)
{
	uint8_t *to = sink_extend(sink, 2 * len);

	for (size_t i = 0; to && i < len; i++) {
		*to++ = (uint8_t) "0123456789abcdef"[bytes[i] >> 4];
		*to++ = (uint8_t) "0123456789abcdef"[bytes[i] & 15];
	}
}

void sink_escaped(struct sink *sink, const char *text)
{
	while (*text) {
		const size_t len = printable_length(text);

		if (len)
			sink_bytes(sink, text, len);
		else
			sink_printf(sink, "\\x%02x", (uint8_t)*text);
		text += len ? len : 1;
	}
}

void sink_name(struct sink *sink, const char *text, size_t width)
{
	const size_t len = strlen(text);

	if (len < width)
		sink_spaces(sink, width - len);
	if (sink->terminal)
		sink_escaped(sink, text);
	else
		sink_bytes(sink, text, len);
}

void sink_lower(struct sink *sink, const char *text)
{
	for (; *text; text++)
		sink_char(sink, (char)tolower((unsigned char)*text));
}

void sink_shell_word(struct sink *sink, const char *text)
{
	static const char plain[] = "abcdefghijklmnopqrstuvwxyz"
				    "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";

	if (*text && !text[strspn(text, plain)]) {
		sink_text(sink, text);
		return;
	}
	sink_char(sink, '\'');
	for (; *text; text++) {
		if (*text == '\'')
			sink_text(sink, "'\\''");
		else
			sink_char(sink, *text);
	}
	sink_char(sink, '\'');
}

const char *sink_string(struct sink *sink)
{
	uint8_t *end = sink_extend(sink, 0);

	if (!end || sink->error)
		return "";
	*end = '\0';
	return (const char *)sink->data;
}

void sink_consume(struct sink *sink, size_t len)
{
	sink->len -= len;
	if (len && sink->len)
		memmove(sink->data, sink->data + len, sink->len);
}

bool sinks_equal(const struct sink *a, const struct sink *b)
{
	return a->len == b->len &&
	       (!a->len || !memcmp(a->data, b->data, a->len));
}
