/* How a file is to be printed: verify's options, by name. */
#ifndef PERFSYNTH_PRINT_OPTIONS_H
#define PERFSYNTH_PRINT_OPTIONS_H

#include "base/sink.h"
#include "layout/numbers.h"
#include "yaml/node.h"

enum format {
	FORMAT_FPRINTF,
	FORMAT_SCRIPT,
	FORMAT_STATS,
	FORMAT_THREADS,
	FORMAT_FAULTS,
	FORMAT_JSON,
	FORMAT_YAML,
	FORMATS,
};

/* Releases of perf, oldest first. */
enum dialect {
	DIALECT_3_3,
	DIALECT_4_16,
	DIALECT_6_1,
	DIALECT_6_12,
	DIALECT_7_2,
	DIALECTS,
};

/* perf script's -F names. */
enum column {
	COLUMN_COMM = 1 << 0,
	COLUMN_TID = 1 << 1,
	COLUMN_PID = 1 << 2,
	COLUMN_TIME = 1 << 3,
	COLUMN_CPU = 1 << 4,
	COLUMN_EVENT = 1 << 5,
	COLUMN_TRACE = 1 << 6,
	COLUMN_IP = 1 << 7,
	COLUMN_SYM = 1 << 8,
	COLUMN_SYMOFF = 1 << 9,
	COLUMN_DSO = 1 << 10,
	COLUMN_ADDR = 1 << 11,
	COLUMN_PERIOD = 1 << 12,
	COLUMN_MISC = 1 << 13,
	COLUMN_WEIGHT = 1 << 14,
	COLUMN_INS_LAT = 1 << 15,
	COLUMN_RETIRE_LAT = 1 << 16,
	COLUMN_PHYS_ADDR = 1 << 17,
	COLUMN_DATA_PAGE_SIZE = 1 << 18,
	COLUMN_CODE_PAGE_SIZE = 1 << 19,
	COLUMN_BRSTACK = 1 << 20,
	COLUMN_DSOFF = 1 << 21,
	COLUMN_DATA_SRC = 1 << 22,
};

/* perf keeps one set of columns for each event type, and one for the rest. */
#define COLUMN_SETS (EVENT_TYPES + 1)

struct column_choice {
	bool chosen;
	/* Whether the defaults are gone, or only changed. */
	bool replaced;
	uint32_t added;
	uint32_t removed;
};

struct print_options {
	enum format format;
	enum dialect dialect;
	bool all_timed;
	bool header;
	bool header_only;
	bool file_order;
	/* For the script format. */
	struct column_choice columns[COLUMN_SETS];
	bool shows[RECORD_NUMBERS];
	bool hide_callchains;
	bool nanoseconds;
	bool no_merge;
	/* "" for the host's own files; NULL for none. */
	const char *symfs;
	const char *kallsyms;
};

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

/* NULL past the last. */
const struct print_option *print_option_at(size_t index);
/* Appends the words that @option accepts, if it has a fixed list of them. */
void print_option_values(const struct print_option *option, struct sink *out);
/* @value must outlive @options, and is NULL for a switch. */
int print_options_set(struct print_options *options, const char *name,
		      const char *value, struct diag *diag);
/* From a mapping of names to values, such as {format: script, ns: true}. */
int print_options_read(struct print_options *options, const struct node *map,
		       struct diag *diag);
/* Rejects an option that the chosen format would ignore. */
int print_options_check(const struct print_options *options, struct diag *diag);
const char *column_name(enum column column);

#endif
