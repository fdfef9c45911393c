/* From one record's bytes to its event, its time and its values. */
#include <inttypes.h>
#include <stdio.h>

#include "decode/rules.h"

struct place reader_place(const struct reader *reader,
			  const struct record *record, const char *field,
			  size_t at)
{
	return (struct place){
		.file = reader->nr_parts ? reader->parts[record->part] :
					   reader->name,
		.offset = record->offset + (record->inner ? 0 : at),
		.category = "record",
		.subject = record_type_known(record->type) ?
				   record_type_of(record->type)->name :
				   NULL,
		.field = field,
		.compressed = record->inner,
	};
}

struct decoder record_decoder(struct reader *reader,
			      const struct record *record)
{
	return (struct decoder){
		.cursor = { .bytes = record->bytes,
			    .at = RECORD_HEADER_BYTES,
			    .end = record->size.num,
			    .big = reader->header.encoding.endian },
		.encoding = &reader->header.encoding,
		.arena = &reader->arena,
		.diag = reader->diag,
		.place = reader_place(reader, record, NULL, 0),
	};
}

static int no_event(struct reader *reader, const struct record *record,
		    size_t at)
{
	struct decoder decoder = record_decoder(reader, record);

	if (reader->lost_attr)
		return MALFORMED;
	/* A file needs no attr for perf's own records, as in perf sched stats. */
	if (!reader->header.nr_events && !reader->header.encoding.pipe) {
		reader->lost_attr = true;
		return report_no_attrs(reader);
	}
	if (!reader->header.nr_events && reader->diag->faults)
		return MALFORMED;
	if (!reader->header.nr_events)
		return decode_fault(
			&decoder, "before-attr", 0, "type",
			"found no event yet, expected an ATTR record first");
	if (!at)
		return decode_fault(&decoder, "short", RECORD_SIZE_AT, "size",
				    "found %" PRIu64
				    ", expected room for an id",
				    record->size.num);
	return decode_fault(&decoder, "id-unknown", at, "id",
			    "found %" PRIu64 ", expected the id of an event",
			    load_uint(record->bytes + at, 8,
				      decoder.cursor.big));
}

static int find_event(struct reader *reader, struct record *record)
{
	const struct header *header = &reader->header;
	const bool is_sample = record->type == RECORD_SAMPLE;
	const int position = is_sample ? reader->sample_id_at :
					 reader->trailer_id_at;
	size_t words, at;
	uint64_t id;

	if (!header->nr_events)
		return no_event(reader, record, 0);
	record->event = header->events[0];
	if ((header->nr_events == 1 && !reader->lost_attr) || position < 0 ||
	    (!is_sample && header->encoding.abi != ABI_SAMPLE_ID) ||
	    hiperf_omits_trailer(reader, record))
		return 0;
	words = (size_t)(record->size.num - RECORD_HEADER_BYTES) / 8;
	if ((size_t)position + is_sample > words)
		return no_event(reader, record, 0);
	at = is_sample ? RECORD_HEADER_BYTES + 8 * (size_t)position :
			 record->size.num - 8 * (size_t)position;
	id = load_uint(record->bytes + at, 8, header->encoding.endian);
	/* What perf makes up for running tasks has id 0. */
	if (id)
		record->event = header_event_of(header, id);
	return record->event ? 0 : no_event(reader, record, at);
}

static void keep_tail(struct decoder *decoder, struct record *record)
{
	const size_t at = decoder->cursor.at;
	size_t usual = 0;

	if (at % 8 && !record_type_of(record->type)->unpadded)
		usual = 8 - at % 8;
	record->tail = decode_rest(decoder);
	record->tail.set = record->tail.num != usual ||
			   !all_zero(record->tail.bytes, usual);
}

static int decode_trailer(struct decoder *decoder, struct record *record)
{
	const struct scope scope = record_trailer_scope(record);
	const size_t len = record->event->plan.trailer_bytes;
	struct decoder trailer = *decoder;
	char prefix[48];

	if (len > cursor_left(&decoder->cursor))
		return decode_fault(
			decoder, "short", RECORD_SIZE_AT, "size",
			"found %" PRIu64
			", expected room for a trailer of %zu bytes",
			record->size.num, len);
	decoder->cursor.end -= len;
	trailer.cursor.at = decoder->cursor.end;
	if (decoder->observer) {
		snprintf(prefix, sizeof(prefix), "%s.sample_id",
			 decoder->prefix);
		trailer.prefix = prefix;
	}
	return decode_scope(&trailer, &scope);
}

