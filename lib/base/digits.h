/*
 * Number formatting for the lines that are printed millions of times. Each
 * function pads on the left, as printf does, to a @width of at most 16.
 */
#ifndef PERFSYNTH_BASE_DIGITS_H
#define PERFSYNTH_BASE_DIGITS_H

#include "base/sink.h"

void sink_decimal(struct sink *sink, uint64_t value, size_t width);
void sink_signed(struct sink *sink, int64_t value, size_t width);
void sink_hex(struct sink *sink, uint64_t value, size_t width);
/* Seconds with 6 or 9 decimals; @width is that of the whole seconds. */
void sink_time(struct sink *sink, uint64_t nanoseconds, size_t width,
	       size_t decimals);

/*
 * The same for a caller that reserves room for several. These return the end of
 * the text, and may write past it: they need this many bytes at @to.
 */
#define NUMBER_ROOM ((size_t)48)

#define EIGHT_DIGITS 100000000
#define EACH_BYTE UINT64_C(0x0101010101010101)

/* One digit in each byte, the first in the lowest; every step halves the runs. */
static inline uint64_t spread_decimal(uint64_t value)
{
	uint64_t runs = value / 10000 | value % 10000 << 32;
	uint64_t upper = runs * 10486 >> 20 & UINT64_C(0x0000007f0000007f);

	runs = upper | (runs - 100 * upper) << 16;
	upper = runs * 103 >> 10 & UINT64_C(0x000f000f000f000f);
	return upper | (runs - 10 * upper) << 8;
}

static inline uint64_t spread_hex(uint64_t value)
{
	value = (value | value << 16) & UINT64_C(0x0000ffff0000ffff);
	value = (value | value << 8) & UINT64_C(0x00ff00ff00ff00ff);
	return __builtin_bswap64((value | value << 4) & 0x0f * EACH_BYTE);
}

/* Eight digits as text, less leading zeros while more than @least are left. */
static inline uint8_t *put_digits(uint8_t *to, uint64_t digits, uint64_t text,
				  size_t least, size_t width)
{
	const size_t zeros =
		(size_t)__builtin_ctzll(digits | BIT(64 - 8 * least)) / 8;
	const size_t len = 8 - zeros;

	if (width) {
		memset(to, ' ', 16);
		to += width > len ? width - len : 0;
	}
	store_uint(to, 8, false, text >> 8 * zeros);
	return to + len;
}

/* Of a value below EIGHT_DIGITS, with zeros to make @least digits, 1 to 8. */
static inline uint8_t *put_short_decimal(uint8_t *to, uint64_t value,
					 size_t least, size_t width)
{
	const uint64_t digits = spread_decimal(value);

	return put_digits(to, digits, digits + '0' * EACH_BYTE, least, width);
}

static inline uint64_t hex_text(uint64_t digits)
{
	const uint64_t letters = (digits + 6 * EACH_BYTE) >> 4 & EACH_BYTE;

	return digits + '0' * EACH_BYTE + ('a' - '9' - 1) * letters;
}

static inline uint8_t *put_short_hex(uint8_t *to, uint32_t value, size_t least,
				     size_t width)
{
	const uint64_t digits = spread_hex(value);

	return put_digits(to, digits, hex_text(digits), least, width);
}

/* What turns the text of each leading zero among @digits into a space. */
static inline uint64_t leading_blanks(uint64_t digits)
{
	return (((digits - 1) & ~digits) >> 7 & EACH_BYTE) * ('0' - ' ');
}

/* As put_hex() with a width of 16, but with no branch on the value. */
static inline uint8_t *put_address(uint8_t *to, uint64_t value)
{
	const uint64_t upper = spread_hex(value >> 32);
	const uint64_t lower = spread_hex((uint32_t)value);
	const uint64_t last = BIT(56), first = upper != 0;

	store_uint(to, 8, false, hex_text(upper) - leading_blanks(upper));
	store_uint(to + 8, 8, false,
		   hex_text(lower) - leading_blanks(lower | first | last));
	return to + 16;
}

static inline size_t less_eight(size_t width)
{
	return width > 8 ? width - 8 : 0;
}

static inline uint8_t *put_hex(uint8_t *to, uint64_t value, size_t width)
{
	const uint32_t upper = (uint32_t)(value >> 32);

	if (!upper)
		return put_short_hex(to, (uint32_t)value, 1, width);
	to = put_short_hex(to, upper, 1, less_eight(width));
	return put_short_hex(to, (uint32_t)value, 8, 0);
}

uint8_t *put_long_decimal(uint8_t *to, uint64_t value, size_t width);
uint8_t *put_negative(uint8_t *to, int64_t value, size_t width);

static inline uint8_t *put_decimal(uint8_t *to, uint64_t value, size_t width)
{
	return value < EIGHT_DIGITS ? put_short_decimal(to, value, 1, width) :
				      put_long_decimal(to, value, width);
}

static inline uint8_t *put_signed(uint8_t *to, int64_t value, size_t width)
{
	return value < 0 ? put_negative(to, value, width) :
			   put_decimal(to, (uint64_t)value, width);
}

/* The point and what follows it. */
static inline uint8_t *put_fraction(uint8_t *to, uint64_t nanoseconds,
				    size_t decimals)
{
	const uint32_t fraction = (uint32_t)(nanoseconds % NSEC_PER_SEC);

	*to++ = '.';
	*to++ = (uint8_t)('0' + fraction / EIGHT_DIGITS);
	put_short_decimal(to, fraction % EIGHT_DIGITS, 8, 0);
	return to + decimals - 1;
}

static inline uint8_t *put_time(uint8_t *to, uint64_t nanoseconds, size_t width,
				size_t decimals)
{
	to = put_decimal(to, nanoseconds / NSEC_PER_SEC, width);
	return put_fraction(to, nanoseconds, decimals);
}

#endif
