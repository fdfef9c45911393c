/* A tracepoint sample's raw bytes, from values by field name. */
#include <inttypes.h>

#include "scenario/player.h"

static int put_number(struct player *player, const struct node *node,
		      size_t width, uint8_t *to)
{
	uint64_t value;

	if ((width != 1 && width != 2 && width != 4 && width != 8) ||
	    !parse_signed(node->text, width, &value))
		return fail_expected(player->diag, node,
				     "a number that fits %zu bytes", width);
	store_uint(to, width, player->tracing.big, value);
	return 0;
}

static int put_list(struct player *player, const struct trace_field *field,
		    const struct node *list, uint8_t *to)
{
	for (const struct node *item = list->first; item;
	     item = item->next, to += field->width) {
		if (put_number(player, item, field->width, to))
			return FAILURE;
	}
	return 0;
}

/* Appends the value, and stores its place and length in the field. */
static int put_dynamic(struct player *player, const struct trace_field *field,
		       const struct node *node, struct sink *raw)
{
	const size_t start = raw->len;
	size_t len = node->count * field->width, place = start;

	if (node_is_scalar(node))
		len = strlen(node->text) + 1;
	else if (node->kind != NODE_LIST)
		return fail_expected(player->diag, node, "text or a list");
	if (field->is_relative)
		place -= field->offset + field->size;
	store_uint(raw->data + field->offset, 4, player->tracing.big,
		   len << 16 | place);
	sink_fill(raw, 0, len);
	if (sink_flush(raw, player->diag))
		return FAILURE;
	if (node->kind == NODE_LIST)
		return put_list(player, field, node, raw->data + start);
	memcpy(raw->data + start, node->text, len);
	return 0;
}

static int put_field(struct player *player, const struct trace_field *field,
		     const struct node *node, struct sink *raw)
{
	uint8_t *to = raw->data + field->offset;
	const size_t len = strlen(node->text) + 1;

	if (field->is_dynamic && field->size == 4)
		return put_dynamic(player, field, node, raw);
	if (field->is_text && node->kind != NODE_LIST) {
		if (!node_is_scalar(node) || len > field->size)
			return fail_expected(player->diag, node,
					     "text of fewer than %zu bytes",
					     field->size);
		memcpy(to, node->text, len);
		return 0;
	}
	if (!field->is_array ||
	    (field->width == field->size && node->kind != NODE_LIST))
		return put_number(player, node, field->size, to);
	if (node->kind != NODE_LIST || node->count * field->width > field->size)
		return fail_expected(player->diag, node,
				     "a list that fits %zu bytes", field->size);
	return put_list(player, field, node, to);
}

static int put_fields(struct player *player, const struct node *fields,
		      const struct record *sample, struct sink *raw)
{
	const uint64_t id = event_attr(sample->event, ATTR_CONFIG);
	struct trace_field field;
	struct nearest nearest;
	struct keys keys;

	keys_init(&keys, fields);
	for (size_t i = 0;
	     tracepoint_field(&player->tracepoints, id, i, &field); i++) {
		const struct node *node = keys_take(&keys, field.name);

		if (node && put_field(player, &field, node, raw))
			return FAILURE;
		if (!node && field.size == 2 &&
		    !strcmp(field.name, "common_type"))
			store_uint(raw->data + field.offset, 2,
				   player->tracing.big, id);
		if (!node && field.size == 4 &&
		    (!strcmp(field.name, "common_pid") ||
		     !strcmp(field.name, "pid")))
			store_uint(raw->data + field.offset, 4,
				   player->tracing.big,
				   sample->body[SAMPLE_TID].num);
	}
	if (!keys_left(&keys))
		return 0;
	nearest = (struct nearest){ keys_left(&keys)->key };
	for (size_t i = 0;
	     tracepoint_field(&player->tracepoints, id, i, &field); i++)
		nearest_offer(&nearest, field.name);
	return fail_unknown(player->diag, &keys_left(&keys)->key_mark, "key",
			    &nearest);
}

int build_payload(struct player *player, const struct node *fields,
		  const struct record *sample)
{
	const struct event *event = sample->event;
	struct value *value = &sample->body[SAMPLE_RAW];
	const bool wanted = event_attr(event, ATTR_TYPE) == EVENT_TRACEPOINT &&
			    (event->shape.sample_type & HAS_RAW) && !value->set;
	const struct event_format *format = tracepoint_format_of(
		&player->tracepoints, event_attr(event, ATTR_CONFIG));
	struct sink raw = { 0 };
	uint64_t size = 0;
	int result;

	if (wanted && format && format->problem && fields)
		return fail_at(player->diag, &fields->key_mark,
			       "'fields' cannot fill this tracepoint: %s",
			       format->problem);
	for (size_t i = 0; wanted && format && i < format->nr_fields; i++)
		size = max_u64(size, format->fields[i].offset +
					     format->fields[i].size);
	if (!size && fields)
		return fail_at(
			player->diag, &fields->key_mark,
			"'fields' needs a tracepoint event with a format and with raw in its sample_type, and no 'raw' key");
	if (!size)
		return 0;
	sink_fill(&raw, 0, size);
	result = sink_flush(&raw, player->diag) ||
				 node_expect_map(fields, NULL, player->diag) ?
			 FAILURE :
			 put_fields(player, fields, sample, &raw);
	if (!result) {
		*value = (struct value){
			raw.len,
			.bytes = arena_copy(&player->arena, raw.data, raw.len)
		};
		result = value->bytes ? 0 : fail_memory(player->diag);
	}
	sink_release(&raw);
	return result;
}
