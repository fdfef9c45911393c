#include "trace/tracepoints.h"

#include <ctype.h>
#include <event-parse.h>
#include <limits.h>
#include <stdio.h>

#include "base/cursor.h"
#include "base/text.h"

/* "field:TYPE NAME;", then its offset, size and perhaps sign. */
static bool is_field_line(const char *line)
{
	int end = 0;

	sscanf(line,
	       "\tfield:%*[][A-Za-z0-9_ *()+-];\toffset:%*5[0-9];\tsize:%*5[0-9];%n",
	       &end);
	return end &&
	       (line[end] == '\n' || has_prefix(line + end, "\tsigned:0;\n") ||
		has_prefix(line + end, "\tsigned:1;\n"));
}

/* libtraceevent trusts its input, so it gets no text that shows damage. */
static bool looks_like_a_format(const char *text)
{
	const char *print = strstr(text, "\nprint fmt: \"");
	bool quoted = false;
	int depth = 0;

	if (!print || !has_prefix(text, "name: ") ||
	    !strstr(text, "\nformat:\n"))
		return false;
	for (const char *at = text; *at && depth >= 0; at++) {
		if (!isprint((unsigned char)*at) && *at != '\n' && *at != '\t')
			return false;
		if (at < print && has_prefix(at, "\n\t") &&
		    !is_field_line(at + 1))
			return false;
		if (*at == '\\' && at[1])
			at++;
		else if (*at == '"')
			quoted = !quoted;
		else if (!quoted)
			depth += (strchr("([{", *at) != NULL) -
				 (strchr(")]}", *at) != NULL);
	}
	return !quoted && !depth;
}

int tracepoints_load(struct tracepoints *tracepoints,
		     const struct tracing_data *tracing, struct diag *diag)
{
	struct tep_handle *tep = tep_alloc();

	tracepoints_release(tracepoints);
	if (!tep)
		return fail_memory(diag);
	tracepoints->tep = tep;
	tep_set_file_bigendian(tep, tracing->big ? TEP_BIG_ENDIAN :
						   TEP_LITTLE_ENDIAN);
	tep_set_long_size(tep, tracing->long_size);
	/* A format that does not parse leaves its samples with no text. */
	for (size_t i = 0; i < tracing->nr_formats; i++) {
		const struct tracepoint_format *format = &tracing->formats[i];

		if (looks_like_a_format(format->text))
			tep_parse_event(tep, format->text, strlen(format->text),
					format->system);
	}
	return 0;
}

void tracepoints_release(struct tracepoints *tracepoints)
{
	if (tracepoints->tep)
		tep_free(tracepoints->tep);
	tracepoints->tep = NULL;
}

static struct tep_event *find_event(const struct tracepoints *tracepoints,
				    uint64_t id)
{
	return tracepoints->tep && id <= INT_MAX ?
		       tep_find_event(tracepoints->tep, (int)id) :
		       NULL;
}

static const char *element_type(const struct tep_format_field *field)
{
	const char *space = strchr(field->type, ' ');

	field->type[strcspn(field->type, "[")] = '\0';
	if (space && field->flags & TEP_FIELD_IS_DYNAMIC)
		return space + 1;
	return field->type;
}

bool tracepoint_field(const struct tracepoints *tracepoints, uint64_t id,
		      size_t index, struct trace_field *field)
{
	const struct tep_event *event = find_event(tracepoints, id);
	const size_t nr_common = event ? (size_t)event->format.nr_common : 0;
	const struct tep_format_field *found = NULL;

	if (event)
		found = index < nr_common ? event->format.common_fields :
					    event->format.fields;
	for (index -= index < nr_common ? 0 : nr_common; found && index;
	     index--)
		found = found->next;
	if (!found)
		return false;
	*field = (struct trace_field){
		.name = found->name,
		.type = element_type(found),
		.offset = (uint16_t)found->offset,
		.size = (uint16_t)found->size,
		.width = (uint16_t)(found->arraylen ?
					    (unsigned int)found->size /
						    found->arraylen :
					    (unsigned int)found->size),
		.is_text = found->flags & TEP_FIELD_IS_STRING,
		.is_dynamic = found->flags & TEP_FIELD_IS_DYNAMIC,
		.is_relative = found->flags & TEP_FIELD_IS_RELATIVE,
		.is_array = found->flags &
			    (TEP_FIELD_IS_ARRAY | TEP_FIELD_IS_DYNAMIC),
		.is_signed = found->flags & TEP_FIELD_IS_SIGNED,
	};
	return true;
}

/* libtraceevent trusts the payload, so check it first. */
static bool field_fits(const struct tep_format_field *field,
		       const struct payload *payload, bool big)
{
	const uint64_t end = (uint64_t)(unsigned int)field->offset +
			     (unsigned int)field->size;
	uint64_t place, start;

	if (end > payload->len)
		return false;
	if (!(field->flags & TEP_FIELD_IS_DYNAMIC))
		return true;
	if (field->size != 4)
		return false;
	place = load_uint(payload->bytes + field->offset, 4, big);
	start = (place & 0xffff) +
		(field->flags & TEP_FIELD_IS_RELATIVE ? end : 0);
	return start + (place >> 16) <= payload->len;
}

static bool payload_fits(const struct tep_event *event,
			 const struct payload *payload)
{
	const struct tep_format_field *const lists[] = {
		event->format.common_fields, event->format.fields
	};

	for (size_t i = 0; i < ARRAY_SIZE(lists); i++) {
		for (const struct tep_format_field *field = lists[i]; field;
		     field = field->next) {
			if (!field_fits(field, payload,
					tep_is_file_bigendian(event->tep)))
				return false;
		}
	}
	return true;
}

bool tracepoint_print(const struct tracepoints *tracepoints,
		      const struct payload *payload, struct sink *out)
{
	const struct tep_event *event = find_event(tracepoints, payload->id);
	struct tep_record record = { .size = (int)payload->len };
	struct trace_seq text;
	struct sink copy = { 0 };

	if (!event || !payload_fits(event, payload) || payload->len < 2)
		return false;
	/* Zeros after the copy end any string. The event is chosen by its id. */
	sink_bytes(&copy, payload->bytes, payload->len);
	sink_fill(&copy, 0, 8);
	if (copy.error) {
		out->error = copy.error;
	} else {
		store_uint(copy.data, 2, tep_is_file_bigendian(event->tep),
			   payload->id);
		record.data = copy.data;
		trace_seq_init(&text);
		tep_print_event(tracepoints->tep, &text, &record, "%s",
				TEP_PRINT_INFO);
		trace_seq_terminate(&text);
		if (text.buffer)
			sink_name(out, text.buffer, 0);
		trace_seq_destroy(&text);
	}
	sink_release(&copy);
	return true;
}

uint64_t tracepoint_number(const struct tracepoints *tracepoints,
			   const struct payload *payload, const char *name)
{
	struct tep_event *event = find_event(tracepoints, payload->id);
	struct tep_format_field *field =
		event ? tep_find_any_field(event, name) : NULL;
	unsigned long long value = 0;

	if (field && payload_fits(event, payload))
		tep_read_number_field(field, payload->bytes, &value);
	return value;
}
