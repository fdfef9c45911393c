#include "base/digits.h"

#include "base/cursor.h"

#define EIGHT_DIGITS 100000000
#define EACH_BYTE UINT64_C(0x0101010101010101)
/* Stores are whole words, so they need this much room beyond the text. */
#define SLACK 16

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

/* Up to eight digits, of which at least @least show, in @width of at most 16. */
static inline void put(struct sink *sink, uint64_t digits, size_t least,
		       size_t width)
{
	const size_t zeros =
		(size_t)__builtin_ctzll(digits | BIT(64 - 8 * least)) / 8;
	const size_t len = 8 - zeros, gap = width > len ? width - len : 0;
	const uint64_t letters = (digits + 6 * EACH_BYTE) >> 4 & EACH_BYTE;
	uint8_t *to = sink_extend(sink, gap + len + SLACK);

	if (!to)
		return;
	memset(to, ' ', SLACK);
	store_uint(to + gap, 8, false,
		   (digits + '0' * EACH_BYTE + ('a' - '9' - 1) * letters) >>
			   8 * zeros);
	sink->len -= SLACK;
}

static size_t less_eight(size_t width)
{
	return width > 8 ? width - 8 : 0;
}

void sink_decimal(struct sink *sink, uint64_t value, size_t width)
{
	if (value < EIGHT_DIGITS) {
		put(sink, spread_decimal(value), 1, width);
		return;
	}
	sink_decimal(sink, value / EIGHT_DIGITS, less_eight(width));
	put(sink, spread_decimal(value % EIGHT_DIGITS), 8, 0);
}

void sink_zero_padded(struct sink *sink, uint64_t value, size_t width)
{
	if (value >= EIGHT_DIGITS || width > 8) {
		sink_zero_padded(sink, value / EIGHT_DIGITS, less_eight(width));
		width = 8;
	}
	put(sink, spread_decimal(value % EIGHT_DIGITS), width ? width : 1, 0);
}

void sink_signed(struct sink *sink, int64_t value, size_t width)
{
	if (value < 0)
		sink_printf(sink, "%*lld", (int)width, (long long)value);
	else
		sink_decimal(sink, (uint64_t)value, width);
}

void sink_hex(struct sink *sink, uint64_t value, size_t width)
{
	if (value >> 32)
		put(sink, spread_hex(value >> 32), 1, less_eight(width));
	put(sink, spread_hex((uint32_t)value), value >> 32 ? 8 : 1,
	    value >> 32 ? 0 : width);
}

void sink_time(struct sink *sink, uint64_t nanoseconds, size_t width,
	       size_t decimals)
{
	const uint64_t fraction = nanoseconds % NSEC_PER_SEC;

	sink_decimal(sink, nanoseconds / NSEC_PER_SEC, width);
	sink_char(sink, '.');
	sink_zero_padded(sink,
			 decimals == 6 ? fraction / NSEC_PER_USEC : fraction,
			 decimals);
}
