/* Printing a file in one of the formats. */
#ifndef PERFSYNTH_PRINT_PRINT_H
#define PERFSYNTH_PRINT_PRINT_H

#include "decode/recording.h"
#include "print/options.h"
#include "trace/tracepoints.h"

/*
 * Prints up to the first malformed record; diag->faults then says so. @path may
 * be "-". The output is not flushed.
 */
int print_path(const char *path, const struct print_options *options,
	       struct sink *out, struct diag *diag);
int print_recording(const struct recording *recording,
		    const struct print_options *options, struct sink *out,
		    struct diag *diag);

/* For the formats themselves. */
struct printer {
	struct reader *reader;
	const struct print_options *options;
	struct sink *out;
	struct diag *diag;
	struct tracepoints tracepoints;
	/* The tracing data that @tracepoints was loaded from. */
	const struct value *tracing;
	/* The format's own. */
	void *context;
};

int print_fprintf(struct printer *printer);
int print_script(struct printer *printer);
int print_stats(struct printer *printer);
int print_threads(struct printer *printer);
int print_faults(struct printer *printer);
int print_json(struct printer *printer);
int print_header(struct printer *printer);
int print_json_header(struct printer *printer);

/* Hands on every record but those that only carry the header. */
int printer_each_record(struct printer *printer,
			int (*print)(struct printer *printer,
				     const struct record *record));
/* Returns 1 with the payload if the sample is of a tracepoint, or 0. */
int printer_payload(struct printer *printer, const struct event *event,
		    const struct record *sample, struct payload *payload);
/* The words of perf_event__fprintf, with the newline; false if it has none. */
bool print_perf_words(struct sink *out, const struct record *record,
		      enum dialect dialect);

/* Lets a long run end as soon as its output has failed. */
static inline int printer_status(struct printer *printer)
{
	return printer->out->error ? sink_flush(printer->out, printer->diag) :
				     0;
}

#endif
