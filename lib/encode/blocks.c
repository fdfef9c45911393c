/* Writing compressed records. */
#include "encode/internal.h"
#include "layout/limits.h"

#define USUAL_BLOCK_BYTES (32 * KIB)

int blocks_prepare(struct writer *writer)
{
	struct header *header = writer->header;
	const bool stated = header_has(header, FEATURE_COMPRESSED);
	struct scope feature;

	if (!writer->encoder.encoding.compress ||
	    (!stated && writer->keep_features))
		return 0;
	if (!stated && header_add_preset_feature(header, FEATURE_COMPRESSED,
						 writer->encoder.diag))
		return FAILURE;
	feature = header_feature(header, FEATURE_COMPRESSED);
	writer->deflater.level = (int32_t)scope_num(&feature, "level");
	return 0;
}

static uint32_t usual_block_type(const struct writer *writer)
{
	return writer->encoder.encoding.compress == COMPRESS_ZSTD2 ?
		       RECORD_COMPRESSED2 :
		       RECORD_COMPRESSED;
}

/* Compresses and writes the first @len bytes that are waiting. */
static int flush_block(struct writer *writer, size_t len)
{
	struct sink *packed = &writer->packed;

	if (!len)
		return sink_flush(&writer->plain, writer->encoder.diag);
	packed->len = 0;
	if (sink_flush(&writer->plain, writer->encoder.diag) ||
	    deflater_block(&writer->deflater, writer->plain.data, len, packed,
			   writer->encoder.diag))
		return FAILURE;
	sink_consume(&writer->plain, len);
	for (size_t at = 0; at < packed->len; at += MOST_PACKED_BYTES) {
		struct value body[2] = { 0 };
		const struct record block = { .type = writer->block_type,
					      .body = body };
		const struct scope scope = record_scope(&block);
		struct value *data = scope_find(&scope, "data");

		data->bytes = packed->data + at;
		data->num = min_u64(packed->len - at, MOST_PACKED_BYTES);
		if (write_plain_record(writer, &block))
			return FAILURE;
	}
	return 0;
}

/* Leaves the record's bytes at the end of writer->plain. */
static int append_plain(struct writer *writer, const struct record *record)
{
	struct sink *out = writer->out;
	int result;

	writer->out = &writer->plain;
	result = write_plain_record(writer, record);
	writer->out = out;
	if (!result && writer->plain.len > LIMIT_BLOCK_BYTES)
		return fail(
			writer->encoder.diag,
			"a block that holds more than %d MiB, which is the limit",
			(int)(LIMIT_BLOCK_BYTES / MIB));
	return result;
}

static int store_block(struct writer *writer, const struct record *block,
		       const struct value *data)
{
	struct inflater *stored = &writer->stored;

	sink_consume(&stored->plain, writer->stored_at);
	writer->stored_at = 0;
	inflater_feed(stored, data->bytes, data->num);
	while (stored->busy) {
		const int result = inflater_step(stored, writer->encoder.diag);

		if (result == FAILURE)
			return FAILURE;
		if (result || stored->plain.len > LIMIT_BLOCK_BYTES)
			return STALE_BLOCK;
	}
	return write_plain_record(writer, block);
}

static int match_stored(struct writer *writer, const struct record *record)
{
	const struct sink *stored = &writer->stored.plain;
	struct sink *plain = &writer->plain;

	if (append_plain(writer, record) ||
	    sink_flush(plain, writer->encoder.diag))
		return FAILURE;
	if (plain->len > stored->len - writer->stored_at ||
	    memcmp(plain->data, stored->data + writer->stored_at, plain->len) !=
		    0)
		return STALE_BLOCK;
	writer->stored_at += plain->len;
	plain->len = 0;
	return 0;
}

/* The blocks are one zstd stream, so all are stored or all are made here. */
static int start_kept_block(struct writer *writer, const struct record *block)
{
	const struct scope scope = record_scope(block);
	const struct value *data = scope_find(&scope, "data");

	writer->block_type = block->type;
	if (!data->set)
		return writer->stored.stream ? STALE_BLOCK : 0;
	if (writer->deflater.stream)
		return STALE_BLOCK;
	return store_block(writer, block, data);
}

static int keep(struct writer *writer, const struct record *record)
{
	int result;

	if (record->inner)
		result = writer->stored.stream ? match_stored(writer, record) :
						 append_plain(writer, record);
	else if (flush_block(writer, writer->plain.len))
		result = FAILURE;
	else if (record_is_block(record))
		result = start_kept_block(writer, record);
	else
		return 0;
	return result ? result : 1;
}

/* As perf record does, compress what the kernel wrote and no more. */
static bool goes_into_block(const struct record *record)
{
	if (record->form == FORM_RECORD)
		return record->type < RECORD_ATTR;
	return record->inner;
}

int blocks_take(struct writer *writer, const struct record *record)
{
	const uint64_t cut = writer->block_size;

	if (writer->keep_blocks && (!record->opaque || record->inner))
		return keep(writer, record);
	if (record_is_block(record) && !record->opaque)
		return 1;
	if (!writer->keep_blocks)
		writer->block_type = usual_block_type(writer);
	if (!goes_into_block(record))
		return flush_block(writer, writer->plain.len);
	if (append_plain(writer, record))
		return FAILURE;
	while (writer->plain.len >= (cut ? cut : USUAL_BLOCK_BYTES)) {
		if (flush_block(writer, cut ? cut : writer->plain.len))
			return FAILURE;
	}
	return 1;
}

int blocks_finish(struct writer *writer)
{
	if (writer->stored_at != writer->stored.plain.len)
		return STALE_BLOCK;
	if (flush_block(writer, writer->plain.len))
		return FAILURE;
	deflater_release(&writer->deflater);
	inflater_release(&writer->stored);
	writer->stored_at = 0;
	return 0;
}
