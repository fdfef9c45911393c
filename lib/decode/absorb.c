/* The records that add to the header, as those of a pipe do. */
#include "decode/internal.h"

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
	struct event *event = header_event_of(header, id);

	if (header->nr_events == 1 || (header->nr_events && !id))
		event = header->events[0];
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
		if (scope_num(&body, "kind") != UPDATE_NAME)
			return 0;
		return absorb_name(reader, record);
	default:
		return 0;
	}
}
