/* Finding where each record starts: in the data, in blocks, in parts. */
#include "decode/reader.h"

#include <ctype.h>
#include <inttypes.h>

#include "base/limits.h"

/* Larger than any type that Linux will assign; such a header is garbage. */
#define MOST_PLAUSIBLE_TYPE 0xffff
#define JUNK_BYTES (32 * KIB)

bool reader_first_sight(struct reader *reader, uint64_t key)
{
	return !table_find(&reader->reported, key) &&
	       table_put(&reader->reported, key, reader);
}

static int junk(struct record *record, size_t len)
{
	record->form = FORM_JUNK;
	record->tail = (struct value){ .num = len,
				       .bytes = record->bytes,
				       .set = true };
	return 1;
}

static inline bool header_plausible(const struct record *record)
{
	return record->type <= MOST_PLAUSIBLE_TYPE &&
	       record->size.num >= RECORD_HEADER_BYTES;
}

static bool is_text(const uint8_t *bytes, size_t len)
{
	for (size_t i = 0; i < min_u64(len, 16); i++) {
		if (!isprint(bytes[i]) && !isspace(bytes[i]))
			return false;
	}
	return true;
}

/* Says why the @len bytes that are left do not start with a whole record. */
static void report_framing(struct reader *reader, const struct record *record,
			   size_t len)
{
	const struct place size =
		reader_place(reader, record, "size", RECORD_SIZE_AT);
	const struct place type = reader_place(reader, record, "type", 0);
	struct diag *diag = reader->diag;

	if (!record->inner && is_text(record->bytes, len))
		diag_report(
			diag, SEVERITY_FAULT, "trailing-text", &type,
			"text follows the data: found '%.*s', expected a record",
			(int)min_u64(len, 40), record->bytes);
	else if (len < RECORD_HEADER_BYTES)
		diag_report(diag, SEVERITY_FAULT,
			    record->inner ? "compressed-cut" :
					    "record-header-cut",
			    &type, "found %zu bytes, expected a header of %d",
			    len, RECORD_HEADER_BYTES);
	else if (record->type > MOST_PLAUSIBLE_TYPE)
		diag_report(diag, SEVERITY_FAULT, "record-type-invalid", &type,
			    "found 0x%" PRIx32 ", expected a record type",
			    record->type);
	else if (record->size.num < RECORD_HEADER_BYTES)
		diag_report(diag, SEVERITY_FAULT,
			    record->size.num ? "record-size-short" :
					       "record-size-zero",
			    &size, "found %" PRIu64 ", expected at least %d",
			    record->size.num, RECORD_HEADER_BYTES);
	else
		diag_report(diag, SEVERITY_FAULT,
			    record->inner ? "compressed-cut" :
					    "record-size-past-end",
			    &size,
			    "found %" PRIu64
			    ", expected at most the %zu bytes that are left",
			    record->size.num, len);
}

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
		(struct value){ got, .bytes = keep ? copy->data + size : NULL,
				.set = true };
	return 0;
}

static void start_block(struct reader *reader, const struct record *record)
{
	const struct scope body = record_scope(record);
	const struct value *data = scope_find(&body, "data");
	const struct place place = reader_place(reader, record, "type", 0);
	uint32_t *compress = &reader->header.encoding.compress;

	if (!*compress && !header_has(&reader->header, FEATURE_COMPRESSED) &&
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

static int check_unusual(struct reader *reader, struct record *record)
{
	const struct place type = reader_place(reader, record, "type", 0);
	const struct place size =
		reader_place(reader, record, "size", RECORD_SIZE_AT);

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
	if (record->type >= RECORD_ATTR)
		return act_on(reader, record);
	/* Only perf's own records have been written with other sizes. */
	if (record->size.num % 8)
		diag_report(reader->diag, SEVERITY_FAULT,
			    "record-size-unaligned", &size,
			    "found %" PRIu64 ", expected a multiple of 8",
			    record->size.num);
	return 1;
}

static inline int accept_record(struct reader *reader, struct record *record)
{
	const int result = parse_record(reader, record);

	reader->index++;
	if (result)
		return result == FAILURE ? FAILURE :
					   junk(record, record->size.num);
	if (record->type == RECORD_SAMPLE && !(record->size.num % 8))
		return 1;
	return check_unusual(reader, record);
}

static int inflate_more(struct reader *reader)
{
	const struct scope feature =
		header_feature(&reader->header, FEATURE_COMPRESSED);
	const uint64_t most = scope_num(&feature, "mmap_len"),
		       before = reader->block_bytes;
	const struct place place = { reader->input.name, reader->block_offset,
				     "COMPRESSED", "data", "record" };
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

/* Returns 0 if the blocks so far hold no further record. */
static int next_inner(struct reader *reader, struct record *record, bool last)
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

static int next_part(struct reader *reader, struct record *record)
{
	const int cut =
		reader->inflater.stream ? next_inner(reader, record, true) : 0;
	const char *path;
	int fd;

	if (cut || reader->part + 1 >= reader->nr_parts)
		return cut;
	path = reader->parts[++reader->part];
	fd = file_open_regular(path);
	if (fd < 0)
		return fail(reader->diag,
			    "%s: not a regular file that can be read", path);
	input_close(&reader->input);
	inflater_release(&reader->inflater);
	reader->inflated_at = 0;
	reader->derailed = false;
	reader->blocks_derailed = false;
	*record = (struct record){ FORM_PART,
				   .tail = string_value(strrchr(path, '/') + 1),
				   .part = reader->part };
	return input_open(&reader->input, fd, path, reader->diag) ? FAILURE : 1;
}

/* At the end of the window, at the end of the data, or off the rails. */
static int next_slowly(struct reader *reader, struct record *record)
{
	struct input *input = &reader->input;
	size_t len;

	if (input_want(input, RECORD_HEADER_BYTES, reader->diag))
		return FAILURE;
	if (!input_available(input))
		return next_part(reader, record);
	record->bytes = input_bytes(input);
	if (input_available(input) >= RECORD_HEADER_BYTES)
		record_load_header(record, reader->header.encoding.endian);
	if (input_want(input,
		       header_plausible(record) ? record->size.num : JUNK_BYTES,
		       reader->diag))
		return FAILURE;
	record->bytes = input_bytes(input);
	len = input_available(input);
	if (!reader->derailed && header_plausible(record) &&
	    record->size.num <= len) {
		input_consume(input, record->size.num);
		return accept_record(reader, record);
	}
	if (!reader->derailed)
		report_framing(reader, record, len);
	reader->derailed = true;
	input_consume(input, len);
	return junk(record, len);
}

int reader_next(struct reader *reader, struct record *record)
{
	struct input *input = &reader->input;

	record_start(record, NULL, 0, reader->part);
	if (reader->inflater.stream || reader->inflater.busy) {
		const int result = next_inner(reader, record, false);

		if (result)
			return result;
	}
	record->offset = input->offset;
	if (input_available(input) < RECORD_HEADER_BYTES || reader->derailed)
		return next_slowly(reader, record);
	record->bytes = input_bytes(input);
	record_load_header(record, reader->header.encoding.endian);
	if (!header_plausible(record) ||
	    record->size.num > input_available(input))
		return next_slowly(reader, record);
	input_consume(input, record->size.num);
	return accept_record(reader, record);
}

int reader_skip_to_end(struct reader *reader)
{
	struct record record;
	int result;

	while ((result = reader_next(reader, &record)) > 0)
		;
	return result;
}

int reader_next_decoded(struct reader *reader, struct record *record)
{
	const int result = reader_next(reader, record);

	return result > 0 && reader_decode(reader, record) ? FAILURE : result;
}
