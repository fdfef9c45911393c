/* The script format's table for a file of perf stat record. Private to print/. */
#ifndef PERFSYNTH_PRINT_SCRIPT_COUNTS_H
#define PERFSYNTH_PRINT_SCRIPT_COUNTS_H

#include "print/print.h"

/* All zeros is empty. */
struct script_counts {
	/* These hold int32_t: the pids of THREAD_MAP, and the CPUs of CPU_MAP. */
	struct sink threads;
	struct sink cpus;
	/* From an event's index to a sink of the CPUs that its PMU has. */
	struct table own_cpus;
	/* A counter for each event, thread and CPU. */
	struct table counters;
	struct arena arena;
	/* STAT_CONFIG says not to make up for the time that a counter was off. */
	bool unscaled;
	bool has_heading;
};

/* Follows the records of perf stat, and prints the table at each STAT_ROUND. */
int script_counts_take(struct script_counts *counts, struct printer *printer,
		       const struct record *record);
void script_counts_release(struct script_counts *counts);

#endif
