#include "base/digits.h"

static size_t count_digits(uint64_t value)
{
	size_t count = 1;

	for (; value >= 10000; value /= 10000)
		count += 4;
	return count + (value >= 10) + (value >= 100) + (value >= 1000);
}

/* Returns where the number's @len characters go. */
static uint8_t *pad(struct sink *sink, size_t len, size_t width, char padding)
{
	const size_t gap = width > len ? width - len : 0;
	uint8_t *to = sink_extend(sink, gap + len);

	if (!to)
		return NULL;
	memset(to, padding, gap);
	return to + gap;
}

static void put_digits(uint8_t *to, size_t len, uint64_t value)
{
	if (!to)
		return;
	for (; len >= 2; len -= 2, value /= 100) {
		const uint8_t pair = (uint8_t)(value % 100);

		to[len - 1] = '0' + pair % 10;
		to[len - 2] = '0' + pair / 10;
	}
	if (len)
		to[0] = (uint8_t)('0' + value);
}

void sink_decimal(struct sink *sink, uint64_t value, size_t width)
{
	const size_t len = count_digits(value);

	put_digits(pad(sink, len, width, ' '), len, value);
}

void sink_zero_padded(struct sink *sink, uint64_t value, size_t width)
{
	const size_t len = max_u64(count_digits(value), width);

	put_digits(sink_extend(sink, len), len, value);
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
	size_t len = (size_t)(67 - __builtin_clzll(value | 1)) / 4;
	uint8_t *to = pad(sink, len, width, ' ');

	for (; to && len; value >>= 4)
		to[--len] = (uint8_t) "0123456789abcdef"[value & 15];
}

void sink_time(struct sink *sink, uint64_t nanoseconds, size_t width,
	       size_t decimals)
{
	const uint64_t fraction = nanoseconds % NSEC_PER_SEC;

	sink_decimal(sink, nanoseconds / NSEC_PER_SEC, width);
	sink_char(sink, '.');
	put_digits(sink_extend(sink, decimals), decimals,
		   decimals == 6 ? fraction / NSEC_PER_USEC : fraction);
}
