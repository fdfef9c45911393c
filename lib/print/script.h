/* The script format: what perf script prints. Private to print/. */
#ifndef PERFSYNTH_PRINT_SCRIPT_H
#define PERFSYNTH_PRINT_SCRIPT_H

#include "machine/replay.h"
#include "print/print.h"

/* Those between the event's name and the ip, and those after the ip. */
#define DATA_COLUMNS                                                    \
	(COLUMN_TRACE | COLUMN_ADDR | COLUMN_DATA_SRC | COLUMN_WEIGHT | \
	 COLUMN_INS_LAT | COLUMN_RETIRE_LAT)
#define TRAILING_COLUMNS                                             \
	(COLUMN_BRSTACK | COLUMN_PHYS_ADDR | COLUMN_DATA_PAGE_SIZE | \
	 COLUMN_CODE_PAGE_SIZE)

struct script {
	struct printer *printer;
	struct replay replay;
	uint32_t columns[COLUMN_SETS];
	/* Whether a set has been fitted to its first event. */
	bool fitted[COLUMN_SETS];
	size_t nr_events_seen;
	uint64_t sample_types;
	bool callchains;
	size_t name_width;
	size_t data_src_width;
};

void script_start_columns(struct script *script);
/* Drops default columns that new events cannot fill; fails for chosen ones. */
int script_fit_columns(struct script *script);

static inline size_t column_set_of(const struct event *event)
{
	return min_u64(event_attr(event, ATTR_TYPE), EVENT_TYPES);
}

/* " symbol+0x10 (dso)", as far as @columns ask. */
int script_print_place(struct script *script, uint32_t columns,
		       const struct location *location, uint64_t address);
/* The ip, or else a line for each frame. @has_chain picks which. */
int script_print_frames(struct script *script, uint32_t columns,
			const struct sample *sample, uint64_t ip,
			bool has_chain);

int script_print_data(struct script *script, uint32_t columns,
		      const struct sample *sample);
void script_print_trailing(struct script *script, uint32_t columns,
			   const struct sample *sample);
/* Like machine_locate(), but tries the other of kernel and user too. */
struct location script_locate_anywhere(const struct script *script,
				       const struct sample *sample,
				       uint64_t address);
void print_data_source(struct sink *out, uint64_t data_src,
		       enum dialect dialect);

#endif
