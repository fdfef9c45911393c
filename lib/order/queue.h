/*
 * Records waiting for their turn, smallest time first, ties in arrival order.
 * They arrive as ascending runs, one for each CPU's buffer, so this merges runs
 * and sorts nothing. What does not fit in memory goes to a temporary file.
 *
 * Pushing and popping are inline, since every record goes through both.
 */
#ifndef PERFSYNTH_ORDER_QUEUE_H
#define PERFSYNTH_ORDER_QUEUE_H

#include <string.h>

#include "base/diag.h"
#include "order/tournament.h"

struct queued {
	uint64_t time;
	uint64_t offset;
	uint16_t event;
	uint16_t part;
	uint16_t size;
	uint16_t inner;
	uint8_t bytes[];
};

struct queue_chunk;

struct queue_run {
	uint8_t *at;
	uint8_t *end;
	/* NULL once the run is used up. */
	struct queue_chunk *chunk;
	/* Of a spilled run: the part of the file that is not in @chunk yet. */
	bool on_disk;
	uint64_t disk_at;
	uint64_t disk_end;
};

/* All zeros is an empty queue. */
struct queue {
	/* As they arrived; those on disk are the oldest. */
	struct queue_run *runs;
	size_t nr_runs;
	size_t capacity;
	/* Has a seat for each run that starts by @merged_until; 0 after a push.
	 */
	struct tournament tournament;
	uint64_t merged_until;

	/* What the last run can still take, and its latest time. */
	size_t room;
	uint64_t latest;

	struct queue_chunk *chunk;
	struct queue_chunk *spare_chunks;
	size_t nr_chunks;
	/* Above this much memory it spills; 0 for the usual. */
	size_t memory_limit;

	bool spilled;
	int spill_fd;
	uint64_t spill_size;
	/* A copy of the entry that was popped last, if it was on disk. */
	struct queued *copy;
};

void queue_release(struct queue *queue);

/* The slow paths of the functions below. */
int queue_start_run(struct queue *queue, size_t len, struct diag *diag);
int queue_start_merge(struct queue *queue, uint64_t limit, struct diag *diag);
const struct queued *queue_take_slowly(struct queue *queue, size_t seat,
				       struct diag *diag);

static inline size_t queued_bytes(size_t size)
{
	return (sizeof(struct queued) + size + 7) & ~(size_t)7;
}

static inline struct queued *queued_at(uint8_t *bytes)
{
	return (struct queued *)(void *)bytes;
}

/*
 * Returns the new entry, with @time and @size set, for the caller to fill.
 * @time is neither 0 nor NEVER.
 */
static inline struct queued *queue_push(struct queue *queue, uint64_t time,
					size_t size, struct diag *diag)
{
	const size_t len = queued_bytes(size);
	struct queue_run *run;
	struct queued *entry;

	if ((len > queue->room || time < queue->latest) &&
	    queue_start_run(queue, len, diag))
		return NULL;
	run = &queue->runs[queue->nr_runs - 1];
	entry = queued_at(run->end);
	run->end += len;
	queue->room -= len;
	queue->latest = time;
	/* The padding may be written to disk. */
	memset((uint8_t *)entry + len - 8, 0, 8);
	entry->time = time;
	entry->size = (uint16_t)size;
	return entry;
}

/*
 * Returns 1 with the first entry if its time is at most @limit, which is not 0.
 * The entry is valid until the next call of either function.
 */
static inline int queue_pop(struct queue *queue, uint64_t limit,
			    const struct queued **entry, struct diag *diag)
{
	struct contender first;
	struct queue_run *run;
	uint8_t *next;

	if (limit > queue->merged_until &&
	    queue_start_merge(queue, limit, diag))
		return FAILURE;
	first = tournament_winner(&queue->tournament);
	if (first.time > limit || first.time == NEVER)
		return 0;
	run = &queue->runs[first.seat];
	*entry = queued_at(run->at);
	next = run->at + queued_bytes((*entry)->size);
	if (next == run->end || run->on_disk) {
		*entry = queue_take_slowly(queue, first.seat, diag);
		return *entry ? 1 : FAILURE;
	}
	run->at = next;
	/* The processor does not follow this many streams by itself. */
	__builtin_prefetch(next + 128);
	__builtin_prefetch(next + 192);
	tournament_replay(&queue->tournament, first.seat,
			  queued_at(next)->time);
	return 1;
}

#endif