/* Reads what the ABI adds to a kernel record, and leaves the body. */
static int decode_abi_fields(struct reader *reader, struct decoder *decoder,
			     struct record *record)
{
	const struct scope timed = { .layout = &timed_layout,
				     .values = &reader->trailer[TRAILER_TIME],
				     .shape = &record->event->shape };
	const uint32_t abi = reader->header.encoding.abi;

	record->trailer = memset(reader->trailer, 0, sizeof(reader->trailer));
	if (hiperf_omits_trailer(reader, record)) {
		record->omits_trailer = true;
		is_hiperfs_habit(reader, HIPERF_NO_TRAILER, &decoder->place);
		return 0;
	}
	if (abi == ABI_ALL_TIMED && record_type_of(record->type)->all_timed)
		return decode_scope(decoder, &timed);
	return abi == ABI_SAMPLE_ID ? decode_trailer(decoder, record) : 0;
}

static int check_stack(const struct decoder *decoder,
		       const struct value *sample)
{
	const struct value *stack = &sample[SAMPLE_STACK];

	if (!stack->num || sample[SAMPLE_STACK_DYN_SIZE].num <= stack->num)
		return 0;
	return decode_fault(
		decoder, "dyn-size-overflow",
		(size_t)(stack->bytes + stack->num - decoder->cursor.bytes),
		"dyn_size", "found %" PRIu64 ", expected at most %" PRIu64,
		sample[SAMPLE_STACK_DYN_SIZE].num, stack->num);
}

static inline int decode_sample_row(struct decoder *decoder,
				    const struct scope *sample, size_t row)
{
	struct value *value = &sample->values[row];

	if (row == SAMPLE_BRANCH_HW_IDX)
		value->omitted = lacks_hw_idx(decoder, sample);
	if (field_present(&sample_fields[row], sample))
		return decode_field(decoder, sample, row);
	*value = (struct value){ .omitted = value->omitted };
	return 0;
}

static int decode_body(struct decoder *decoder, const struct record *record)
{
	const struct scope body = record_scope(record);
	int result = 0;

	if (record->type == RECORD_MMAP2)
		body.values[MMAP2_PROT_ROW].omitted =
			lacks_prot(&decoder->cursor, record->misc);
	if (record->type != RECORD_SAMPLE)
		return decode_scope(decoder, &body);
	for (size_t row = 0; row < SAMPLE_ROWS && !result; row++)
		result = decode_sample_row(decoder, &body, row);
	return result;
}

/* By the table itself, without the event's plan. */
static int walk_record(struct reader *reader, struct decoder *decoder,
		       struct record *record)
{
	int result = 0;

	arena_reset(&reader->arena);
	record->body = arena_alloc(&reader->arena,
				   record_type_of(record->type)->layout.count,
				   sizeof(struct value));
	if (!record->body)
		return fail_memory(reader->diag);
	if (type_takes_trailer(record->type))
		result = decode_abi_fields(reader, decoder, record);
	if (!result)
		result = decode_body(decoder, record);
	if (result)
		return result;
	keep_tail(decoder, record);
	if (record->type != RECORD_SAMPLE)
		return 0;
	return check_stack(decoder, record->body);
}

static int decode_sample_rest(struct reader *reader, struct record *record,
			      bool skim)
{
	const struct plan *plan = &record->event->plan;
	const struct scope scope = record_scope(record);
	struct decoder decoder = record_decoder(reader, record);

	arena_reset(&reader->arena);
	decoder.skim = skim;
	decoder.cursor.at = plan->fixed_bytes;
	for (size_t i = 0; i < plan->nr_rest; i++) {
		const int result =
			decode_sample_row(&decoder, &scope, plan->rest[i]);
		if (result)
			return result;
	}
	keep_tail(&decoder, record);
	return check_stack(&decoder, record->body);
}

