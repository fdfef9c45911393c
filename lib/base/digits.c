#include "base/digits.h"

#include <inttypes.h>
#include <stdio.h>

static size_t less_eight(size_t width)
{
	return width > 8 ? width - 8 : 0;
}

uint8_t *put_long_decimal(uint8_t *to, uint64_t value, size_t width)
{
	to = put_decimal(to, value / EIGHT_DIGITS, less_eight(width));
	return put_short_decimal(to, value % EIGHT_DIGITS, 8, 0);
}

uint8_t *put_negative(uint8_t *to, int64_t value, size_t width)
{
	return to + snprintf((char *)to, NUMBER_ROOM, "%*" PRId64, (int)width,
			     value);
}

void sink_decimal(struct sink *sink, uint64_t value, size_t width)
{
	uint8_t *to = sink_reserve(sink, NUMBER_ROOM);

	if (to)
		sink_commit(sink, put_decimal(to, value, width));
}

void sink_signed(struct sink *sink, int64_t value, size_t width)
{
	uint8_t *to = sink_reserve(sink, NUMBER_ROOM);

	if (to)
		sink_commit(sink, put_signed(to, value, width));
}

void sink_hex(struct sink *sink, uint64_t value, size_t width)
{
	const uint32_t upper = (uint32_t)(value >> 32);
	uint8_t *to = sink_reserve(sink, NUMBER_ROOM);

	if (!to)
		return;
	if (upper)
		to = put_short_hex(put_short_hex(to, upper, 1,
						 less_eight(width)),
				   (uint32_t)value, 8, 0);
	else
		to = put_short_hex(to, (uint32_t)value, 1, width);
	sink_commit(sink, to);
}

void sink_time(struct sink *sink, uint64_t nanoseconds, size_t width,
	       size_t decimals)
{
	uint8_t *to = sink_reserve(sink, NUMBER_ROOM);

	if (to)
		sink_commit(sink, put_time(to, nanoseconds, width, decimals));
}
