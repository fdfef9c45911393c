/* Printing a file in one of the formats. */
#ifndef PERFSYNTH_PRINT_PRINT_H
#define PERFSYNTH_PRINT_PRINT_H

#include "decode/recording.h"
#include "machine/replay.h"
#include "print/options.h"
#include "trace/tracepoints.h"

/*
 * Prints up to the first malformed record; diag->faults then says so. @path may
 * be "-". The output is not flushed.
 */
int print_path(const char *path, const struct print_options *options,
	       struct sink *out, struct diag *diag);
/*
 * Like print_path(), but it is no error if the samples lack a column that -F
 * asks for. *@possible is then false.
 */
int print_path_if_possible(const char *path,
			   const struct print_options *options,
			   struct sink *out, bool *possible, struct diag *diag);
/* Like print_path(), for a file that is open. */
int print_recording(const struct recording *recording,
		    const struct print_options *options, struct sink *out,
		    struct diag *diag);

/* For the formats themselves. */
struct printer {
	struct reader *reader;
	const struct print_options *options;
	const struct dialect_traits *dialect;
	struct sink *out;
	struct diag *diag;
	/* Printing failed because the samples lack a column that -F asks for. */
	bool lacks_column;
	struct tracepoints tracepoints;
	/* The tracing data that @tracepoints was loaded from. */
	const struct value *tracing;
	/* The format's own. */
	void *context;
};

struct format_traits {
	const char *name;
	/* These print a stream as it arrives. */
	int (*print)(struct printer *printer);
	int (*print_header)(struct printer *printer);
	/* A format that reads the file more than once has this instead. */
	int (*print_whole)(const struct recording *recording, struct sink *out,
			   struct diag *diag);
	/* It takes -F. */
	bool has_columns;
	/* It takes --resolve. */
	bool can_resolve;
	/* It shows the bytes that follow records such as AUXTRACE. */
	bool needs_payloads;
	/* It names events as the newest release does. */
	bool ignores_dialect;
};

extern const struct format_traits formats[FORMATS];

/* The functions that the table in formats.c names. */
int print_fprintf(struct printer *printer);
int print_script(struct printer *printer);
int print_stats(struct printer *printer);
int print_threads(struct printer *printer);
int print_faults(struct printer *printer);
int print_folded(struct printer *printer);
int print_summary(struct printer *printer);
int print_json(struct printer *printer);
int print_header(struct printer *printer);
int print_json_header(struct printer *printer);

/* Whoever is done with it releases its tracepoints. */
struct printer printer_for(struct reader *reader,
			   const struct print_options *options,
			   struct sink *out, struct diag *diag);
/* Returns a replay, without callbacks, that sees the file as perf script does. */
struct replay replay_as_perf(struct reader *reader,
			     const struct print_options *options);
/* Hands on every record but those that only carry the header. */
int printer_each_record(struct printer *printer,
			int (*print)(struct printer *printer,
				     const struct record *record));
/* Returns 1 with the payload if the sample is of a tracepoint, or 0. */
int printer_payload(struct printer *printer, const struct event *event,
		    const struct record *sample, struct payload *payload);
/* The words of perf_event__fprintf, with the newline; false if it has none. */
bool print_perf_words(struct sink *out, const struct record *record,
		      const struct dialect_traits *dialect);

/* These print a record, a field and a list's item as the fprintf format does. */
int print_record_line(struct printer *printer, const struct record *record);
void print_value(struct sink *out, const struct scope *scope, size_t row);
void print_item(struct sink *out, const struct scope *scope, size_t row,
		size_t index);

/* Lets a long run end as soon as its output has failed. */
static inline int printer_status(struct printer *printer)
{
	if (!printer->out->error)
		return 0;
	return sink_flush(printer->out, printer->diag);
}

#endif
