/* A tracepoint sample's raw bytes, from values by field name. */
#include <inttypes.h>

#include "scenario/functions.h"
#include "scenario/player.h"

/* One payload that is being filled. */
struct filling {
	struct player *player;
	const struct record *sample;
	const struct event_format *format;
	struct payload_plan *plan;
	struct sink raw;
};

static bool is_number_width(size_t width)
{
	return width == 1 || width == 2 || width == 4 || width == 8;
}

static int put_number(struct player *player, const struct node *node,
		      size_t width, uint8_t *to)
{
	uint64_t value;

	if (!is_number_width(width) || !parse_signed(node->text, width, &value))
		return fail_expected(player->diag, node,
				     "a number that fits %zu bytes", width);
	store_uint(to, width, player->tracing.big, value);
	return 0;
}

/* Returns 1 with the address of a function, or 0 if the field holds none. */
static int read_address(const struct filling *filling,
			const struct trace_field *field,
			const struct node *node, uint64_t *value)
{
	struct player *player = filling->player;

	if (field->size != filling->format->long_size || field->is_signed)
		return 0;
	return address_of_symbol(
		&player->world, node,
		(uint32_t)filling->sample->body[SAMPLE_PID].num, &player->arena,
		value, player->diag);
}

/* Takes a number, the names that the format prints, or a function. */
static int put_value(const struct filling *filling,
		     const struct trace_field *field, const struct node *node,
		     uint8_t *to)
{
	struct player *player = filling->player;
	struct payload_plan *plan = filling->plan;
	struct nearest nearest = { .word = node->text };
	uint64_t value;
	bool truth;
	int found;

	if (!node_is_scalar(node) || !is_number_width(field->size) ||
	    parse_signed(node->text, sizeof(value), &value))
		return put_number(player, node, field->size, to);
	if (!plan->has_names &&
	    !value_names_collect(&plan->names, filling->format,
				 &player->header.arena))
		return fail_memory(player->diag);
	plan->has_names = true;
	found = value_names_read(&plan->names, field, node->text, &value);
	if (!strcmp(field->type, "bool") && parse_bool(node->text, &truth)) {
		value = truth;
		found = 1;
	}
	if (!found)
		value_names_offer(&plan->names, field, &nearest);
	if (nearest.best)
		return fail_expected(
			player->diag, node,
			"a number, or names as they are printed; the nearest is '%.200s'",
			nearest.best);
	if (!found)
		found = read_address(filling, field, node, &value);
	if (found < 0)
		return FAILURE;
	if (!found)
		return put_number(player, node, field->size, to);
	store_uint(to, field->size, player->tracing.big, value);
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

static int put_field(struct filling *filling, const struct trace_field *field,
		     const struct node *node)
{
	struct player *player = filling->player;
	struct sink *raw = &filling->raw;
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
		return put_value(filling, field, node, to);
	if (node->kind != NODE_LIST || node->count * field->width > field->size)
		return fail_expected(player->diag, node,
				     "a list that fits %zu bytes", field->size);
	return put_list(player, field, node, to);
}

static uint64_t number_of_preset(const struct field_preset *preset,
				 const struct record *sample)
{
	if (preset->kind == PRESET_TID)
		return sample->body[SAMPLE_TID].num;
	if (preset->kind == PRESET_CPU)
		return sample->body[SAMPLE_CPU].num;
	return preset->number;
}

/* For the field at @index, of which the sample says nothing. */
static int put_preset(struct filling *filling, size_t index)
{
	static const struct node no_text = { .kind = NODE_STRING, .text = "" };
	const struct event_format *format = filling->format;
	const struct trace_field *field = &format->fields[index];
	const struct record *sample = filling->sample;
	struct field_preset preset = { 0 };

	if (filling->plan->presets && index >= format->nr_common) {
		if (field->is_dynamic)
			return put_field(filling, field, &no_text);
		preset = filling->plan->presets[index - format->nr_common];
	}
	if (field->size == 2 && !strcmp(field->name, "common_type"))
		preset.number = event_attr(sample->event, ATTR_CONFIG);
	if (field->size == 4 && !preset.kind && !preset.number &&
	    (!strcmp(field->name, "common_pid") || !strcmp(field->name, "pid")))
		preset.kind = PRESET_TID;
	if (preset.kind || preset.number)
		store_uint(filling->raw.data + field->offset, field->size,
			   format->big, number_of_preset(&preset, sample));
	return 0;
}

static int put_fields(struct filling *filling, const struct node *fields)
{
	const struct event_format *format = filling->format;
	struct diag *diag = filling->player->diag;
	struct nearest nearest;
	struct keys keys;

	if (sink_flush(&filling->raw, diag) ||
	    node_expect_map(fields, NULL, diag))
		return FAILURE;
	keys_init(&keys, fields);
	for (size_t i = 0; i < format->nr_fields; i++) {
		const struct trace_field *field = &format->fields[i];
		const struct node *node = keys_take(&keys, field->name);

		if (node ? put_field(filling, field, node) :
			   put_preset(filling, i))
			return FAILURE;
	}
	if (!keys_left(&keys))
		return 0;
	nearest = (struct nearest){ keys_left(&keys)->key };
	for (size_t i = 0; i < format->nr_fields; i++)
		nearest_offer(&nearest, format->fields[i].name);
	return fail_unknown(diag, &keys_left(&keys)->key_mark, "key", &nearest);
}

static int refuse_fields(struct player *player, const struct node *fields,
			 const struct event *event)
{
	if (event->name && event_attr(event, ATTR_TYPE) != EVENT_TRACEPOINT &&
	    check_tracepoint_known(player, event->name, &fields->key_mark))
		return FAILURE;
	return fail_at(
		player->diag, &fields->key_mark,
		"'fields' needs a tracepoint event with a format and with raw in its sample_type, and no 'raw' key");
}

static int fill_payload(struct filling *filling, const struct node *fields,
			uint64_t size)
{
	struct player *player = filling->player;
	struct value *value = &filling->sample->body[SAMPLE_RAW];
	struct sink *raw = &filling->raw;

	sink_fill(raw, 0, size);
	if (put_fields(filling, fields))
		return FAILURE;
	*value = (struct value){ raw->len,
				 .bytes = arena_copy(&player->arena, raw->data,
						     raw->len) };
	return value->bytes ? 0 : fail_memory(player->diag);
}

int build_payload(struct player *player, const struct node *fields,
		  const struct record *sample)
{
	const struct event *event = sample->event;
	const bool wanted = event_attr(event, ATTR_TYPE) == EVENT_TRACEPOINT &&
			    (event->shape.sample_type & HAS_RAW) &&
			    !sample->body[SAMPLE_RAW].set;
	const uint64_t id = event_attr(event, ATTR_CONFIG);
	const struct event_format *format =
		tracepoint_format_of(&player->tracepoints, id);
	struct filling filling = { .player = player,
				   .sample = sample,
				   .format = format,
				   .plan = table_find(&player->payload_plans,
						      id) };
	uint64_t size = 0;
	int result;

	if (wanted && format && format->problem && fields)
		return fail_at(player->diag, &fields->key_mark,
			       "'fields' cannot fill this tracepoint: %s",
			       format->problem);
	for (size_t i = 0; wanted && format && i < format->nr_fields; i++)
		size = max_u64(size, format->fields[i].offset +
					     format->fields[i].size);
	if (!size)
		return fields ? refuse_fields(player, fields, event) : 0;
	result = fill_payload(&filling, fields, size);
	sink_release(&filling.raw);
	return result;
}
