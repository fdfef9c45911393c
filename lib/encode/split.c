#include "encode/split.h"

#include "layout/limits.h"
#include "layout/recorders.h"

#define PIECE_BYTES (RECORD_MAX_BYTES - RECORD_HEADER_BYTES)

static void put_piece(struct encoder *encoder, uint32_t type,
		      const uint8_t *bytes, size_t len)
{
	uint8_t *header = sink_extend(&encoder->bytes, RECORD_HEADER_BYTES);

	if (header)
		record_store_header(&(struct record){ .type = type }, header,
				    RECORD_HEADER_BYTES + len,
				    encoder->encoding.endian);
	sink_bytes(&encoder->bytes, bytes, len);
}

int encode_split(struct encoder *encoder, const struct record *record)
{
	struct sink whole = encoder->bytes;
	/* The upper half of the size goes where misc would be. */
	const struct record header = { .type = record->type,
				       .misc = (uint16_t)(whole.len >> 16) };

	if (whole.len > LIMIT_SPLIT_BYTES)
		return fail(
			encoder->diag,
			"a split record of more than %d MiB, which is the limit",
			(int)(LIMIT_SPLIT_BYTES / MIB));
	record_store_header(&header, whole.data, (uint16_t)whole.len,
			    encoder->encoding.endian);
	encoder->bytes = (struct sink){ 0 };
	for (size_t at = 0; at < whole.len; at += PIECE_BYTES)
		put_piece(encoder, SIMPLEPERF_SPLIT, whole.data + at,
			  min_u64(whole.len - at, PIECE_BYTES));
	put_piece(encoder, SIMPLEPERF_SPLIT_END, NULL, 0);
	sink_release(&whole);
	return sink_flush(&encoder->bytes, encoder->diag);
}
