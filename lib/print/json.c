/* The json format: one object a line. */
#include "describe/describe.h"
#include "print/print.h"
#include "yaml/emit.h"

static struct node *start_line(struct describer *describer, const char *type)
{
	struct node *line = describe_root(describer, NODE_MAP);

	sink_lower(&describer->text, type);
	describe_text(describer, line, "type", NODE_WORD);
	return line;
}

static int end_line(struct printer *printer, struct describer *describer,
		    const struct node *line)
{
	if (!describer->failed) {
		emit_json(printer->out, line);
		sink_char(printer->out, '\n');
	}
	return describer_reset(describer, printer->diag);
}

static int print_record(struct printer *printer, const struct record *record)
{
	struct describer *describer = printer->context;
	struct node *line =
		start_line(describer, record_type_of(record->type)->name);

	if (!record_type_known(record->type))
		describe_count(describer, line, "number", record->type);
	describe_record(describer, line, record);
	return end_line(printer, describer, line);
}

int print_json(struct printer *printer)
{
	struct describer describer = { &printer->reader->header, DETAIL_JSON };
	int result;

	printer->context = &describer;
	result = printer_each_record(printer, print_record);
	describer_release(&describer);
	return result;
}

int print_json_header(struct printer *printer)
{
	struct describer describer = { &printer->reader->header, DETAIL_JSON };
	struct node *line = start_line(&describer, "header");
	int result;

	describe_header(&describer, line);
	result = end_line(printer, &describer, line);
	describer_release(&describer);
	return result;
}
