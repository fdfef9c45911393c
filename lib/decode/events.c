/* The events of a file that is being read: adding, checking and naming them. */
#include <inttypes.h>

#include "decode/internal.h"
#include "decode/tracing_data.h"

static enum abi abi_of(const struct reader *reader, const struct value *attr)
{
	if (!(attr[ATTR_FLAGS].num & ATTR_FLAG_SAMPLE_ID_ALL))
		return ABI_LEGACY;
	if (reader->options.all_timed ||
	    attr[ATTR_BP_TYPE].num == ALL_TIMED_MARK)
		return ABI_ALL_TIMED;
	return ABI_SAMPLE_ID;
}

static struct place attr_place(const struct reader *reader, uint64_t at,
			       size_t row)
{
	return (struct place){ .file = reader->input.name,
			       .offset = at + attr_row_offset(row),
			       .subject = "attr",
			       .field = attr_fields[row].name };
}

static void note_what_is_new(struct reader *reader, const struct event *event,
			     uint64_t at)
{
	struct place place = attr_place(reader, at, ATTR_TAIL);

	if (event_attr(event, ATTR_TAIL) &&
	    reader_first_sight(reader, SEEN_ATTR_TAIL))
		diag_report(
			reader->diag, SEVERITY_NOTE, "attr-tail-unknown",
			&place,
			"the attr has fields beyond the %d bytes that are known; they are kept as bytes",
			ATTR_KNOWN_BYTES);
	for (size_t row = 0; row < ATTR_TAIL; row++) {
		const uint64_t bits = attr_unknown_bits(event->attr, row);

		if (!bits)
			continue;
		place = attr_place(reader, at, row);
		if (reader_first_sight(reader, SEEN_NEW_BITS + row))
			diag_report(
				reader->diag, SEVERITY_NOTE,
				"attr-bits-unknown", &place,
				"bits 0x%" PRIx64
				" are not known; their fields are kept as bytes",
				bits);
	}
}

/* A record's event is found by an id whose place only the first attr says. */
static void check_agreement(struct reader *reader, const struct value *attr,
			    uint64_t at)
{
	const uint64_t sample_type = attr[ATTR_SAMPLE_TYPE].num;
	const bool has_ids = reader->header.encoding.abi != ABI_LEGACY;
	struct place place = attr_place(reader, at, ATTR_FLAGS);

	if (!(attr[ATTR_FLAGS].num & ATTR_FLAG_SAMPLE_ID_ALL) == has_ids)
		diag_report(
			reader->diag, SEVERITY_FAULT,
			"attr-sample-id-all-mismatch", &place,
			"found sample_id_all %d, expected %d as in the first attr",
			!has_ids, has_ids);
	place = attr_place(reader, at, ATTR_SAMPLE_TYPE);
	if (sample_id_position(sample_type) != reader->sample_id_at ||
	    trailer_id_position(sample_type) != reader->trailer_id_at)
		diag_report(
			reader->diag, SEVERITY_FAULT,
			"attr-id-position-mismatch", &place,
			"found 0x%" PRIx64
			", expected the id where the first attr's 0x%" PRIx64
			" puts it",
			sample_type,
			reader->header.events[0]->shape.sample_type);
	else if (reader->sample_id_at < 0 &&
		 (sample_type | reader->header.events[0]->shape.sample_type))
		diag_report(
			reader->diag, SEVERITY_FAULT, "attr-id-missing", &place,
			"found 0x%" PRIx64
			", expected id or identifier, since there are several events",
			sample_type);
}

/* Decoding leaves alone what a sample lacks, so that gets perf's values here. */
static int prepare_sample(struct reader *reader, struct event *event)
{
	struct value *sample = arena_alloc(&reader->header.arena, SAMPLE_ROWS,
					   sizeof(*sample));

	if (!sample)
		return fail_memory(reader->diag);
	for (size_t row = 0; row < SAMPLE_ROWS; row++)
		sample[row].set = event->plan.offsets[row] &&
				  !field_is_computed(&sample_fields[row]);
	sample[SAMPLE_PID].num = UINT32_MAX;
	sample[SAMPLE_TID].num = UINT32_MAX;
	sample[SAMPLE_CPU].num = UINT32_MAX;
	sample[SAMPLE_PERIOD].num = event_attr(event, ATTR_SAMPLE_PERIOD);
	event->sample = sample;
	return 0;
}

static int await_name(struct reader *reader, struct event *event)
{
	const uint64_t config = event_attr(event, ATTR_CONFIG);

	if (event_attr(event, ATTR_TYPE) != EVENT_TRACEPOINT)
		return 0;
	event->same_config = table_find(&reader->tracepoints, config);
	if (!table_put(&reader->tracepoints, config, event))
		return fail_memory(reader->diag);
	return 0;
}

static void report_taken_id(struct reader *reader, const struct event *event,
			    const uint64_t *id, uint64_t ids_at)
{
	const struct place place = {
		.file = reader->input.name,
		.offset = ids_at + 8 * (uint64_t)(id - event->ids.ints),
		.subject = "attr",
		.field = "ids",
	};

	diag_report(reader->diag, SEVERITY_FAULT, "ids-duplicate", &place,
		    "found %" PRIu64
		    ", expected an id that event %zu does not have",
		    *id, header_event_of(&reader->header, *id)->index);
}

int read_event(struct reader *reader, const struct value *attr,
	       const struct value *ids, uint64_t at, uint64_t ids_at)
{
	struct header *header = &reader->header;
	struct event *event = header_add_event(header, reader->diag);
	const uint64_t *taken;

	if (!event)
		return fail_in(reader->diag, "%s", reader->name);
	event->attr_at = at;
	if (event->index) {
		check_agreement(reader, attr, at);
	} else {
		header->encoding.abi = abi_of(reader, attr);
		/* A file's header has stated it. */
		if (header->encoding.pipe)
			header->encoding.attr_size = (uint32_t)max_u64(
				attr[ATTR_SIZE].num, ATTR_MIN_BYTES);
		reader->sample_id_at =
			sample_id_position(attr[ATTR_SAMPLE_TYPE].num);
		reader->trailer_id_at =
			trailer_id_position(attr[ATTR_SAMPLE_TYPE].num);
	}
	if (header_load_event(header, event, attr, ids, reader->diag) ||
	    header_index_event(header, event, &taken, reader->diag))
		return fail_in(reader->diag, "%s", reader->name);
	if (taken)
		report_taken_id(reader, event, taken, ids_at);
	reader->event_changes++;
	note_what_is_new(reader, event, at);
	if (await_name(reader, event))
		return FAILURE;
	return prepare_sample(reader, event);
}

void name_event(struct reader *reader, struct event *event, const char *name)
{
	reader->event_changes += strcmp(event->name, name) != 0;
	event->name = name;
	event->unnamed = false;
}

/* As in perf, these old tables name tracepoints only. */
void name_events_by_type(struct reader *reader, uint64_t config,
			 const char *name)
{
	for (struct event *event = table_find(&reader->tracepoints, config);
	     event; event = event->same_config) {
		if (event->unnamed)
			name_event(reader, event, name);
	}
	table_remove(&reader->tracepoints, config);
}

int name_tracepoints(struct reader *reader, const struct decoder *feature)
{
	struct decoder decoder = *feature;
	struct tracing_data tracing;
	int result;

	decoder.cursor.at = 0;
	result = tracing_data_decode(&tracing, &decoder);
	if (result)
		return result;
	for (size_t i = 0; i < tracing.nr_formats; i++)
		name_events_by_type(reader, tracing.formats[i].id,
				    tracing.formats[i].name);
	return 0;
}
