#include "base/digits.h"

#include <inttypes.h>
#include <stdio.h>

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
	uint8_t *to = sink_reserve(sink, NUMBER_ROOM);

	if (to)
		sink_commit(sink, put_hex(to, value, width));
}

void sink_time(struct sink *sink, uint64_t nanoseconds, size_t width,
	       size_t decimals)
{
	uint8_t *to = sink_reserve(sink, NUMBER_ROOM);

	if (to)
		sink_commit(sink, put_time(to, nanoseconds, width, decimals));
}
