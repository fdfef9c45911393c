/* The tracepoint formats in the bytes of a recording's tracing data. */
#ifndef PERFSYNTH_DECODE_TRACING_DATA_H
#define PERFSYNTH_DECODE_TRACING_DATA_H

#include "decode/decode.h"
#include "model/header.h"
#include "trace/tracing_data.h"

/*
 * Reads what @decoder's cursor has left, in the byte order stated there.
 * @tracing points into those bytes and into the decoder's arena.
 */
int tracing_data_decode(struct tracing_data *tracing,
			const struct decoder *decoder);
/* Returns 0, MALFORMED, or FAILURE when memory runs out. Reports nothing. */
int tracing_data_parse(struct tracing_data *tracing, const uint8_t *bytes,
		       size_t len, struct arena *arena);

/* Puts the header's formats into @ids. FAILURE means that memory ran out. */
int header_list_formats(const struct header *header, struct table *ids,
			struct arena *arena);

#endif
