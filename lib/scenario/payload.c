#include "scenario/payload.h"

#include "scenario/functions.h"
#include "scenario/keys.h"

static int put_number(const struct filling *filling, const struct node *node,
		      size_t width, uint8_t *to)
{
	uint64_t value;

	if (!format_is_number_width(width) ||
	    !parse_signed(node->text, width, &value))
		return fail_expected(filling->diag, node,
				     "a number that fits %zu bytes", width);
	store_uint(to, width, filling->plan->format->big, value);
	return 0;
}

/* Returns 1 with the address of a function, or 0 if the field holds none. */
static int read_address(const struct filling *filling,
			const struct trace_field *field,
			const struct node *node, uint64_t *value)
{
	if (!filling->world ||
	    field->size != filling->plan->format->long_size || field->is_signed)
		return 0;
	return address_of_symbol(
		filling->world, node,
		(uint32_t)filling->sample->body[SAMPLE_PID].num, filling->arena,
		value, filling->diag);
}

/* Takes a number, the names that the format prints, or a function. */
static int put_value(const struct filling *filling,
		     const struct trace_field *field, const struct node *node,
		     uint8_t *to)
{
	const struct payload_plan *plan = filling->plan;
	struct nearest nearest = { .word = node->text };
	uint64_t value;
	bool truth;
	int found;

	if (!node_is_scalar(node) || !format_is_number_width(field->size) ||
	    parse_signed(node->text, sizeof(value), &value))
		return put_number(filling, node, field->size, to);
	found = value_names_read(&plan->names, field, node->text, &value);
	if (!strcmp(field->type, "bool") && parse_bool(node->text, &truth)) {
		value = truth;
		found = 1;
	}
	if (!found)
		value_names_offer(&plan->names, field, &nearest);
	if (nearest.best)
		return fail_expected(
			filling->diag, node,
			"a number, or names as they are printed; the nearest is '%.200s'",
			nearest.best);
	if (!found)
		found = read_address(filling, field, node, &value);
	if (found < 0)
		return FAILURE;
	if (!found)
		return put_number(filling, node, field->size, to);
	store_uint(to, field->size, filling->plan->format->big, value);
	return 0;
}

static int put_list(const struct filling *filling,
		    const struct trace_field *field, const struct node *list,
		    uint8_t *to)
{
	for (const struct node *item = list->first; item;
	     item = item->next, to += field->width) {
		if (put_number(filling, item, field->width, to))
			return FAILURE;
	}
	return 0;
}

/* Appends the value, and stores its place and length in the field. */
static int put_dynamic(const struct filling *filling,
		       const struct trace_field *field, const struct node *node,
		       struct sink *raw)
{
	const size_t start = raw->len;
	size_t len = node->count * field->width, place = start;

	if (node_is_scalar(node))
		len = strlen(node->text) + 1;
	else if (node->kind != NODE_LIST)
		return fail_expected(filling->diag, node, "text or a list");
	if (field->is_relative)
		place -= field->offset + field->size;
	store_uint(raw->data + field->offset, 4, filling->plan->format->big,
		   len << 16 | place);
	sink_fill(raw, 0, len);
	if (sink_flush(raw, filling->diag))
		return FAILURE;
	if (node->kind == NODE_LIST)
		return put_list(filling, field, node, raw->data + start);
	memcpy(raw->data + start, node->text, len);
	return 0;
}

static int put_field(struct filling *filling, const struct trace_field *field,
		     const struct node *node)
{
	struct sink *raw = &filling->raw;
	uint8_t *to = raw->data + field->offset;
	const size_t len = strlen(node->text) + 1;

	if (field->is_dynamic && field->size == 4)
		return put_dynamic(filling, field, node, raw);
	if (field->is_text && node->kind != NODE_LIST) {
		if (!node_is_scalar(node) || len > field->size)
			return fail_expected(filling->diag, node,
					     "text of fewer than %zu bytes",
					     field->size);
		memcpy(to, node->text, len);
		return 0;
	}
	if (!field->is_array ||
	    (field->width == field->size && node->kind != NODE_LIST))
		return put_value(filling, field, node, to);
	if (node->kind != NODE_LIST || node->count * field->width > field->size)
		return fail_expected(filling->diag, node,
				     "a list that fits %zu bytes", field->size);
	return put_list(filling, field, node, to);
}

uint64_t payload_preset(const struct filling *filling, size_t index)
{
	const struct payload_plan *plan = filling->plan;
	const struct trace_field *field = &plan->format->fields[index];
	const struct record *sample = filling->sample;
	struct field_preset preset = { 0 };

	if (plan->presets && index >= plan->format->nr_common)
		preset = plan->presets[index - plan->format->nr_common];
	if (preset.kind == PRESET_TID)
		return sample->body[SAMPLE_TID].num;
	if (preset.kind == PRESET_CPU)
		return sample->body[SAMPLE_CPU].num;
	if (preset.number)
		return preset.number;
	if (field->size == 2 && !strcmp(field->name, "common_type"))
		return event_attr(sample->event, ATTR_CONFIG);
	if (field->size == 4 &&
	    (!strcmp(field->name, "common_pid") || !strcmp(field->name, "pid")))
		return sample->body[SAMPLE_TID].num;
	return 0;
}

/* For the field at @index, of which the sample says nothing. */
static int put_preset(struct filling *filling, size_t index)
{
	static const struct node no_text = { .kind = NODE_STRING, .text = "" };
	const struct event_format *format = filling->plan->format;
	const struct trace_field *field = &format->fields[index];
	const uint64_t value = payload_preset(filling, index);

	if (filling->plan->presets && field->is_dynamic)
		return put_field(filling, field, &no_text);
	if (value)
		store_uint(filling->raw.data + field->offset, field->size,
			   format->big, value);
	return 0;
}

size_t payload_fixed_size(const struct event_format *format)
{
	size_t size = 0;

	for (size_t i = 0; i < format->nr_fields; i++)
		size = (size_t)max_u64(size, format->fields[i].offset +
						     format->fields[i].size);
	return size;
}

int payload_fill(struct filling *filling, const struct node *fields)
{
	const struct event_format *format = filling->plan->format;
	struct diag *diag = filling->diag;
	struct nearest nearest;
	struct keys keys;

	sink_fill(&filling->raw, 0, payload_fixed_size(format));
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
	nearest = (struct nearest){ .word = keys_left(&keys)->key };
	for (size_t i = 0; i < format->nr_fields; i++)
		nearest_offer(&nearest, format->fields[i].name);
	return fail_unknown(diag, &keys_left(&keys)->key_mark, "key", &nearest);
}
