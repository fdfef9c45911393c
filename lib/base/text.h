/* Names, numbers and times as people write them. */
#ifndef PERFSYNTH_BASE_TEXT_H
#define PERFSYNTH_BASE_TEXT_H

#include "base/util.h"

#define UTF8_BOM "\xef\xbb\xbf"

/* The slow path of name_equal(). */
bool name_equal_throughout(const char *a, const char *b);

/* Ignores letter case, and takes '-' for '_'. */
static inline bool name_equal(const char *a, const char *b)
{
	const int differing = *a ^ *b;

	/* Most names that are looked up differ in their first letters. */
	if ((differing & ~('a' ^ 'A')) && differing != ('-' ^ '_'))
		return false;
	return name_equal_throughout(a, b);
}

bool has_prefix(const char *text, const char *prefix);
bool has_suffix(const char *text, const char *suffix);
bool text_is_among(const char *text, const char *const *list, size_t count);

uint64_t hash_text(const char *text);

/* Finds the candidate closest to a misspelt word. */
struct nearest {
	const char *word;
	const char *best;
	size_t distance;
};

void nearest_offer(struct nearest *nearest, const char *candidate);

/* These return false for bad syntax and for what does not fit exactly. */
bool parse_unsigned(const char *text, uint64_t *value);
/* Also takes a negative number, giving its two's complement in @width bytes. */
bool parse_signed(const char *text, size_t width, uint64_t *value);
/* Seconds with up to nine decimals, or a number with ns, us, ms or s. */
bool parse_time(const char *text, uint64_t *nanoseconds);
bool parse_bool(const char *text, bool *value);
/* Hex digit pairs; spaces are skipped. @bytes needs strlen(text) / 2. */
bool parse_hex_bytes(const char *text, uint8_t *bytes, size_t *len);

/* The length of the UTF-8 character that starts @text, or 0 if none does. */
size_t utf8_length(const char *text);
bool utf8_valid(const char *text);
/* As utf8_length(), but 0 for a control character too. */
size_t printable_length(const char *text);
/* Copies @text, with \xNN for each byte that is not printable. */
void text_escape(char *out, size_t size, const char *text);

#endif
