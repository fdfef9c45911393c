#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"

#define LONGEST_WORD 63

static int fold(char letter)
{
	if (letter >= 'A' && letter <= 'Z')
		return letter - 'A' + 'a';
	return letter == '-' ? '_' : letter;
}

bool name_equal_throughout(const char *a, const char *b)
{
	for (; *a == *b || fold(*a) == fold(*b); a++, b++) {
		if (!*a)
			return true;
	}
	return false;
}

bool has_prefix(const char *text, const char *prefix)
{
	return !strncmp(text, prefix, strlen(prefix));
}

bool has_suffix(const char *text, const char *suffix)
{
	const size_t len = strlen(text), tail = strlen(suffix);

	return len >= tail && !strcmp(text + len - tail, suffix);
}

bool text_is_among(const char *text, const char *const *list, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (!strcmp(text, list[i]))
			return true;
	}
	return false;
}

uint64_t hash_text(const char *text)
{
	uint64_t hash = 0;

	for (; *text; text++)
		hash = mix64(hash + (uint8_t)*text);
	return hash;
}

/* Levenshtein's distance, with a swap of neighbours as one edit. */
static size_t edit_distance(const char *a, const char *b)
{
	const size_t rows = strnlen(a, LONGEST_WORD);
	const size_t columns = strnlen(b, LONGEST_WORD);
	uint8_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = { { 0 } };

	for (size_t i = 0; i <= rows; i++) {
		for (size_t j = 0; j <= columns; j++) {
			uint64_t best = i + j;

			if (i && j) {
				best = cost[i - 1][j - 1];
				best += fold(a[i - 1]) != fold(b[j - 1]);
				best = min_u64(best, cost[i - 1][j] + 1U);
				best = min_u64(best, cost[i][j - 1] + 1U);
			}
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] &&
			    a[i - 2] == b[j - 1])
				best = min_u64(best, cost[i - 2][j - 2] + 1U);
			cost[i][j] = (uint8_t)best;
		}
	}
	return cost[rows][columns];
}

void nearest_offer(struct nearest *nearest, const char *candidate)
{
	size_t distance = 2 * edit_distance(nearest->word, candidate);

	/* "time_enabled" means "enabled", however many edits apart they are. */
	if (strlen(candidate) > 3 && strlen(nearest->word) > 3 &&
	    (strcasestr(nearest->word, candidate) ||
	     strcasestr(candidate, nearest->word)))
		distance = distance > 4 ? 5 - (strlen(candidate) > 4) :
					  distance;
	if (!nearest->best || distance < nearest->distance) {
		nearest->best = candidate;
		nearest->distance = distance;
	}
}

bool parse_unsigned(const char *text, uint64_t *value)
{
	const bool hex = text[0] == '0' && fold(text[1]) == 'x';
	char *end;

	if (!isdigit((unsigned char)*text))
		return false;
	errno = 0;
	*value = strtoull(text, &end, hex ? 16 : 10);
	return !*end && !errno;
}

bool parse_signed(const char *text, size_t width, uint64_t *value)
{
	const uint64_t max = width_max(width);

	if (*text != '-')
		return parse_unsigned(text, value) && *value <= max;
	if (!parse_unsigned(text + 1, value) || *value > max / 2 + 1)
		return false;
	*value = (0 - *value) & max;
	return true;
}

static uint64_t time_unit(const char *name)
{
	if (!*name || name_equal(name, "s"))
		return NSEC_PER_SEC;
	if (name_equal(name, "ms"))
		return NSEC_PER_MSEC;
	if (name_equal(name, "us"))
		return NSEC_PER_USEC;
	return name_equal(name, "ns") ? 1 : 0;
}

/* A program that has held a time as a float writes 1 microsecond as 1.0e-06. */
static uint64_t time_scale(const char *text)
{
	uint64_t unit = NSEC_PER_SEC, places;

	if (fold(text[0]) != 'e')
		return time_unit(text + strspn(text, " "));
	if (text[1] != '-' || !parse_unsigned(text + 2, &places))
		return 0;
	for (; places && unit; places--)
		unit /= 10;
	return unit;
}

bool parse_time(const char *text, uint64_t *nanoseconds)
{
	const char *const digits_end = text + strspn(text, "0123456789.");
	uint64_t unit = time_scale(digits_end);
	uint64_t total = 0;

	if (!unit || !isdigit((unsigned char)*text))
		return false;
	for (; isdigit((unsigned char)*text); text++) {
		if (__builtin_mul_overflow(total, 10, &total) ||
		    __builtin_add_overflow(total, *text - '0', &total))
			return false;
	}
	if (__builtin_mul_overflow(total, unit, &total))
		return false;
	for (text += *text == '.'; text < digits_end; text++) {
		unit /= 10;
		if ((!unit && *text != '0') || *text == '.' ||
		    __builtin_add_overflow(
			    total, unit * (uint64_t)(*text - '0'), &total))
			return false;
	}
	*nanoseconds = total;
	return true;
}

bool parse_bool(const char *text, bool *value)
{
	static const char *const words[] = { "false", "true", "no", "yes",
					     "off",   "on",   "0",  "1" };

	for (size_t i = 0; i < ARRAY_SIZE(words); i++) {
		if (name_equal(text, words[i])) {
			*value = i % 2;
			return true;
		}
	}
	return false;
}

static unsigned int hex_digit(char digit)
{
	return (unsigned int)(digit <= '9' ? digit - '0' :
					     fold(digit) - 'a' + 10);
}

bool parse_hex_bytes(const char *text, uint8_t *bytes, size_t *len)
{
	*len = 0;
	for (; *text; text++) {
		if (isspace((unsigned char)*text))
			continue;
		if (!isxdigit((unsigned char)text[0]) ||
		    !isxdigit((unsigned char)text[1]))
			return false;
		bytes[(*len)++] =
			(uint8_t)(hex_digit(text[0]) << 4 | hex_digit(text[1]));
		text++;
	}
	return true;
}

size_t utf8_length(const char *text)
{
	static const uint32_t smallest[] = { 0, 0, 0x80, 0x800, 0x10000 };
	const uint8_t *bytes = (const uint8_t *)text;
	const size_t len = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
	uint32_t code = bytes[0] & (0xffU >> len);

	if (bytes[0] < 0xc0)
		return bytes[0] && bytes[0] < 0x80;
	for (size_t i = 1; i < len; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return 0;
		code = code << 6 | (bytes[i] & 0x3fU);
	}
	/* YAML and XML have no place for surrogates, U+FFFE or U+FFFF. */
	if (code < smallest[len] || code > 0x10ffff ||
	    (code >= 0xd800 && code < 0xe000) || (code | 1) == 0xffff)
		return 0;
	return len;
}

bool utf8_valid(const char *text)
{
	for (size_t len; (len = utf8_length(text));)
		text += len;
	return !*text;
}

size_t printable_length(const char *text)
{
	const uint8_t *bytes = (const uint8_t *)text;

	if (bytes[0] < 0x20 || bytes[0] == 0x7f ||
	    (bytes[0] == 0xc2 && bytes[1] < 0xa0))
		return 0;
	return utf8_length(text);
}

void text_escape(char *out, size_t size, const char *text)
{
	size_t used = 0;

	while (*text && used + sizeof("\\xff") <= size) {
		const size_t len = printable_length(text);

		if (len)
			memcpy(out + used, text, len);
		else
			snprintf(out + used, size - used, "\\x%02x",
				 (uint8_t)*text);
		used += len ? len : 4;
		text += len ? len : 1;
	}
	out[used] = '\0';
}
