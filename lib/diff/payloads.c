/* Two tracepoint payloads by their fields, each in its own byte order. */
#include <inttypes.h>
#include <stdio.h>

#include "diff/changes.h"

#define MOST_TEXT_BYTES 4096

/* One field of one payload. */
struct part {
	const struct trace_field *field;
	struct cursor bytes;
	/* The size of each of its numbers. */
	size_t width;
};

static bool find_part(struct part *part, const struct event_format *format,
		      size_t index, const struct payload *payload)
{
	const struct trace_field *field = &format->fields[index];

	part->field = field;
	part->width = field->is_array ? field->width : field->size;
	if (!format_is_number_width(part->width))
		part->width = 1;
	return format_bytes(format, field, payload, &part->bytes);
}

static bool find_parts(struct part parts[SIDES],
		       const struct event_format *const layouts[SIDES],
		       size_t index, const struct payload payloads[SIDES])
{
	return find_part(&parts[0], layouts[0], index, &payloads[0]) &&
	       find_part(&parts[1], layouts[1], index, &payloads[1]) &&
	       !strcmp(parts[0].field->name, parts[1].field->name);
}

static bool is_string(const struct part *part)
{
	return part->field->is_text && strstr(part->field->type, "char") &&
	       !strstr(part->field->type, "unsigned") &&
	       cursor_left(&part->bytes) < MOST_TEXT_BYTES;
}

static void compare_strings(struct changes *changes,
			    const struct part parts[SIDES])
{
	char texts[SIDES][MOST_TEXT_BYTES];

	for (size_t side = 0; side < SIDES; side++) {
		const struct cursor *bytes = &parts[side].bytes;

		memcpy(texts[side], bytes->bytes + bytes->at,
		       cursor_left(bytes));
		texts[side][cursor_left(bytes)] = '\0';
	}
	compare_texts(changes, parts->field->name,
		      (const char *[]){ texts[0], texts[1] });
}

static bool next_number(struct part *part, uint64_t *number)
{
	const uint64_t most = width_max(part->width);

	*number = 0;
	if (!cursor_uint(&part->bytes, part->width, number))
		return false;
	if (part->field->is_signed && *number > most / 2)
		*number |= ~most;
	return true;
}

static void print_number(struct sink *out, const struct trace_field *field,
			 uint64_t number)
{
	if (strchr(field->type, '*'))
		sink_printf(out, "0x%" PRIx64, number);
	else if (field->is_signed)
		sink_printf(out, "%" PRId64, (int64_t)number);
	else
		sink_printf(out, "%" PRIu64, number);
}

/* Arrays can overlap, so only the first element that differs is shown. */
static void compare_numbers(struct changes *changes, struct part parts[SIDES])
{
	char path[FIELD_PATH_BYTES];
	uint64_t numbers[SIDES];
	bool present[SIDES];
	size_t index = 0;

	for (;; index++) {
		present[0] = next_number(&parts[0], &numbers[0]);
		present[1] = next_number(&parts[1], &numbers[1]);
		if (!present[0] && !present[1])
			return;
		if (present[0] != present[1] || numbers[0] != numbers[1])
			break;
	}
	snprintf(path, sizeof(path), "%.100s[%zu]", parts->field->name, index);
	if (!change_start(changes, index || parts->field->is_array ?
					   path :
					   parts->field->name))
		return;
	for (size_t side = 0; side < SIDES; side++) {
		if (present[side])
			print_number(changes->out, parts[side].field,
				     numbers[side]);
		else
			sink_text(changes->out, NO_VALUE);
		change_next(changes, side);
	}
}

bool compare_payloads(struct changes *changes,
		      const struct event_format *const layouts[SIDES],
		      const struct payload payloads[SIDES])
{
	struct part parts[SIDES];

	if (!layouts[0] || !layouts[1] || !layouts[0]->nr_fields ||
	    layouts[0]->nr_fields != layouts[1]->nr_fields)
		return false;
	for (size_t i = 0; i < layouts[0]->nr_fields; i++) {
		if (!find_parts(parts, layouts, i, payloads))
			return false;
		if (is_string(&parts[0]) && is_string(&parts[1]))
			compare_strings(changes, parts);
		else
			compare_numbers(changes, parts);
	}
	return true;
}
