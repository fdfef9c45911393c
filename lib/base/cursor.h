/* The only way to file bytes: a bounded view that owns the byte order. */
#ifndef PERFSYNTH_BASE_CURSOR_H
#define PERFSYNTH_BASE_CURSOR_H

#include <endian.h>
#include <string.h>

#include "base/util.h"

struct cursor {
	const uint8_t *bytes;
	size_t at;
	size_t end;
	bool big;
};

static inline size_t cursor_left(const struct cursor *cursor)
{
	return cursor->end - cursor->at;
}

/* For a caller that has checked the bounds. @width is 1, 2, 4 or 8. */
static inline uint64_t load_uint(const uint8_t *from, size_t width, bool big)
{
	uint64_t u64;
	uint32_t u32;
	uint16_t u16;

	if (width == 8) {
		memcpy(&u64, from, sizeof(u64));
		return big ? be64toh(u64) : le64toh(u64);
	}
	if (width == 4) {
		memcpy(&u32, from, sizeof(u32));
		return big ? be32toh(u32) : le32toh(u32);
	}
	if (width == 2) {
		memcpy(&u16, from, sizeof(u16));
		return big ? be16toh(u16) : le16toh(u16);
	}
	return *from;
}

static inline void store_uint(uint8_t *to, size_t width, bool big,
			      uint64_t value)
{
	if (width == 8) {
		const uint64_t u64 = big ? htobe64(value) : htole64(value);

		memcpy(to, &u64, sizeof(u64));
		return;
	}
	if (width == 4) {
		const uint32_t u32 = big ? htobe32((uint32_t)value) :
					   htole32((uint32_t)value);

		memcpy(to, &u32, sizeof(u32));
		return;
	}
	for (size_t i = 0; i < width; i++, value >>= 8)
		to[big ? width - 1 - i : i] = (uint8_t)value;
}

static inline void store_words(uint8_t *to, bool big, const uint64_t *words,
			       size_t count)
{
	/* Two loops, each with the byte order as a constant. */
	for (size_t i = 0; big && i < count; i++)
		store_uint(to + 8 * i, 8, true, words[i]);
	for (size_t i = 0; !big && i < count; i++)
		store_uint(to + 8 * i, 8, false, words[i]);
}

/* These return false, or NULL, and stay put if too little is left. */
static inline const uint8_t *cursor_bytes(struct cursor *cursor, uint64_t len)
{
	if (len > cursor_left(cursor))
		return NULL;
	cursor->at += (size_t)len;
	return cursor->bytes + cursor->at - len;
}

static inline bool cursor_uint(struct cursor *cursor, size_t width,
			       uint64_t *value)
{
	const uint8_t *from = cursor_bytes(cursor, width);

	if (from)
		*value = load_uint(from, width, cursor->big);
	return from != NULL;
}

static inline const char *cursor_string(struct cursor *cursor)
{
	const char *text = (const char *)cursor->bytes + cursor->at;

	return cursor_bytes(cursor, strnlen(text, cursor_left(cursor)) + 1) ?
		       text :
		       NULL;
}

#endif
