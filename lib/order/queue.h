/*
 * Records waiting for their turn, smallest time first, ties in arrival order.
 * They arrive as ascending runs, one for each CPU's buffer, so this merges runs
 * and sorts nothing. What does not fit in memory goes to a temporary file.
 */
#ifndef PERFSYNTH_ORDER_QUEUE_H
#define PERFSYNTH_ORDER_QUEUE_H

#include "base/diag.h"

struct queued {
	uint64_t time;
	uint64_t offset;
	uint32_t event;
	uint16_t part;
	uint16_t size;
	/* @size bytes, then whether they came from a compressed block. */
	uint8_t bytes[];
};

struct queue_chunk;
struct queue_run;

struct queue_slot {
	uint64_t time;
	struct queue_run *run;
};

/* All zeros is an empty queue. */
struct queue {
	struct queue_slot *heap;
	size_t nr_runs;
	size_t capacity;
	/* The run that the next record joins if it is in order. */
	struct queue_run *open;
	uint64_t open_time;
	uint64_t next_number;
	/* Whether the top run's first record has been handed out. */
	bool taken;

	struct queue_chunk *chunk;
	struct queue_chunk *spare_chunks;
	struct queue_run *spare_runs;
	size_t memory;
	/* Above this much memory it spills; 0 for the usual. */
	size_t memory_limit;

	bool spilled;
	int spill_fd;
	uint64_t spill_size;
};

/* Returns the new entry, with @time and @size set, for the caller to fill. */
struct queued *queue_push(struct queue *queue, uint64_t time, size_t size,
			  struct diag *diag);
/*
 * Returns 1 with the first entry if its time is at most @limit, else 0. The
 * entry is valid until the next call of either function.
 */
int queue_pop(struct queue *queue, uint64_t limit, const struct queued **entry,
	      struct diag *diag);
void queue_release(struct queue *queue);

#endif
