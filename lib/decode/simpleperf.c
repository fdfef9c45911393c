/* simpleperf's event names, late ids, tracing data and split records. */
#include <inttypes.h>

#include "base/text.h"
#include "decode/internal.h"
#include "layout/limits.h"

#define TRACING_DATA_AT (RECORD_HEADER_BYTES + 4)
/* This event's config holds options, so it is known by its type alone. */
#define ETM_NAME "cs-etm"
#define ANY_CONFIG UINT64_MAX

static uint64_t event_key(uint64_t type, uint64_t config)
{
	return mix64(config) + type;
}

/* Cuts the last field off a line such as "cpu-cycles,0,0". */
static bool take_last_number(char *line, uint64_t *number)
{
	char *comma = strrchr(line, ',');

	if (!comma)
		return false;
	*comma = '\0';
	return parse_unsigned(comma + 1, number);
}

static bool index_names(struct table *names, char *lines)
{
	for (char *line; (line = strsep(&lines, "\n"));) {
		uint64_t type, config;

		if (!take_last_number(line, &config) ||
		    !take_last_number(line, &type) || !*line)
			continue;
		if (!strcmp(line, ETM_NAME))
			config = ANY_CONFIG;
		if (!table_put(names, event_key(type, config), line))
			return false;
	}
	return true;
}

static const char *modifier_of(const struct event *event)
{
	const bool no_user = event_flag(event, ATTR_FLAG_EXCLUDE_USER);

	if (no_user == event_flag(event, ATTR_FLAG_EXCLUDE_KERNEL))
		return "";
	return no_user ? ":k" : ":u";
}

static bool name_from(struct reader *reader, struct event *event,
		      const struct table *names)
{
	const uint64_t type = event_attr(event, ATTR_TYPE);
	const char *name = table_find(
		names, event_key(type, event_attr(event, ATTR_CONFIG)));

	if (!name)
		name = table_find(names, event_key(type, ANY_CONFIG));
	if (!name || !event->unnamed)
		return true;
	name = arena_printf(&reader->header.arena, "%.255s%s", name,
			    modifier_of(event));
	if (name)
		name_event(reader, event, name);
	return name;
}

static const char *meta_info(const struct header *header, const char *key)
{
	const struct scope info = header_feature(header, SIMPLEPERF_META_INFO);

	for (size_t i = 0; i < scope_count(&info, "entries"); i++) {
		const struct scope entry = scope_item(&info, "entries", i);

		if (!strcmp(scope_text(&entry, "key"), key))
			return scope_text(&entry, "value");
	}
	return "";
}

int name_simpleperf_events(struct reader *reader)
{
	struct header *header = &reader->header;
	char *lines = arena_strdup(&header->arena,
				   meta_info(header, "event_type_info"));
	struct table names = { 0 };
	bool done = lines && index_names(&names, lines);

	for (size_t i = 0; done && i < header->nr_events; i++)
		done = name_from(reader, header->events[i], &names);
	table_release(&names);
	return done ? 0 : fail_memory(reader->diag);
}

void recognise_old_tracing_data(struct record *record, bool big)
{
	const size_t magic_bytes = strlen(TRACING_MAGIC_TEXT);

	if (record->size.num >= TRACING_DATA_AT + magic_bytes &&
	    !memcmp(record->bytes + TRACING_DATA_AT, TRACING_MAGIC_TEXT,
		    magic_bytes) &&
	    load_uint(record->bytes + RECORD_HEADER_BYTES, 4, big) <=
		    record->size.num - TRACING_DATA_AT)
		record->type = SIMPLEPERF_OLD_TRACING_DATA;
}

/* These are of counters that were opened when a CPU came online. */
static int add_ids(struct reader *reader, const struct record *record)
{
	const struct scope body = record_scope(record);
	struct header *header = &reader->header;

	for (size_t i = 0; i < scope_count(&body, "ids"); i++) {
		const struct scope entry = scope_item(&body, "ids", i);
		const uint64_t index = scope_num(&entry, "attr");

		if (index >= header->nr_events) {
			const struct place place =
				reader_place(reader, record, "ids", 0);

			return fault(reader->diag,
				     "simpleperf-event-id-attr-unknown", &place,
				     "found attr %" PRIu64
				     ", expected one below %zu",
				     index, header->nr_events);
		}
		if (header->ids.count >= LIMIT_IDS)
			return fail(
				reader->diag,
				"%s: more than %d event ids, which is the limit",
				reader->name, LIMIT_IDS);
		if (!table_put(&header->ids, scope_num(&entry, "id"),
			       header->events[index]))
			return fail_memory(reader->diag);
	}
	return 0;
}

