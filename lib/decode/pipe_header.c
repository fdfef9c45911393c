/* A pipe's header: the leading records that a writer would make from one. */
#include "decode/internal.h"

static bool is_usual_feature(const struct reader *reader,
			     const struct scope *body, struct section *section)
{
	const uint64_t number = scope_num(body, "feature");

	*section =
		(struct section){ .kind = SECTION_FEATURES, .number = number };
	if (is_end_mark(number, scope_count(body, "data")))
		section->kind = SECTION_END_MARK;
	return feature_goes_in_record(number) &&
	       !header_has(&reader->header, number);
}

/* One that only repeats what EVENT_DESC has said. */
static bool is_usual_name(const struct reader *reader, const struct scope *body,
			  struct section *section)
{
	const struct event *event =
		header_event_of(&reader->header, scope_num(body, "id"));
	const struct value *name = scope_find(body, "name");

	if (!event || !name || name->has_room ||
	    !header_has(&reader->header, FEATURE_EVENT_DESC))
		return false;
	*section = (struct section){ .kind = SECTION_NAMES,
				     .number = event->index };
	return scope_num(body, "id") &&
	       scope_num(body, "id") == event_first_id(event) && name->num &&
	       name->num == strlen(event->name) &&
	       !strcmp(value_text(name), event->name);
}

static bool may_lead(const struct record *record)
{
	if (record->size.num < RECORD_HEADER_BYTES)
		return false;
	if (record->type == RECORD_FEATURE ||
	    record->type == RECORD_EVENT_UPDATE)
		return !record->misc;
	return record->type == RECORD_ATTR;
}

/* Returns 1 if the next record belongs to the header, without taking it. */
static int peek_leading(struct reader *reader, struct section *section)
{
	struct diag quiet = diag_quiet(reader->diag);
	struct value values[LAYOUT_MAX_FIELDS] = { 0 };
	struct record next = { .body = values };
	struct input *input = &reader->input;
	struct decoder decoder;
	struct scope body;
	int result;

	if (input_want(input, RECORD_HEADER_BYTES, reader->diag))
		return FAILURE;
	if (input_available(input) < RECORD_HEADER_BYTES)
		return 0;
	next.bytes = input_bytes(input);
	record_load_header(&next, reader->header.encoding.endian);
	*section = (struct section){ .kind = SECTION_ATTRS,
				     .number = reader->header.nr_events };
	if (!may_lead(&next))
		return 0;
	if (input_want(input, next.size.num, reader->diag))
		return FAILURE;
	if (input_available(input) < next.size.num)
		return 0;
	next.bytes = input_bytes(input);
	decoder = record_decoder(reader, &next);
	decoder.diag = &quiet;
	body = record_scope(&next);
	result = decode_scope(&decoder, &body);
	if (result == FAILURE)
		return fail_memory(reader->diag);
	if (result)
		return 0;
	if (next.type == RECORD_ATTR)
		return 1;
	if (next.type == RECORD_FEATURE)
		return is_usual_feature(reader, &body, section);
	return is_usual_name(reader, &body, section);
}

int read_pipe_header(struct reader *reader)
{
	struct claim claim = { 0 };
	struct record record;
	int result;

	while ((result = peek_leading(reader, &claim.section)) > 0) {
		if (reader_next(reader, &record) < 0 ||
		    add_claim(reader, &claim))
			return FAILURE;
		if (record.type == RECORD_ATTR)
			reader->header.events[claim.section.number]->misc =
				record.misc;
		reader->leading[record.type]++;
	}
	return result;
}
