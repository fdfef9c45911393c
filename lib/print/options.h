/* How a file is to be printed: verify's options, by name. */
#ifndef PERFSYNTH_PRINT_OPTIONS_H
#define PERFSYNTH_PRINT_OPTIONS_H

#include "base/sink.h"
#include "print/columns.h"
#include "yaml/node.h"

enum format {
	FORMAT_FPRINTF,
	FORMAT_SCRIPT,
	FORMAT_STATS,
	FORMAT_THREADS,
	FORMAT_FAULTS,
	FORMAT_FOLDED,
	FORMAT_JSON,
	FORMAT_YAML,
	FORMAT_SUMMARY,
	FORMATS,
};

/* What -F says about one set of columns. The masks go by row. */
struct column_choice {
	bool chosen;
	/* Whether the defaults are gone, or only changed. */
	bool replaced;
	uint64_t added;
	uint64_t removed;
};

struct print_options {
	enum format format;
	enum dialect dialect;
	bool all_timed;
	bool header;
	bool header_only;
	bool file_order;
	/* For JSON: the EVENT_UPDATE records in a pipe's header too. */
	bool name_updates;
	/* For the script format. */
	struct column_choice columns[COLUMN_SETS];
	bool shows[RECORD_NUMBERS];
	bool hide_callchains;
	bool nanoseconds;
	bool relative_times;
	/* For every format that names functions. */
	bool resolve;
	bool no_merge;
	bool no_demangle;
	bool no_inline;
	/* 0 for perf's default. */
	uint32_t max_stack;
	/* "" for the host's own files; NULL for none. */
	const char *symfs;
	const char *kallsyms;
	const char *vmlinux;
};

/* Returns the options of a verify that is given none. */
struct print_options print_options_default(void);

struct print_option {
	const char *name;
	/* 0 if it has no short form. */
	char letter;
	/* What --help calls its value; NULL for a switch. */
	const char *argument;
	const char *help;
	/* Whether --help lists it under the script format. */
	bool for_script;
};

/* Returns the options one by one, and NULL past the last. */
const struct print_option *print_option_at(size_t index);
/* Appends the words that @option accepts, if it has a fixed list of them. */
void print_option_values(const struct print_option *option, struct sink *out);
/* @value must outlive @options, and is NULL for a switch. */
int print_options_set(struct print_options *options, const char *name,
		      const char *value, struct diag *diag);
/* Sets options from a mapping of names to values, such as {format: script, ns:
 * true}. */
int print_options_read(struct print_options *options, const struct node *map,
		       struct diag *diag);
/* Rejects an option that the chosen format would ignore. */
int print_options_check(const struct print_options *options, struct diag *diag);

#endif
