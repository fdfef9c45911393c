/* A tracepoint's raw bytes as the "fields" that give them again. */
#include <inttypes.h>

#include "describe/describe.h"
#include "yaml/limits.h"

/* The payload follows a u32, and is padded with it to eight bytes. */
#define SIZE_BYTES 4

static void describe_number(struct describer *describer, struct node *parent,
			    const char *key, const struct trace_field *field,
			    uint64_t value)
{
	struct trace_field element = *field;

	element.size = field->width;
	if (field->is_signed)
		sink_printf(&describer->text, "%" PRId64,
			    (int64_t)trace_field_extend(&element, value));
	else if (value > UINT32_MAX || strchr(field->type, '*'))
		sink_printf(&describer->text, "0x%" PRIx64, value);
	else
		sink_printf(&describer->text, "%" PRIu64, value);
	describe_text(describer, parent, key, NODE_LITERAL);
}

/* What these leave out or get wrong shows when the payload is filled again. */
static void describe_array(struct describer *describer, struct node *map,
			   const struct trace_field *field,
			   struct cursor *bytes)
{
	struct node *list;
	uint64_t value;

	if (field->is_text) {
		const char *text = cursor_string(bytes);

		if (text && utf8_valid(text))
			describe_as(describer, map, field->name, NODE_STRING,
				    text);
		return;
	}
	if (!format_is_number_width(field->width))
		return;
	list = describe_as(describer, map, field->name, NODE_LIST, "");
	while (cursor_uint(bytes, field->width, &value))
		describe_number(describer, list, NULL, field, value);
}

static void describe_value(struct describer *describer, struct node *map,
			   const struct filling *filling, size_t index,
			   const struct payload *payload)
{
	const struct event_format *format = filling->plan->format;
	const struct trace_field *field = &format->fields[index];
	struct cursor bytes;
	uint64_t value;

	/* A key can be written only once. */
	if (format_find(format, field->name, strlen(field->name)) != field)
		return;
	if (field->is_array) {
		if (format_bytes(format, field, payload, &bytes))
			describe_array(describer, map, field, &bytes);
		return;
	}
	if (!format_number(format, field, payload, &value) ||
	    (index < format->nr_common &&
	     value == payload_preset(filling, index)))
		return;
	if (value_names_write(&filling->plan->names, field, value,
			      &describer->text))
		describe_text(describer, map, field->name, NODE_STRING);
	else
		describe_number(describer, map, field->name, field, value);
}

static bool fills_again(struct filling *filling, const struct node *fields,
			const struct payload *payload)
{
	struct sink *raw = &filling->raw;

	if (payload_fill(filling, fields))
		return false;
	sink_fill(raw, 0,
		  align_up(SIZE_BYTES + raw->len, 8) - SIZE_BYTES - raw->len);
	return !raw->error && raw->len == payload->len &&
	       !memcmp(raw->data, payload->bytes, payload->len);
}

/* The entry for the payload, unless its size had to be stated too. */
static struct node *raw_entry(struct node *map)
{
	if (!map || node_get(map, "raw.size"))
		return NULL;
	for (struct node *entry = map->first; entry; entry = entry->next) {
		if (!strcmp(entry->key, "raw"))
			return entry;
	}
	return NULL;
}

void describe_payload(struct describer *describer, struct node *map,
		      struct payload_plans *plans, const struct record *sample)
{
	const struct payload payload = {
		.id = event_attr(sample->event, ATTR_CONFIG),
		.bytes = sample->body[SAMPLE_RAW].bytes,
		.len = sample->body[SAMPLE_RAW].num,
	};
	struct diag ignored = { 0 };
	struct filling filling = { .sample = sample,
				   .arena = &describer->arena,
				   .diag = &ignored };
	struct node *entry = raw_entry(map), *fields;
	struct payload_plan *plan;

	/* gen has a tid for the presets even if the sample stores none. */
	if (!entry || !(sample->event->shape.sample_type & HAS_TID) ||
	    event_attr(sample->event, ATTR_TYPE) != EVENT_TRACEPOINT)
		return;
	if (payload_plans_find(plans, payload.id, &plan, &ignored)) {
		describer->failed = true;
		return;
	}
	if (!plan || !payload_fixed_size(plan->format) ||
	    plan->format->nr_fields > LIMIT_YAML_KEYS)
		return;
	filling.plan = plan;
	fields = describe_root(describer, NODE_MAP);
	for (size_t i = 0; i < plan->format->nr_fields; i++)
		describe_value(describer, fields, &filling, i, &payload);
	if (!describer->failed && fills_again(&filling, fields, &payload)) {
		fields->key = "fields";
		fields->next = entry->next;
		*entry = *fields;
	}
	describer->failed |= ignored.cause || filling.raw.error;
	sink_release(&filling.raw);
}
