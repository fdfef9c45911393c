/* Header features, and the records that carry the header in a pipe. */
#include <inttypes.h>
#include <stdio.h>

#include "decode/rules.h"

#define SEEN_FEATURE BIT(42)

static void name_described_events(struct reader *reader)
{
	const struct header *header = &reader->header;
	const struct scope desc = header_feature(header, FEATURE_EVENT_DESC);
	const size_t count = scope_count(&desc, "events");

	for (size_t i = 0; i < count; i++) {
		const struct scope item = scope_item(&desc, "events", i);
		const struct value *ids = scope_find(&item, "ids");
		struct event *event =
			ids->num && ids->ints[0] ?
				header_event_of(header, ids->ints[0]) :
				NULL;

		if (!event && i < header->nr_events &&
		    !event_first_id(header->events[i]))
			event = header->events[i];
		if (event && *scope_text(&item, "name"))
			name_event(reader, event, scope_text(&item, "name"));
	}
}

int report_long_group(const struct reader *reader,
		      const struct decoder *decoder, uint64_t end)
{
	return decode_fault(decoder, "members-overflow", 0, "groups",
			    "found a group that ends at event %" PRIu64
			    ", expected at most %zu",
			    end, reader->header.nr_events);
}

static int check_feature(struct reader *reader, const struct decoder *decoder,
			 uint64_t number)
{
	const struct scope scope = header_feature(&reader->header, number);

	if (reader->header.features[number].form == &hiperf_cmdline)
		is_hiperfs_habit(reader, HIPERF_ONE_ARGUMENT, &decoder->place);
	if (number == FEATURE_NRCPUS && !scope_num(&scope, "available") &&
	    is_hiperfs_habit(reader, HIPERF_NO_AVAILABLE_CPUS, &decoder->place))
		return 0;
	if (number == FEATURE_NRCPUS &&
	    scope_num(&scope, "online") > scope_num(&scope, "available"))
		return decode_fault(decoder, "online-overflow", 4, "online",
				    "found %" PRIu64
				    ", expected at most %" PRIu64,
				    scope_num(&scope, "online"),
				    scope_num(&scope, "available"));
	for (size_t i = 0;
	     number == FEATURE_GROUP_DESC && !reader->header.encoding.pipe &&
	     i < scope_count(&scope, "groups");
	     i++) {
		const struct scope group = scope_item(&scope, "groups", i);
		const uint64_t end = scope_num(&group, "leader") +
				     scope_num(&group, "members");

		if (end > reader->header.nr_events)
			return report_long_group(reader, decoder, end);
	}
	return 0;
}

static int apply_feature(struct reader *reader, const struct decoder *decoder,
			 uint64_t number)
{
	struct header *header = &reader->header;
	const struct scope scope = header_feature(header, number);

	if (number == FEATURE_NRCPUS)
		header->shape.nr_cpus = scope_num(&scope, "available");
	if (number == FEATURE_EVENT_DESC)
		name_described_events(reader);
	if (number == FEATURE_TRACING_DATA)
		return name_tracepoints(reader, decoder);
	return check_feature(reader, decoder, number);
}

int read_feature(struct reader *reader, struct decoder *decoder,
		 uint64_t number)
{
	const char *name = feature_type_of(number)->name;
	struct feature *feature = &reader->header.features[number];
	struct decoder named = *decoder;
	struct scope scope;
	char prefix[48];
	int result = 0;

	if (header_add_feature(&reader->header, number, reader->diag))
		return FAILURE;
	reader->feature_at[number] = decoder->place.offset;
	feature->form = form_of_feature(reader, &decoder->cursor, number);
	scope = header_feature(&reader->header, number);
	named.place.category = "feature";
	named.place.subject = name;
	named.prefix = prefix;
	snprintf(prefix, sizeof(prefix), "features.%s",
		 name ? name : "unknown");
	if (!name && reader_first_sight(reader, SEEN_FEATURE + number))
		diag_report(reader->diag, SEVERITY_NOTE, "feature-unknown",
			    &(struct place){ decoder->place.file,
					     decoder->place.offset, "feature" },
			    "feature %" PRIu64
			    " is not known; it is kept as bytes",
			    number);
	if (recorder_of_feature(number) != RECORDER_PERF)
		return read_recorders_feature(reader, &named, number);
	/* perf leaves a feature empty when it has nothing to say. */
	if (cursor_left(&named.cursor))
		result = decode_scope(&named, &scope);
	else
		feature->values = NULL;
	feature->tail = decode_rest(&named);
	if (!result && feature->values)
		result = apply_feature(reader, &named, number);
	if (!result && under_perfs_rules(reader))
		result = apply_feature_rules(reader, number);
	if (result)
		*feature = (struct feature){ 0 };
	return result;
}

