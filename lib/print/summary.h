/* The summary format: what was recorded, and what was lost. Private to print/. */
#ifndef PERFSYNTH_PRINT_SUMMARY_H
#define PERFSYNTH_PRINT_SUMMARY_H

#include "print/print.h"

#define ROW_NAME_BYTES 64
#define BUSIEST_ROWS 6
/* So many more rows are shown for their losses or throttling. */
#define TROUBLED_ROWS 2
#define TIME_SLOTS 1024

struct counts {
	uint64_t samples;
	uint64_t lost;
	uint64_t throttles;
};

static inline void counts_add(struct counts *sum, const struct counts *more)
{
	sum->samples += more->samples;
	sum->lost = add_capped(sum->lost, more->lost);
	sum->throttles += more->throttles;
}

static inline bool counts_are_zero(const struct counts *counts)
{
	return !counts->samples && !counts->lost && !counts->throttles;
}

/* One line of a table: an event, a thread or a CPU. */
struct row {
	/* The event's index, the tid or the CPU. */
	uint32_t key;
	uint32_t pid;
	struct counts counts;
	/* A thread's latest name, or "". */
	char name[ROW_NAME_BYTES];
};

/* The few rows of a table that are shown. All zeros is empty. */
struct ranking {
	struct row busiest[BUSIEST_ROWS];
	size_t nr_busiest;
	struct row troubled[BUSIEST_ROWS + TROUBLED_ROWS];
	size_t nr_troubled;
	/* These cover every row that was offered. */
	uint64_t nr_rows;
	struct counts sum;
};

void ranking_offer(struct ranking *ranking, const struct row *row);
/* Lists the rows to show, and returns their number. */
size_t ranking_list(const struct ranking *ranking,
		    const struct row *shown[BUSIEST_ROWS + TROUBLED_ROWS]);

/* A row for each thread, in bounded memory. All zeros is empty. */
struct thread_rows {
	struct table by_tid;
	struct recycler memory;
	/* The rows that had to make room, by tid. */
	struct queue retired;
	/* Only the records that name threads need sorting by time. */
	struct queue changes;
};

/* Returns the thread's row, valid until the next call; NULL on failure. */
struct row *thread_row(struct thread_rows *threads, uint64_t pid, uint64_t tid,
		       struct diag *diag);
/* Keeps what COMM, FORK and EXIT say, to be followed in the order of @time. */
int thread_rows_note(struct thread_rows *threads, const struct record *record,
		     uint64_t time, struct diag *diag);
/* Offers each thread that has counts, once. */
int thread_rows_rank(struct thread_rows *threads, struct ranking *ranking,
		     struct diag *diag);
void thread_rows_release(struct thread_rows *threads);

/* Counts by time, in slots that widen as the span grows. All zeros is empty. */
struct timeline {
	uint64_t first;
	uint64_t last;
	/* A power of ten, in nanoseconds; 0 while nothing has had a time. */
	uint64_t width;
	struct counts slots[TIME_SLOTS];
};

void timeline_add(struct timeline *timeline, uint64_t time,
		  const struct counts *counts);
/* Returns a round length of time that cuts the span into at most eight steps. */
uint64_t timeline_step(const struct timeline *timeline);
/* Sums the times t for which t / @step is @number. */
struct counts timeline_sum(const struct timeline *timeline, uint64_t step,
			   uint64_t number);

struct overview {
	struct counts total;
	struct ranking events;
	struct ranking threads;
	struct ranking cpus;
	struct timeline timeline;
	/* The times of the first and the last report of a loss, or 0. */
	uint64_t first_loss;
	uint64_t last_loss;
	/* How often perf stat read its counters, and how long it had run by
	 * then. */
	uint64_t stat_rounds;
	uint64_t stat_time;
	/* Samples that a BPF filter dropped on purpose. */
	uint64_t filtered;
	/* AUX records which say that a hardware trace was cut short. */
	uint64_t truncations;
	/* The throttles that an UNTHROTTLE ended, and how long they took. */
	uint64_t throttles_ended;
	uint64_t throttled_time;
};

void print_overview(struct sink *out, const struct header *header,
		    const struct overview *overview);

#endif
