/* The json format: one object a line. */
#include <inttypes.h>

#include "describe/describe.h"
#include "describe/stencil.h"
#include "print/print.h"
#include "yaml/json.h"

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

static struct node *record_line(struct describer *describer,
				const struct record *record)
{
	struct node *line =
		start_line(describer, record_type_of(record->type)->name);

	if (!record_type_known(record->type))
		describe_count(describer, line, "number", record->type);
	describe_record(describer, line, record);
	return line;
}

static int print_record(struct printer *printer, const struct record *record)
{
	struct stencils *stencils = printer->context;
	struct describer *describer = stencils->describer;

	if (stencil_fits(stencils, record)) {
		stencil_write(stencils, record, printer->out);
		sink_char(printer->out, '\n');
		return 0;
	}
	return end_line(printer, describer, record_line(describer, record));
}

/* Leaves the key out if @text is NULL. */
static void add_name(struct describer *describer, struct node *map,
		     const char *key, const char *text)
{
	struct value string;

	if (!text)
		return;
	string = string_value(text);
	describe_string(describer, map, key, &string);
}

static void add_address(struct describer *describer, struct node *map,
			const char *key, uint64_t address)
{
	sink_printf(&describer->text, "0x%" PRIx64, address);
	describe_text(describer, map, key, NODE_STRING);
}

static void add_frame(struct describer *describer, struct node *list,
		      const struct frame *frame)
{
	struct node *map = describe_as(describer, list, NULL, NODE_MAP, "");

	add_address(describer, map, "address", frame->address);
	if (frame->location.map)
		add_name(describer, map, "binary",
			 frame->location.map->dso->name);
	add_name(describer, map, "function", frame->function);
	if (frame->function)
		add_address(describer, map, "offset", frame->symbol_offset);
	add_name(describer, map, "file", frame->line.file);
	if (frame->line.file)
		describe_count(describer, map, "line", frame->line.number);
	describe_as(describer, map, "inlined", NODE_LITERAL,
		    frame->is_inlined ? "true" : "false");
}

static void add_resolved(struct describer *describer, struct node *line,
			 const struct sample *sample, const struct stack *stack)
{
	struct node *map =
		describe_as(describer, line, "resolved", NODE_MAP, "");
	struct node *list;

	add_name(describer, map, "comm", sample->thread->comm->text);
	add_name(describer, map, "event", sample->event->name);
	sink_printf(&describer->text, "%" PRIu64, sample->period);
	describe_text(describer, map, "weight", NODE_STRING);
	list = describe_as(describer, map, "frames", NODE_LIST, "");
	for (size_t i = 0; i < stack->depth; i++)
		add_frame(describer, list, &stack->frames[i]);
}

static int on_sample(struct replay *replay, const struct sample *sample)
{
	struct printer *printer = replay->context;
	const struct stencils *stencils = printer->context;
	struct describer *describer = stencils->describer;
	struct node *line = record_line(describer, sample->record);
	struct stack stack;

	if (!sample_is_of_guest(sample)) {
		if (resolve_sample(&replay->resolver, sample, &stack))
			return FAILURE;
		add_resolved(describer, line, sample, &stack);
	}
	if (end_line(printer, describer, line))
		return FAILURE;
	return printer_status(printer);
}

static int on_record(struct replay *replay, const struct record *record)
{
	struct printer *printer = replay->context;

	if (record_type_of(record->type)->carrier)
		return 0;
	if (print_record(printer, record))
		return FAILURE;
	return printer_status(printer);
}

static int print_resolved(struct printer *printer)
{
	struct replay replay =
		replay_as_perf(printer->reader, printer->options);

	replay.resolver.detail = FRAME_LINES;
	replay.on_sample = on_sample;
	replay.on_record = on_record;
	replay.context = printer;
	return replay_run(&replay);
}

/* The reader keeps no such record, since it says nothing but the name. */
static int print_name_update(struct printer *printer, const struct event *event)
{
	struct value body[LAYOUT_MAX_FIELDS] = { 0 };
	struct record update = { .type = RECORD_EVENT_UPDATE, .body = body };
	const struct scope scope = record_scope(&update);

	scope_set(&scope, "kind", UPDATE_NAME);
	scope_set(&scope, "id", event_first_id(event));
	scope_set_text(&scope, "name", event->name);
	update.size.num = RECORD_HEADER_BYTES + 2 * sizeof(uint64_t) +
			  align_up(strlen(event->name) + 1, 8);
	return print_record(printer, &update);
}

static int print_name_updates(struct printer *printer)
{
	const struct reader *reader = printer->reader;

	for (size_t i = 0; i < reader->nr_claims; i++) {
		const struct section *section = &reader->claims[i].section;

		if (section->kind == SECTION_NAMES &&
		    print_name_update(printer,
				      reader->header.events[section->number]))
			return FAILURE;
	}
	return 0;
}

int print_json(struct printer *printer)
{
	struct describer describer = { .header = &printer->reader->header,
				       .detail = DETAIL_JSON };
	struct stencils stencils = { .describer = &describer };
	int result;

	printer->context = &stencils;
	if (printer->options->name_updates && print_name_updates(printer))
		result = FAILURE;
	else if (printer->options->resolve)
		result = print_resolved(printer);
	else
		result = printer_each_record(printer, print_record);
	stencils_release(&stencils);
	describer_release(&describer);
	return result;
}

int print_json_header(struct printer *printer)
{
	struct describer describer = { .header = &printer->reader->header,
				       .detail = DETAIL_JSON };
	struct node *line = start_line(&describer, "header");
	int result;

	describe_header(&describer, line);
	result = end_line(printer, &describer, line);
	describer_release(&describer);
	return result;
}
