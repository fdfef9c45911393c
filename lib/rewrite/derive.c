#include "rewrite/derive.h"

#include "encode/writer.h"

struct pass {
	struct derivation *derivation;
	struct reader reader;
	struct deflater deflater;
	/* The last block as it is stored, and the records that came out of it. */
	struct sink stored;
	struct sink plain;
	struct sink packed;
	bool in_block;
	size_t nr_auxtraces;
};

static int finish_block(struct pass *pass)
{
	struct derivation *derivation = pass->derivation;
	struct diag *diag = pass->reader.diag;

	if (!derivation->blocks_follow || !pass->in_block)
		return 0;
	pass->in_block = false;
	pass->packed.len = 0;
	if (sink_flush(&pass->stored, diag) || sink_flush(&pass->plain, diag) ||
	    deflater_block(&pass->deflater, pass->plain.data, pass->plain.len,
			   &pass->packed, diag))
		return FAILURE;
	derivation->blocks_follow = pass->plain.len &&
				    pass->packed.len <= MOST_PACKED_BYTES &&
				    sinks_equal(&pass->packed, &pass->stored);
	pass->stored.len = 0;
	pass->plain.len = 0;
	return 0;
}

static int start_block(struct pass *pass, const struct record *block)
{
	struct derivation *derivation = pass->derivation;
	const struct scope body = record_scope(block);
	const struct value *data = scope_find(&body, "data");

	derivation->block_records =
		arena_grow(&derivation->arena, derivation->block_records,
			   derivation->nr_blocks, sizeof(uint64_t));
	if (!derivation->block_records)
		return fail_memory(pass->reader.diag);
	derivation->nr_blocks++;
	if (block->misc || block->tail.set)
		derivation->blocks_follow = false;
	pass->in_block = true;
	if (derivation->blocks_follow)
		sink_bytes(&pass->stored, data->bytes, data->num);
	return 0;
}

static void check_index(struct pass *pass, const struct record *auxtrace)
{
	const struct scope index =
		header_feature(&pass->reader.header, FEATURE_AUXTRACE);
	struct scope entry;

	if (pass->nr_auxtraces++ >= scope_count(&index, "index"))
		return;
	entry = scope_item(&index, "index", pass->nr_auxtraces - 1);
	if (scope_num(&entry, "offset") != auxtrace->offset ||
	    scope_num(&entry, "size") != auxtrace->size.num)
		pass->derivation->index_follows = false;
}

static int take(struct pass *pass, const struct record *record)
{
	struct derivation *derivation = pass->derivation;

	if (record->inner) {
		derivation->block_records[derivation->nr_blocks - 1]++;
		if (derivation->blocks_follow)
			sink_bytes(&pass->plain, record->bytes,
				   record->form == FORM_JUNK ?
					   record->tail.num :
					   record->size.num);
		derivation->blocks_follow &= pass->in_block;
		return 0;
	}
	if (finish_block(pass))
		return FAILURE;
	if (record->form == FORM_PART)
		deflater_release(&pass->deflater);
	derivation->has_auxtrace |= record_is(record, RECORD_AUXTRACE_INFO);
	if (record_is(record, RECORD_AUXTRACE))
		check_index(pass, record);
	return record_is_block(record) ? start_block(pass, record) : 0;
}

int derivation_make(struct derivation *derivation,
		    const struct recording *recording, struct diag *diag)
{
	struct diag quiet = diag_quiet(diag);
	struct pass pass = { .derivation = derivation };
	struct recording skimmed = *recording;
	struct record record;
	struct scope compression, index;
	uint64_t event_changes;
	int result;

	derivation->blocks_follow = true;
	derivation->index_follows = true;
	skimmed.options.keep_payloads = false;
	result = recording_read(&skimmed, &pass.reader, &quiet);
	compression = header_feature(&pass.reader.header, FEATURE_COMPRESSED);
	pass.deflater.level = (int32_t)scope_num(&compression, "level");
	event_changes = pass.reader.event_changes;
	while (!result && (result = reader_next(&pass.reader, &record)) > 0)
		result = take(&pass, &record);
	if (!result) {
		result = finish_block(&pass);
		index = header_feature(&pass.reader.header, FEATURE_AUXTRACE);
		derivation->index_follows &=
			index.values &&
			pass.nr_auxtraces == scope_count(&index, "index");
		derivation->names_stable = pass.reader.event_changes ==
					   event_changes;
	}
	derivation->encoding = pass.reader.header.encoding;
	reader_close(&pass.reader);
	deflater_release(&pass.deflater);
	sink_release(&pass.stored);
	sink_release(&pass.plain);
	sink_release(&pass.packed);
	return result == FAILURE ? diag_adopt(diag, &quiet, result) : 0;
}

/* Returns 1 if describing the events gives the stored bytes. */
static int description_follows(const struct header *header, struct diag *diag)
{
	const struct layout *layout =
		&feature_type_of(FEATURE_EVENT_DESC)->layout;
	struct diag quiet = diag_quiet(diag);
	struct encoder stored = { .encoding = header->encoding,
				  .diag = &quiet },
		       derived = stored;
	struct arena arena = { 0 };
	struct feature feature;
	int result = header_describe_events(header, &header->encoding, &feature,
					    &arena, diag);

	if (!result &&
	    !encode_feature(&derived, layout, &feature, &header->shape) &&
	    !encode_feature(&stored, layout,
			    &header->features[FEATURE_EVENT_DESC],
			    &header->shape))
		result = sinks_equal(&stored.bytes, &derived.bytes);
	if (stored.bytes.error || derived.bytes.error)
		result = fail_memory(diag);
	sink_release(&stored.bytes);
	sink_release(&derived.bytes);
	arena_release(&arena);
	return result;
}

int derivation_apply(const struct derivation *derivation, struct reader *reader)
{
	struct header *header = &reader->header;
	const int follows = header->features[FEATURE_EVENT_DESC].values ?
				    description_follows(header, reader->diag) :
				    0;

	if (follows > 0)
		header_derive_feature(header, FEATURE_EVENT_DESC);
	if (derivation->index_follows &&
	    !header->features[FEATURE_AUXTRACE].tail.num &&
	    !header->encoding.pipe)
		header_derive_feature(header, FEATURE_AUXTRACE);
	header->encoding = derivation->encoding;
	return follows < 0 ? FAILURE : 0;
}

void derivation_release(struct derivation *derivation)
{
	arena_release(&derivation->arena);
}