/* Whether the fixed part, and any callchain after it, are all the record. */
static inline bool fits_plan(const struct record *record, bool big)
{
	const struct plan *plan = &record->event->plan;
	const uint64_t left = record->size.num - plan->fixed_bytes;

	if (!plan_ends_in_callchain(plan))
		return !plan->nr_rest && !left;
	return left % 8 == 0 &&
	       left / 8 == load_uint(record->bytes +
					     plan->offsets[SAMPLE_CALLCHAIN_NR],
				     8, big);
}

static inline void load_sample(struct reader *reader,
			       const struct record *record, bool big,
			       bool with_callchain)
{
	const struct plan *plan = &record->event->plan;
	const uint8_t *from = record->bytes + plan->fixed_bytes;
	uint64_t *chain = reader->callchain;
	size_t depth;

	plan_load(plan, record->bytes, big, record->body);
	if (!with_callchain)
		return;
	depth = record->body[SAMPLE_CALLCHAIN_NR].num;
	for (size_t i = 0; i < depth; i++)
		chain[i] = load_uint(from + 8 * i, 8, big);
	record->body[SAMPLE_CALLCHAIN] =
		(struct value){ .num = depth, .ints = chain, .set = true };
}

static int decode_sample(struct reader *reader, struct record *record,
			 bool skim)
{
	const bool big = reader->header.encoding.endian,
		   fits = fits_plan(record, big);
	const bool with_callchain = fits && record->event->plan.nr_rest;

	record->body = record->event->sample;
	/* Two copies, each with the byte order as a constant. */
	if (big)
		load_sample(reader, record, true, with_callchain);
	else
		load_sample(reader, record, false, with_callchain);
	return fits ? 0 : decode_sample_rest(reader, record, skim);
}

int reader_decode(struct reader *reader, struct record *record)
{
	struct decoder decoder;

	if (record->body || record->form != FORM_RECORD)
		return 0;
	if (record->type == RECORD_SAMPLE)
		return decode_sample(reader, record, false);
	decoder = record_decoder(reader, record);
	return walk_record(reader, &decoder, record);
}

static int parse_slowly(struct reader *reader, struct record *record)
{
	struct decoder decoder = record_decoder(reader, record);
	char prefix[32];
	int result;

	if (reader->options.observer && !reader->part) {
		struct value values[HEADER_ROWS] = { 0 };
		const struct scope header = { .layout = &record_header_layout,
					      .values = values,
					      .shape = &reader->header.shape };

		snprintf(prefix, sizeof(prefix), "records[%" PRIu64 "]",
			 reader->index);
		decoder.prefix = prefix;
		decoder.observer = reader->options.observer;
		decoder.cursor.at = 0;
		if (decode_scope(&decoder, &header))
			return FAILURE;
	}
	result = walk_record(reader, &decoder, record);
	if (result)
		return result;
	if (record->type == RECORD_SAMPLE) {
		record->time = record->body[SAMPLE_TIME].num;
		/* So that absent fields get the plan's values. */
		record->body = NULL;
	} else if (record->trailer) {
		record->time = record->trailer[TRAILER_TIME].num;
	}
	return 0;
}

int parse_record(struct reader *reader, struct record *record)
{
	const bool is_sample = record->type == RECORD_SAMPLE;
	const struct plan *plan;
	int result;

	if (record->type == RECORD_TRACING_DATA)
		recognise_old_tracing_data(record,
					   reader->header.encoding.endian);
	if ((is_sample || type_takes_trailer(record->type)) &&
	    find_event(reader, record))
		return MALFORMED;
	plan = is_sample ? &record->event->plan : NULL;
	if (!plan || record->size.num < plan->fixed_bytes ||
	    reader->options.observer)
		return parse_slowly(reader, record);
	if (plan->offsets[SAMPLE_TIME])
		record->time =
			load_uint(record->bytes + plan->offsets[SAMPLE_TIME], 8,
				  reader->header.encoding.endian);
	if (fits_plan(record, reader->header.encoding.endian))
		return 0;
	result = decode_sample(reader, record, true);
	if (!result && under_perfs_rules(reader))
		apply_sample_rules(reader, record);
	record->body = NULL;
	return result;
}