bool is_end_mark(uint64_t number, size_t len)
{
	return !len && number != FEATURE_BRANCH_STACK && number != FEATURE_STAT;
}

int absorb_feature(struct reader *reader, uint64_t number,
		   const struct value *data, uint64_t offset)
{
	const uint8_t *copy =
		arena_copy(&reader->header.arena, data->bytes, data->num);
	struct decoder decoder =
		reader_decoder(reader, copy, data->num, offset);

	if (!copy)
		return fail_memory(reader->diag);
	if (number >= FEATURE_NUMBERS || is_end_mark(number, data->num))
		return 0;
	return read_feature(reader, &decoder, number);
}

static int absorb_build_id(struct reader *reader, const struct record *record)
{
	struct header *header = &reader->header;
	const uint8_t *copy =
		arena_copy(&header->arena, record->bytes, record->size.num);
	struct decoder decoder =
		reader_decoder(reader, copy, record->size.num, record->offset);
	struct scope list, entry;

	if (!header->features[FEATURE_BUILD_ID].values &&
	    header_add_feature(header, FEATURE_BUILD_ID, reader->diag))
		return FAILURE;
	list = header_feature(header, FEATURE_BUILD_ID);
	list.values->items =
		arena_grow(&header->arena, list.values->items, list.values->num,
			   BUILD_ID_ENTRY_ROWS * sizeof(struct value));
	if (!copy || !list.values->items)
		return fail_memory(reader->diag);
	entry = scope_enter(&list, 0, list.values->num++);
	decoder.observer = NULL;
	if (decode_scope(&decoder, &entry))
		return FAILURE;
	scope_set(&entry, "record_type", 0);
	return 0;
}

static int absorb_name(struct reader *reader, const struct record *record)
{
	struct header *header = &reader->header;
	const char *name =
		arena_strdup(&header->arena, record_text(record, "name"));
	const uint64_t id = record_num(record, "id");
	struct event *event = header->nr_events == 1 ||
					      (header->nr_events && !id) ?
				      header->events[0] :
				      header_event_of(header, id);

	if (!name)
		return fail_memory(reader->diag);
	if (record->type == RECORD_EVENT_TYPE)
		name_events_by_type(reader, record_num(record, "config"), name);
	else if (event && *name)
		name_event(reader, event, name);
	return 0;
}

int absorb_record(struct reader *reader, const struct record *record)
{
	const struct scope body = record_scope(record);
	const uint64_t body_at = record->offset + RECORD_HEADER_BYTES;

	switch (record->type) {
	case RECORD_ATTR:
		return read_event(reader, scope_find(&body, "attr")->items,
				  scope_find(&body, "ids"), body_at,
				  record->offset + record->size.num -
					  8 * scope_num(&body, "ids"));
	case RECORD_FEATURE:
		return absorb_feature(reader, scope_num(&body, "feature"),
				      scope_find(&body, "data"),
				      record->offset + FEATURE_DATA_AT);
	case RECORD_TRACING_DATA:
		return absorb_feature(reader, FEATURE_TRACING_DATA,
				      record_payload(record),
				      record->offset + record->size.num);
	case RECORD_BUILD_ID:
		return absorb_build_id(reader, record);
	case RECORD_EVENT_TYPE:
		return absorb_name(reader, record);
	case RECORD_EVENT_UPDATE:
		return scope_num(&body, "kind") == UPDATE_NAME ?
			       absorb_name(reader, record) :
			       0;
	default:
		return 0;
	}
}
