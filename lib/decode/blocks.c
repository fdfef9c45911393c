/* The records inside compressed blocks. */
#include <inttypes.h>

#include "decode/internal.h"
#include "layout/limits.h"

void start_block(struct reader *reader, const struct record *record)
{
	const struct scope body = record_scope(record);
	const struct value *data = scope_find(&body, "data");
	const struct place place = reader_place(reader, record, "type", 0);
	uint32_t *compress = &reader->header.encoding.compress;

	/* simpleperf compresses without saying so in its header. */
	if (!*compress && !header_has(&reader->header, FEATURE_COMPRESSED) &&
	    reader->header.recorder != RECORDER_SIMPLEPERF &&
	    !reader->diag->faults)
		diag_report(
			reader->diag, SEVERITY_FAULT,
			"compressed-feature-missing", &place,
			"found compressed data, expected the COMPRESSED feature with it");
	*compress = record->type == RECORD_COMPRESSED2 ? COMPRESS_ZSTD2 :
							 COMPRESS_ZSTD;
	reader->block_offset = record->offset;
	reader->block_bytes = 0;
	if (!reader->blocks_derailed)
		inflater_feed(&reader->inflater, data->bytes, data->num);
}

static int inflate_more(struct reader *reader)
{
	const struct scope feature =
		header_feature(&reader->header, FEATURE_COMPRESSED);
	const uint64_t most = scope_num(&feature, "mmap_len"),
		       before = reader->block_bytes;
	const struct place place = { .file = reader->input.name,
				     .offset = reader->block_offset,
				     .subject = "COMPRESSED",
				     .field = "data",
				     .category = "record" };
	struct inflater *inflater = &reader->inflater;
	size_t kept;
	int result;

	sink_consume(&inflater->plain, reader->inflated_at);
	reader->inflated_at = 0;
	kept = inflater->plain.len;
	result = inflater_step(inflater, reader->diag);
	if (result == FAILURE || diag_check_interrupt(reader->diag))
		return FAILURE;
	reader->block_bytes += inflater->plain.len - kept;
	if (result) {
		reader->blocks_derailed = true;
		diag_report(reader->diag, SEVERITY_FAULT, "compressed-corrupt",
			    &place, "found '%s', expected a zstd stream",
			    inflater->problem);
	} else if (feature.values && before <= most &&
		   reader->block_bytes > most) {
		diag_report(
			reader->diag, SEVERITY_FAULT, "compressed-oversized",
			&place,
			"found at least %" PRIu64
			" bytes in one block, expected at most mmap_len, %" PRIu64,
			reader->block_bytes, most);
	}
	if (reader->block_bytes > LIMIT_BLOCK_BYTES)
		return fail(
			reader->diag,
			"%s: a block that holds more than %d MiB, which is the limit",
			reader->input.name, (int)(LIMIT_BLOCK_BYTES / MIB));
	return 0;
}

int next_inner(struct reader *reader, struct record *record, bool last)
{
	const struct sink *plain = &reader->inflater.plain;

	while (!reader->blocks_derailed) {
		const size_t len = plain->len - reader->inflated_at;
		const bool has_header = len >= RECORD_HEADER_BYTES;

		record->inner = true;
		record->offset = reader->block_offset;
		record->bytes = len ? plain->data + reader->inflated_at : NULL;
		if (has_header)
			record_load_header(record,
					   reader->header.encoding.endian);
		if (has_header && header_plausible(record) &&
		    record->size.num <= len) {
			reader->inflated_at += record->size.num;
			return accept_record(reader, record);
		}
		if (has_header && !header_plausible(record) &&
		    reader->inflater.busy &&
		    len < record->size.num + RECORD_HEADER_BYTES) {
			if (inflate_more(reader))
				return FAILURE;
			continue;
		}
		if (has_header && size_is_confirmed(reader, record, len)) {
			report_framing(reader, record, len);
			reader->inflated_at += record->size.num;
			reader->index++;
			return junk(record, record->size.num);
		}
		if ((has_header && !header_plausible(record)) ||
		    (last && len)) {
			report_framing(reader, record, len);
			reader->blocks_derailed = true;
			return junk(record, len);
		}
		if (!reader->inflater.busy)
			break;
		if (inflate_more(reader))
			return FAILURE;
	}
	record_start(record, NULL, 0, reader->part);
	return 0;
}
