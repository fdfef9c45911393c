/* The fprintf format: perf's words where it has some, and else the fields. */
#include <inttypes.h>

#include "layout/spelling.h"
#include "print/print.h"

/* Longer runs of bytes show only their length. */
#define MOST_BYTES_SHOWN 64

static void print_fields(struct sink *out, const struct scope *scope,
			 size_t first, const struct field *skip,
			 const char *gap);

void print_item(struct sink *out, const struct scope *scope, size_t row,
		size_t index)
{
	const struct field *field = &scope->layout->fields[row];
	struct scope item;

	if (field->kind == F_INTS) {
		spell_number(out, field, scope->values[row].ints[index]);
		return;
	}
	item = scope_enter(scope, row, index);
	sink_char(out, '{');
	print_fields(out, &item, 0, NULL, "");
	sink_char(out, '}');
}

static void print_items(struct sink *out, const struct scope *scope, size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *value = &scope->values[row];
	const bool is_list = field->kind == F_INTS || field->kind == F_LIST;

	sink_text(out, is_list ? "[" : "");
	for (size_t i = 0; i < value->num; i++) {
		sink_text(out, i ? " " : "");
		print_item(out, scope, row, i);
	}
	sink_text(out, is_list ? "]" : "");
}

static void print_bytes(struct sink *out, const struct value *value)
{
	if (value->num > MOST_BYTES_SHOWN || !value->bytes)
		sink_printf(out, "<%" PRIu64 " bytes>", value->num);
	else
		sink_hex_bytes(out, value->bytes, value->num);
}

void print_value(struct sink *out, const struct scope *scope, size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *value = &scope->values[row];

	if (field_has_flags(field))
		spell_flags(out, field->flags, NULL, value->num);
	else if (field_is_integer(field))
		spell_number(out, field, value->num);
	else if (field_is_string(field))
		sink_name(out, value_text(value), 0);
	else if (field_is_bytes(field))
		print_bytes(out, value);
	else
		print_items(out, scope, row);
}

static void print_fields(struct sink *out, const struct scope *scope,
			 size_t first, const struct field *skip,
			 const char *gap)
{
	const size_t rows = scope_rows(scope);

	for (size_t row = first; row < rows; row++) {
		const struct field *field = &scope->layout->fields[row];

		/*
		 * The register ABI follows the word size; one text serves both.
		 */
		if (!field_present(field, scope) || field_is_computed(field) ||
		    field->role == PADDING || field->role == REGS_ABI ||
		    field == skip)
			continue;
		sink_text(out, gap);
		sink_text(out, field->name);
		sink_char(out, ':');
		gap = " ";
		print_value(out, scope, row);
	}
}

/* With no trailer, only the id among its values says whose READ it is. */
static const struct event *event_read(const struct printer *printer,
				      const struct record *record)
{
	const struct header *header = &printer->reader->header;
	const struct scope body = record_scope(record);
	const struct scope leader = scope_count(&body, "values") ?
					    scope_item(&body, "values", 0) :
					    body;
	const struct event *event =
		header_event_of(header, scope_num(&leader, "id"));

	return event && header->encoding.abi != ABI_SAMPLE_ID ? event :
								record->event;
}

static void print_read(const struct printer *printer,
		       const struct record *record)
{
	const struct scope body = record_scope(record);
	const struct value *value = scope_find(&body, "value");

	sink_printf(printer->out, " %" PRId32 " %" PRId32 " ",
		    (int32_t)scope_num(&body, "pid"),
		    (int32_t)scope_num(&body, "tid"));
	sink_name(printer->out, event_read(printer, record)->name, 0);
	if (value)
		sink_printf(printer->out, " %" PRIu64, value->num);
	print_fields(printer->out, &body,
		     (size_t)(layout_find(body.layout, "value") -
			      body.layout->fields) +
			     1,
		     NULL, " ");
}

static int print_sample(struct printer *printer, const struct record *record)
{
	const struct scope body = record_scope(record);
	struct sink *out = printer->out, trace = { .terminal = out->terminal };
	struct payload payload;
	int traced = printer_payload(printer, record->event, record, &payload);

	if (traced < 0)
		return FAILURE;
	/* A payload is in the writer's byte order; its text is not. */
	traced = traced &&
		 tracepoint_print(&printer->tracepoints, &payload, &trace);
	sink_char(out, ' ');
	sink_name(out, record->event->name, 0);
	print_fields(out, &body, 0, traced ? &sample_fields[SAMPLE_RAW] : NULL,
		     " ");
	if (traced)
		sink_printf(out, " trace:{%s}", sink_string(&trace));
	sink_release(&trace);
	return trace.error ? fail_memory(printer->diag) : 0;
}

int print_record_line(struct printer *printer, const struct record *record)
{
	const struct record_type *type = record_type_of(record->type);
	const struct scope body = record_scope(record);
	struct sink *out = printer->out;

	if (print_perf_words(out, record, printer->dialect))
		return 0;
	sink_text(out, "PERF_RECORD_");
	sink_text(out, type->name);
	sink_text(out, type->layout.count ? ":" : "");
	if (!record_type_known(record->type))
		sink_printf(out, ": type:%" PRIu32 " size:%" PRIu64,
			    record->type, record->size.num);
	else if (record->type == RECORD_READ)
		print_read(printer, record);
	else if (record->type != RECORD_SAMPLE)
		print_fields(out, &body, 0, NULL, " ");
	else if (print_sample(printer, record))
		return FAILURE;
	if (record->misc && record_type_known(record->type) &&
	    record->type < RECORD_ATTR) {
		sink_text(out, " misc:");
		spell_flags(out, cpumode_flags, type->misc_flags, record->misc);
	}
	sink_char(out, '\n');
	return 0;
}

int print_fprintf(struct printer *printer)
{
	return printer_each_record(printer, print_record_line);
}
