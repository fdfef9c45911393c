/* A pipe has no sections: records carry what they would hold. */
#include <inttypes.h>

#include "encode/internal.h"

#define MOST_FEATURE_BYTES (RECORD_MAX_BYTES - FEATURE_DATA_AT)

static int write_carrier(struct writer *writer, uint32_t type, uint64_t misc,
			 struct value *body)
{
	const struct record record = { .type = type,
				       .misc = (uint16_t)misc,
				       .body = body };

	return write_plain_record(writer, &record);
}

static int write_attr(struct writer *writer, const struct event *event)
{
	struct value attr[ATTR_ROWS];
	struct value body[] = { { .items = attr }, event->ids };

	header_stored_attr(writer->header, event, &writer->encoder.encoding,
			   attr);
	return write_carrier(writer, RECORD_ATTR, event->misc, body);
}

static int write_feature(struct writer *writer, uint64_t number)
{
	const struct sink *bytes = &writer->encoder.bytes;
	struct value body[] = { { number }, { 0 } };

	if (!feature_goes_in_record(number))
		return 0;
	if (writer_encode_feature(writer, number))
		return FAILURE;
	if (bytes->len > MOST_FEATURE_BYTES) {
		diag_remark(
			writer->encoder.diag,
			"warning: feature %" PRIu64
			" has %zu bytes, too many for a pipe's record, and is left out",
			number, bytes->len);
		return 0;
	}
	body[1].num = bytes->len;
	body[1].bytes = arena_copy(&writer->arena, bytes->data, bytes->len);
	if (!body[1].bytes)
		return fail_memory(writer->encoder.diag);
	return write_carrier(writer, RECORD_FEATURE, 0, body);
}

static int write_name(struct writer *writer, const struct event *event)
{
	struct value body[LAYOUT_MAX_FIELDS] = { 0 };
	const struct record update = { .type = RECORD_EVENT_UPDATE,
				       .body = body };
	const struct scope scope = record_scope(&update);

	if (!header_has(writer->header, FEATURE_EVENT_DESC) ||
	    !event_first_id(event) || !*event->name)
		return 0;
	scope_set(&scope, "kind", UPDATE_NAME);
	scope_set(&scope, "id", event_first_id(event));
	scope_set_text(&scope, "name", event->name);
	return write_plain_record(writer, &update);
}

int write_pipe_section(struct writer *writer, enum section_kind kind,
		       uint64_t number)
{
	struct value end_mark[] = { { number }, { 0 } };

	if (kind == SECTION_ATTRS)
		return write_attr(writer, writer->header->events[number]);
	if (kind == SECTION_NAMES)
		return write_name(writer, writer->header->events[number]);
	if (kind == SECTION_FEATURES)
		return write_feature(writer, number);
	if (kind == SECTION_END_MARK)
		return write_carrier(writer, RECORD_FEATURE, 0, end_mark);
	return 0;
}

static int write_tracing_data(struct writer *writer, const struct value *data)
{
	const size_t len = align_up(data->num, 8);
	uint8_t *padded = arena_alloc(&writer->arena, len, 1);
	struct value body[] = { { 0 }, { len, .bytes = padded } };

	if (!padded)
		return fail_memory(writer->encoder.diag);
	if (data->num)
		memcpy(padded, data->bytes, data->num);
	return write_carrier(writer, RECORD_TRACING_DATA, 0, body);
}

int write_pipe_carriers(struct writer *writer)
{
	const struct header *header = writer->header;
	const struct scope tracing =
		header_feature(header, FEATURE_TRACING_DATA);
	const struct scope build_ids = header_feature(header, FEATURE_BUILD_ID);
	const struct value *types = header->event_types.values;

	for (size_t i = 0; types && i < types->num; i++) {
		if (write_carrier(writer, RECORD_EVENT_TYPE, 0,
				  types->items + i * EVENT_TYPE_ROWS))
			return FAILURE;
	}
	if (tracing.values && write_tracing_data(writer, tracing.values))
		return FAILURE;
	for (size_t i = 0; i < scope_count(&build_ids, "files"); i++) {
		const struct scope entry = scope_item(&build_ids, "files", i);

		if (write_carrier(writer, RECORD_BUILD_ID,
				  scope_num(&entry, "misc"),
				  entry.values + HEADER_ROWS))
			return FAILURE;
	}
	return 0;
}
