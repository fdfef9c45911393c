/* A payload field by field, spelt as perf does when it cannot use a format. */
#include <inttypes.h>

#include "base/digits.h"
#include "trace/format.h"

static bool is_readable(const uint8_t *text, size_t len)
{
	for (size_t i = 0; i < len; i++) {
		if ((text[i] < ' ' || text[i] > '~') &&
		    !strchr("\t\n\r", text[i]))
			return false;
	}
	return true;
}

static void print_array(const struct trace_field *field,
			const struct cursor *bytes, struct sink *out)
{
	const uint8_t *start = bytes->bytes + bytes->at;
	const size_t len = strnlen((const char *)start, cursor_left(bytes));

	if (field->is_text && is_readable(start, len)) {
		sink_bytes(out, start, len);
		return;
	}
	sink_text(out, "ARRAY[");
	for (size_t i = 0; i < cursor_left(bytes); i++) {
		if (i)
			sink_text(out, ", ");
		sink_hex_bytes(out, start + i, 1);
	}
	sink_char(out, ']');
}

static void print_number(const struct trace_field *field, uint64_t value,
			 struct sink *out)
{
	const bool is_pointer = strchr(field->type, '*');

	if (field->is_signed && !is_pointer)
		sink_signed(out, (int64_t)trace_field_extend(field, value),
			    field->size == 2 ? 2 : 0);
	else if (is_pointer || strstr(field->type, "long"))
		sink_printf(out, "0x%" PRIx64, value);
	else
		sink_decimal(out, value, 0);
}

void format_print_plain(const struct event_format *format,
			const struct payload *payload, struct sink *out)
{
	/* Arrays that overlap must not multiply the output. */
	size_t unprinted = payload->len;

	for (size_t i = format->nr_common; i < format->nr_fields; i++) {
		const struct trace_field *field = &format->fields[i];
		struct cursor bytes;
		uint64_t value;

		sink_printf(out, " %s=", field->name);
		if (!field->is_array &&
		    format_number(format, field, payload, &value)) {
			print_number(field, value, out);
		} else if (format_bytes(format, field, payload, &bytes) &&
			   cursor_left(&bytes) <= unprinted) {
			unprinted -= cursor_left(&bytes);
			print_array(field, &bytes, out);
		} else {
			sink_char(out, '?');
		}
	}
}
