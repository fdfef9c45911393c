/* The script format: what perf script prints. Private to print/. */
#ifndef PERFSYNTH_PRINT_SCRIPT_H
#define PERFSYNTH_PRINT_SCRIPT_H

#include "base/digits.h"
#include "print/print.h"
#include "print/script_counts.h"

/* The columns of one type of event. */
struct column_set {
	uint64_t mask;
	/* Whether the mask has been fitted to the first event of the type. */
	bool fitted;
	/* These follow from the mask. The list ends with NULL. */
	uint32_t shown;
	column_printer *printers[MOST_COLUMNS + 1];
};

struct printed_seconds {
	uint64_t value;
	/* 0 if there is no text yet. */
	size_t len;
	uint8_t text[NUMBER_ROOM];
};

struct script {
	struct printer *printer;
	struct replay replay;
	struct column_set sets[COLUMN_SETS];
	size_t nr_events_seen;
	/* The union of the sample types of the events that were seen. */
	uint64_t sample_types;
	bool callchains;
	bool name_width_known;
	size_t name_width;
	size_t data_src_width;
	/* The whole seconds of the last time that was printed. */
	struct printed_seconds seconds;
	/* For --reltime; 0 until a line has had a time. */
	uint64_t first_time;
	/* From a cgroup's id to its path, if a column shows it. */
	bool needs_cgroups;
	struct table cgroups;
	struct arena arena;
	struct script_counts counts;
};

/* What the columns of one line are printed from. */
struct line {
	struct script *script;
	struct sink *out;
	const struct dialect_traits *dialect;
	/* The bits of enum shown. */
	uint32_t shown;
	const struct event *event;
	const struct record *record;
	/* NULL for a record of tid -1. */
	struct thread *thread;
	/* NULL for other records, which have only the prefix. */
	const struct sample *sample;
	int32_t pid, tid, cpu;
	uint64_t time;
};

/* Gives each set its defaults, as -F changes them. */
void script_start_columns(struct script *script);
/* Drops default columns that new events cannot fill; fails for chosen ones. */
int script_fit_columns(struct script *script);

/* Returns the number of the set that an event's lines use. */
static inline size_t column_set_of(const struct event *event)
{
	return min_u64(event_attr(event, ATTR_TYPE), EVENT_TYPES);
}

/*
 * Whether perf takes each sample for one branch, from its ip to its addr. It
 * tests one bit of the config, which branch-misses and others have too.
 */
static inline bool samples_each_branch(const struct event *event)
{
	const uint64_t branches = 4;

	return event_attr(event, ATTR_SAMPLE_PERIOD) == 1 &&
	       event_attr(event, ATTR_TYPE) == EVENT_HARDWARE &&
	       (event_attr(event, ATTR_CONFIG) & branches);
}

/* Prints the columns up to the time, and for a sample up to the event. */
column_printer column_prefix;
/* The other printers that the table in columns.c names. */
column_printer column_trace, column_addr, column_data_src, column_weight,
	column_ins_lat, column_retire_lat, column_ip, column_brstack,
	column_phys_addr, column_data_page_size, column_code_page_size,
	column_cgroup, column_iregs, column_uregs, column_bpf_output;
/* Prints "from => to" in place of every column after the prefix. */
column_printer column_branch;

/* Remembers the path in a CGROUP record. */
int script_note_cgroup(struct script *script, const struct record *record);

/* Prints " symbol+0x10 (dso)", as far as the bits of @shown ask. */
int script_print_place(const struct line *line, uint32_t shown,
		       uint16_t cpumode, uint64_t address);
/* Prints a line for each frame of the sample if @has_chain, or else @ip. */
int script_print_frames(const struct line *line, uint64_t ip, bool has_chain);
/* Returns the sample's cpumode, or the other one if @address has no map in it. */
uint16_t script_cpumode_of(const struct line *line, uint64_t address);
/* Prints perf's words for the parts of a data source. */
void print_data_source(struct sink *out, uint64_t data_src,
		       const struct dialect_traits *dialect);

#endif
