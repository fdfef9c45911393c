/* Tracepoint formats as the bytes of a recording's tracing data. */
#ifndef PERFSYNTH_ENCODE_TRACING_DATA_H
#define PERFSYNTH_ENCODE_TRACING_DATA_H

#include "trace/tracing_data.h"

/* Eight zeros follow the @len bytes, for padding. NULL when memory runs out. */
const uint8_t *tracing_data_encode(const struct tracing_data *tracing,
				   struct arena *arena, size_t *len);

#endif
