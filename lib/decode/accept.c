/* What follows from a record once it is parsed: checks, payloads and blocks. */
#include <inttypes.h>

#include "decode/rules.h"
#include "layout/limits.h"

/* Gathers the record and its payload, as the window will move on. */
static int read_payload(struct reader *reader, struct record *record,
			struct value *payload)
{
	const bool keep = reader->options.keep_payloads ||
			  record->type == RECORD_TRACING_DATA;
	const size_t size = record->size.num;
	struct sink *copy = &reader->payload;
	struct input *input = &reader->input;
	const uint64_t most =
		min_u64(input->limit, input->size) - input->offset;
	uint64_t got = 0;

	if (keep && payload->num > LIMIT_PAYLOAD_BYTES &&
	    payload->num <= most && input->size != UINT64_MAX)
		return fail(
			reader->diag,
			"%s: a payload of more than %d MiB, which is the limit",
			input->name, (int)(LIMIT_PAYLOAD_BYTES / MIB));
	copy->len = 0;
	sink_bytes(copy, record->bytes, size);
	while (got < payload->num && copy->len <= LIMIT_PAYLOAD_BYTES + size) {
		size_t len;

		if (input_want(input, 1, reader->diag))
			return FAILURE;
		len = min_u64(input_available(input), payload->num - got);
		if (!len)
			break;
		if (keep)
			sink_bytes(copy, input_bytes(input), len);
		input_consume(input, len);
		got += len;
	}
	if (sink_flush(copy, reader->diag))
		return FAILURE;
	record->bytes = copy->data;
	if (got < payload->num) {
		const struct place place = reader_place(
			reader, record, "data.size", RECORD_HEADER_BYTES);

		diag_report(reader->diag, SEVERITY_FAULT,
			    record->type == RECORD_AUXTRACE ?
				    "auxtrace-past-end" :
				    "tracing-data-past-end",
			    &place,
			    "found %" PRIu64 ", expected at most %" PRIu64,
			    payload->num, got);
		return junk(record, copy->len);
	}
	record->body = NULL;
	if (reader_decode(reader, record))
		return FAILURE;
	*record_payload(record) =
		(struct value){ .num = got,
				.bytes = keep ? copy->data + size : NULL,
				.set = true };
	return 0;
}

/* What perf's own records do besides being delivered. */
static int act_on(struct reader *reader, struct record *record)
{
	struct value *payload = record_payload(record);
	int result;

	if (record->inner && (payload || record_is_block(record))) {
		const struct place place =
			reader_place(reader, record, "type", 0);

		reader->blocks_derailed = payload != NULL;
		diag_report(
			reader->diag, SEVERITY_FAULT, "compressed-nested",
			&place,
			"found it inside compressed data, expected it outside");
		return junk(record, record->size.num);
	}
	if (record_is_block(record))
		start_block(reader, record);
	result = payload ? read_payload(reader, record, payload) : 0;
	if (!result)
		result = absorb_record(reader, record);
	/* A feature that is broken leaves the record around it whole. */
	return result == FAILURE ? FAILURE : 1;
}

int check_unusual(struct reader *reader, struct record *record)
{
	const struct place type = reader_place(reader, record, "type", 0);
	const struct place size =
		reader_place(reader, record, "size", RECORD_SIZE_AT);

	if (follow_simpleperf(reader, record) == FAILURE)
		return FAILURE;
	if (!record->type) {
		diag_report(reader->diag, SEVERITY_FAULT, "record-type-zero",
			    &type, "found 0, expected a record type");
		return junk(record, record->size.num);
	}
	if (!record_type_known(record->type) &&
	    reader_first_sight(reader, record->type))
		diag_report(reader->diag, SEVERITY_NOTE, "record-type-unknown",
			    &type,
			    "type %" PRIu32
			    " is not known; such records are kept as bytes",
			    record->type);
	if (record->type == RECORD_ATTR && record->tail.num)
		diag_report(reader->diag, SEVERITY_FAULT, "ids-size-unaligned",
			    &size,
			    "found %" PRIu64
			    " bytes after the last id, expected none",
			    record->tail.num);
	if (under_perfs_rules(reader))
		apply_record_rules(reader, record);
	if (record->type >= RECORD_ATTR)
		return act_on(reader, record);
	/* Only perf's own records have been written with other sizes. */
	if (record->size.num % 8 &&
	    !is_hiperfs_habit(reader, HIPERF_UNPADDED, &size))
		diag_report(reader->diag, SEVERITY_FAULT,
			    "record-size-unaligned", &size,
			    "found %" PRIu64 ", expected a multiple of 8",
			    record->size.num);
	return 1;
}
