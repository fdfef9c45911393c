/* Number formatting for the lines that are printed millions of times. */
#ifndef PERFSYNTH_BASE_DIGITS_H
#define PERFSYNTH_BASE_DIGITS_H

#include "base/sink.h"

/* Each pads on the left, as printf does, to a @width of at most 16. */
void sink_decimal(struct sink *sink, uint64_t value, size_t width);
void sink_zero_padded(struct sink *sink, uint64_t value, size_t width);
void sink_signed(struct sink *sink, int64_t value, size_t width);
void sink_hex(struct sink *sink, uint64_t value, size_t width);
/* Seconds with 6 or 9 decimals; @width is that of the whole seconds. */
void sink_time(struct sink *sink, uint64_t nanoseconds, size_t width,
	       size_t decimals);

#endif
