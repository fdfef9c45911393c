#include "print/print.h"

#include "describe/dump.h"
#include "order/delivery.h"

static struct read_options reading_for(const struct print_options *options)
{
	return (struct read_options){
		.all_timed = options->all_timed,
		.keep_payloads = options->format == FORMAT_JSON,
		.old_names = options->dialect < DIALECT_7_2 &&
			     options->format != FORMAT_YAML,
	};
}

static int print_opened(struct reader *reader, int opened,
			const struct print_options *options, struct sink *out)
{
	static int (*const formats[FORMATS])(struct printer *) = {
		[FORMAT_FPRINTF] = print_fprintf,
		[FORMAT_SCRIPT] = print_script,
		[FORMAT_STATS] = print_stats,
		[FORMAT_THREADS] = print_threads,
		[FORMAT_FAULTS] = print_faults,
		[FORMAT_JSON] = print_json,
	};
	struct printer printer = { reader, options, out, reader->diag };
	int result = opened;

	if (!result && (options->header || options->header_only))
		result = print_header(&printer);
	if (!result && !options->header_only)
		result = formats[options->format](&printer);
	tracepoints_release(&printer.tracepoints);
	reader_close(reader);
	return result == FAILURE ? FAILURE : 0;
}

int print_recording(const struct recording *recording,
		    const struct print_options *options, struct sink *out,
		    struct diag *diag)
{
	struct recording reading = *recording;
	struct reader reader;

	reading.options = reading_for(options);
	reading.options.all_timed |= recording->options.all_timed;
	if (options->format == FORMAT_YAML)
		return dump_scenario(&reading, out, diag);
	return print_opened(&reader, recording_read(&reading, &reader, diag),
			    options, out);
}

int print_path(const char *path, const struct print_options *options,
	       struct sink *out, struct diag *diag)
{
	const struct read_options reading = reading_for(options);
	struct recording recording = { 0 };
	struct reader reader;
	int result;

	/* Only YAML needs two passes; the rest prints a stream as it arrives. */
	if (options->format != FORMAT_YAML)
		return print_opened(&reader,
				    reader_open(&reader, path, &reading, diag),
				    options, out);
	result = recording_open(&recording, path, diag) ?
			 FAILURE :
			 print_recording(&recording, options, out, diag);
	recording_close(&recording);
	return result;
}

int printer_each_record(struct printer *printer,
			int (*print)(struct printer *printer,
				     const struct record *record))
{
	struct delivery delivery = { printer->reader,
				     printer->options->file_order ?
					     ORDER_FILE :
					     ORDER_TIME };
	struct record record;
	int result;

	while ((result = delivery_next(&delivery, &record)) > 0) {
		result = record_type_of(record.type)->carrier ?
				 0 :
				 print(printer, &record);
		if (result || (result = printer_status(printer)))
			break;
	}
	delivery_release(&delivery);
	return result;
}

static int load_tracepoints(struct printer *printer, const struct value *data)
{
	struct tracing_data tracing;
	struct arena arena = { 0 };
	int result =
		tracing_data_parse(&tracing, data->bytes, data->num, &arena);

	printer->tracing = data;
	result = result ? fail_memory(printer->diag) :
			  tracepoints_load(&printer->tracepoints, &tracing,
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
	*payload = (struct payload){ event_attr(event, ATTR_CONFIG), raw->bytes,
				     raw->num };
	return 1;
}