static int absorb(struct reader *reader, const struct record *record)
{
	const struct scope body = record_scope(record);

	if (record->type == SIMPLEPERF_EVENT_ID)
		return add_ids(reader, record);
	if (!type_holds_tracing_data(record->type))
		return 0;
	return absorb_feature(reader, FEATURE_TRACING_DATA,
			      scope_find(&body, "data"),
			      record->offset + TRACING_DATA_AT);
}

static struct place place_of_pieces(const struct reader *reader,
				    const char *field)
{
	return (struct place){
		.file = reader->input.name,
		.offset = reader->recorder.pieces.offset,
		.category = "record",
		.subject = record_type_of(SIMPLEPERF_SPLIT)->name,
		.field = field,
	};
}

void abandon_pieces(struct reader *reader)
{
	struct pieces *pieces = &reader->recorder.pieces;
	const struct place place = place_of_pieces(reader, "type");

	if (pieces->is_open)
		diag_report(
			reader->diag, SEVERITY_FAULT,
			"simpleperf-split-unended", &place,
			"found %zu bytes of a record, expected SIMPLEPERF_SPLIT_END after them",
			pieces->bytes.len);
	pieces->is_open = false;
}

static int add_piece(struct reader *reader, const struct record *record)
{
	struct pieces *pieces = &reader->recorder.pieces;

	if (!pieces->is_open) {
		pieces->bytes.len = 0;
		pieces->offset = record->offset;
		pieces->is_open = true;
	}
	sink_bytes(&pieces->bytes, record->bytes + RECORD_HEADER_BYTES,
		   record->size.num - RECORD_HEADER_BYTES);
	if (pieces->bytes.len > LIMIT_SPLIT_BYTES)
		return fail(
			reader->diag,
			"%s: a split record of more than %d MiB, which is the limit",
			reader->input.name, (int)(LIMIT_SPLIT_BYTES / MIB));
	return sink_flush(&pieces->bytes, reader->diag);
}

/* Makes an undecoded record of the pieces, in the place of @end. */
static struct record whole_record(const struct reader *reader,
				  const struct record *end)
{
	const struct pieces *pieces = &reader->recorder.pieces;
	struct record whole = { .bytes = pieces->bytes.data,
				.offset = pieces->offset,
				.part = end->part,
				.inner = end->inner };

	if (pieces->bytes.len < RECORD_HEADER_BYTES)
		return whole;
	record_load_header(&whole, reader->header.encoding.endian);
	/* The upper half of the size is where misc would be. */
	whole.size.num |= (uint64_t)whole.misc << 16;
	whole.misc = 0;
	return whole;
}

static int end_pieces(struct reader *reader, const struct record *end)
{
	struct pieces *pieces = &reader->recorder.pieces;
	struct record whole = whole_record(reader, end);
	struct place place = place_of_pieces(reader, "data");
	int result;

	if (!pieces->is_open) {
		place = reader_place(reader, end, "type", 0);
		return fault(reader->diag, "simpleperf-split-missing", &place,
			     "found the end, expected pieces before it");
	}
	pieces->is_open = false;
	if (!type_can_be_split(whole.type))
		return fault(reader->diag, "simpleperf-split-type-invalid",
			     &place,
			     "found a record of type %" PRIu32
			     " in the pieces, expected one of simpleperf's own",
			     whole.type);
	if (whole.size.num != pieces->bytes.len)
		return fault(reader->diag, "simpleperf-split-size-mismatch",
			     &place,
			     "found a record of %" PRIu64
			     " bytes, expected the %zu that the pieces hold",
			     whole.size.num, pieces->bytes.len);
	result = reader_decode(reader, &whole);
	pieces->is_whole = !result;
	return result ? result : absorb(reader, &whole);
}

int follow_simpleperf(struct reader *reader, const struct record *record)
{
	struct pieces *pieces = &reader->recorder.pieces;
	const bool may_come_between = record_is_piece(record) ||
				      record_is_block(record);

	if (pieces->is_open &&
	    (!may_come_between || reader->index != pieces->next_index))
		abandon_pieces(reader);
	pieces->next_index = reader->index + 1;
	pieces->is_whole = false;
	if (record->type == SIMPLEPERF_SPLIT)
		return add_piece(reader, record);
	if (record->type == SIMPLEPERF_SPLIT_END)
		return end_pieces(reader, record);
	return absorb(reader, record);
}

int reader_join(struct reader *reader, struct record *record)
{
	if (!record_is_piece(record))
		return 1;
	if (!reader->recorder.pieces.is_whole)
		return 0;
	*record = whole_record(reader, record);
	return reader_decode(reader, record) ? FAILURE : 1;
}
