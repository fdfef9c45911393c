#include "print/print.h"

#include "decode/tracing_data.h"
#include "order/delivery.h"

static struct read_options reading_for(const struct print_options *options)
{
	const struct format_traits *format = &formats[options->format];

	return (struct read_options){
		.all_timed = options->all_timed,
		.keep_payloads = format->needs_payloads,
		.old_names = dialects[options->dialect].old_event_names &&
			     !format->ignores_dialect,
	};
}

struct printer printer_for(struct reader *reader,
			   const struct print_options *options,
			   struct sink *out, struct diag *diag)
{
	return (struct printer){
		.reader = reader,
		.options = options,
		.dialect = &dialects[options->dialect],
		.out = out,
		.diag = diag,
	};
}

/* Prints and closes the reader. @result is that of opening it. */
static int print_stream(struct printer *printer, int result)
{
	const struct print_options *options = printer->options;
	const struct format_traits *format = &formats[options->format];

	if (!result && (options->header || options->header_only))
		result = format->print_header(printer);
	if (!result && !options->header_only)
		result = format->print(printer);
	tracepoints_release(&printer->tracepoints);
	reader_close(printer->reader);
	return result == FAILURE ? FAILURE : 0;
}

int print_recording(const struct recording *recording,
		    const struct print_options *options, struct sink *out,
		    struct diag *diag)
{
	const struct format_traits *format = &formats[options->format];
	struct recording reading = *recording;
	struct reader reader;
	struct printer printer = printer_for(&reader, options, out, diag);

	reading.options = reading_for(options);
	reading.options.all_timed |= recording->options.all_timed;
	if (format->print_whole)
		return format->print_whole(&reading, out, diag);
	return print_stream(&printer, recording_read(&reading, &reader, diag));
}

static int open_and_print(struct printer *printer, const char *path)
{
	const struct print_options *options = printer->options;
	const struct read_options reading = reading_for(options);
	struct recording recording = { 0 };
	int result;

	if (!formats[options->format].print_whole)
		return print_stream(printer,
				    reader_open(printer->reader, path, &reading,
						printer->diag));
	if (recording_open(&recording, path, printer->diag))
		return FAILURE;
	result = print_recording(&recording, options, printer->out,
				 printer->diag);
	recording_close(&recording);
	return result;
}

int print_path(const char *path, const struct print_options *options,
	       struct sink *out, struct diag *diag)
{
	struct reader reader;
	struct printer printer = printer_for(&reader, options, out, diag);

	return open_and_print(&printer, path);
}

int print_path_if_possible(const char *path,
			   const struct print_options *options,
			   struct sink *out, bool *possible, struct diag *diag)
{
	struct reader reader;
	struct printer printer = printer_for(&reader, options, out, diag);
	const int result = open_and_print(&printer, path);

	*possible = !printer.lacks_column;
	return *possible ? result : 0;
}

static enum name_style name_style_for(const struct print_options *options)
{
	if (options->no_demangle)
		return STYLE_MANGLED;
	if (dialects[options->dialect].bare_function_names)
		return STYLE_BARE;
	return STYLE_WITH_PARAMETERS;
}

struct replay replay_as_perf(struct reader *reader,
			     const struct print_options *options)
{
	const bool keep_exited =
		dialects[options->dialect].keeps_exited_threads ||
		header_has(&reader->header, FEATURE_AUXTRACE);

	return (struct replay){
		.delivery = { .reader = reader,
			      .order = options->file_order ? ORDER_FILE :
							     ORDER_PERF },
		.machine.dsos.options = { .symfs = options->symfs,
					  .kallsyms = options->kallsyms,
					  .vmlinux = options->vmlinux,
					  .style = name_style_for(options) },
		.machine.keep_exited = keep_exited,
		.resolver.options = { .no_inline = options->no_inline,
				      .max_stack = options->max_stack },
		.merge = !options->no_merge,
		.split = true,
	};
}

int printer_each_record(struct printer *printer,
			int (*print)(struct printer *printer,
				     const struct record *record))
{
	struct delivery delivery = { .reader = printer->reader,
				     .order = ORDER_TIME };
	struct record record;
	int result;

	if (printer->options->file_order)
		delivery.order = ORDER_FILE;
	while ((result = delivery_next(&delivery, &record)) > 0) {
		if (record_type_of(record.type)->carrier)
			continue;
		result = print(printer, &record);
		if (!result)
			result = printer_status(printer);
		if (result)
			break;
	}
	delivery_release(&delivery);
	return result;
}

static int load_tracepoints(struct printer *printer, const struct value *data)
{
	struct tracing_data tracing;
	struct arena arena = { 0 };
	int result;

	printer->tracing = data;
	if (tracing_data_parse(&tracing, data->bytes, data->num, &arena))
		result = fail_memory(printer->diag);
	else
		result = tracepoints_load(&printer->tracepoints, &tracing,
					  printer->diag);
	arena_release(&arena);
	return result;
}

int printer_payload(struct printer *printer, const struct event *event,
		    const struct record *sample, struct payload *payload)
{
	const struct value *data =
		printer->reader->header.features[FEATURE_TRACING_DATA].values;
	const struct value *raw = &sample->body[SAMPLE_RAW];

	if (event_attr(event, ATTR_TYPE) != EVENT_TRACEPOINT || !raw->num ||
	    !data)
		return 0;
	if (data != printer->tracing && load_tracepoints(printer, data))
		return FAILURE;
	*payload = (struct payload){ .id = event_attr(event, ATTR_CONFIG),
				     .bytes = raw->bytes,
				     .len = raw->num };
	return 1;
}
