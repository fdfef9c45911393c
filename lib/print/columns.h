/* The columns of the script format, which -F picks by name. */
#ifndef PERFSYNTH_PRINT_COLUMNS_H
#define PERFSYNTH_PRINT_COLUMNS_H

#include "layout/numbers.h"
#include "print/dialect.h"

/* perf keeps one set of columns for each event type, and one for the rest. */
#define COLUMN_SETS (EVENT_TYPES + 1)
/* A mask of columns has a bit for each row of the table. */
#define MOST_COLUMNS 64

/* Columns that share a printer, or change how others look, go by these bits. */
enum shown {
	SHOWN_PID = 1 << 0,
	SHOWN_TID = 1 << 1,
	SHOWN_IP = 1 << 2,
	SHOWN_SYM = 1 << 3,
	SHOWN_SYMOFF = 1 << 4,
	SHOWN_DSO = 1 << 5,
	SHOWN_DSOFF = 1 << 6,
	SHOWN_SRCLINE = 1 << 7,
	SHOWN_ADDR = 1 << 8,
	SHOWN_CGROUP = 1 << 9,
	SHOWN_COMM = 1 << 10,
	SHOWN_CPU = 1 << 11,
	SHOWN_MISC = 1 << 12,
	SHOWN_TIME = 1 << 13,
	SHOWN_PERIOD = 1 << 14,
	SHOWN_EVENT = 1 << 15,
};

struct line;

/* Appends one column to a line. Returns 0 or FAILURE. */
typedef int column_printer(const struct line *line);

struct column {
	const char *name;
	/* NULL if it only adds to others. Neighbours that share one call it
	 * once. */
	column_printer *print;
	/* The event's sample_type must have one of these bits, if any is set. */
	uint64_t needs;
	/* A bit for each set that has it by default, from @since on. */
	uint32_t default_in;
	enum dialect since;
	/* Its own bit of enum shown, and those of the columns that it brings. */
	uint32_t shown;
	uint32_t brings;
	/* Other events ignore it, even if it is asked for. */
	bool tracepoints_only;
	/* A hardware trace can supply it where the samples do not. */
	bool in_aux_trace;
};

/* The rows are in the order of printing, and the prefix comes first. */
extern const struct column columns[];
extern const size_t nr_columns;

/* Returns the mask of the columns that own these bits of enum shown. */
uint64_t columns_showing(uint32_t shown);
/* Returns the mask of the columns that a set has without -F. */
uint64_t columns_by_default(size_t set, enum dialect dialect);

#endif
