#include "order/queue.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

/* Holds the largest record. */
#define CHUNK_BYTES (72 * KIB)
#define USUAL_MEMORY_LIMIT (12 * MIB)

struct queue_chunk {
	struct queue_chunk *next_spare;
	/* The runs in it, and one more while it is being filled. */
	size_t users;
	size_t used;
	uint64_t words[CHUNK_BYTES / 8];
};

struct queue_run {
	/* Breaks ties: runs are numbered as they arrive. */
	uint64_t number;
	uint8_t *at;
	uint8_t *end;
	struct queue_chunk *chunk;
	/* Of a spilled run: the part of the file that is not in @chunk yet. */
	bool on_disk;
	uint64_t disk_at;
	uint64_t disk_end;
	struct queue_run *next_spare;
};

static size_t entry_bytes(size_t size)
{
	return (sizeof(struct queued) + size + 1 + 7) & ~(size_t)7;
}

static struct queued *first_of(const struct queue_run *run)
{
	return (struct queued *)(void *)run->at;
}

static bool before(const struct queue_slot *a, const struct queue_slot *b)
{
	if (__builtin_expect(a->time == b->time, 0))
		return a->run->number < b->run->number;
	return a->time < b->time;
}

static void sift_down(struct queue *queue)
{
	struct queue_slot *heap = queue->heap;
	const struct queue_slot moving = heap[0];
	const size_t count = queue->nr_runs;
	size_t at = 0;

	/*
	 * Down to a leaf and back up: it belongs low, and this mispredicts
	 * less.
	 */
	for (size_t child = 1; child < count; child = 2 * at + 1) {
		if (child + 1 < count)
			child += before(&heap[child + 1], &heap[child]);
		heap[at] = heap[child];
		at = child;
	}
	for (; at && before(&moving, &heap[(at - 1) / 2]); at = (at - 1) / 2)
		heap[at] = heap[(at - 1) / 2];
	heap[at] = moving;
}

/* There must be room. */
static void heap_add(struct queue *queue, struct queue_slot slot)
{
	size_t at = queue->nr_runs++;

	for (; at && before(&slot, &queue->heap[(at - 1) / 2]);
	     at = (at - 1) / 2)
		queue->heap[at] = queue->heap[(at - 1) / 2];
	queue->heap[at] = slot;
}

static struct queue_chunk *take_chunk(struct queue *queue)
{
	struct queue_chunk *chunk = queue->spare_chunks;

	if (chunk)
		queue->spare_chunks = chunk->next_spare;
	else
		chunk = malloc(sizeof(*chunk));
	if (chunk) {
		chunk->users = 1;
		chunk->used = 0;
	}
	return chunk;
}

static void leave_chunk(struct queue *queue, struct queue_chunk *chunk,
			bool counted)
{
	if (!chunk || --chunk->users)
		return;
	queue->memory -= counted ? sizeof(*chunk) : 0;
	chunk->next_spare = queue->spare_chunks;
	queue->spare_chunks = chunk;
}

static struct queue_run *take_run(struct queue *queue)
{
	struct queue_run *run = queue->spare_runs;

	if (queue->nr_runs == queue->capacity) {
		const size_t capacity = 2 * queue->capacity + 16;
		struct queue_slot *heap =
			reallocarray(queue->heap, capacity, sizeof(*heap));

		if (!heap)
			return NULL;
		queue->heap = heap;
		queue->capacity = capacity;
	}
	if (run)
		queue->spare_runs = run->next_spare;
	else
		run = malloc(sizeof(*run));
	if (run) {
		*run = (struct queue_run){ .number = queue->next_number++ };
		queue->memory += sizeof(*run) + sizeof(struct queue_slot);
	}
	return run;
}

static void retire_run(struct queue *queue, struct queue_run *run)
{
	leave_chunk(queue, run->chunk, !run->on_disk);
	if (queue->open == run)
		queue->open = NULL;
	queue->memory -= sizeof(*run) + sizeof(struct queue_slot);
	run->next_spare = queue->spare_runs;
	queue->spare_runs = run;
}

/* Brings a spilled run's next record into its chunk. */
static int refill(struct queue *queue, struct queue_run *run, struct diag *diag)
{
	const size_t kept = (size_t)(run->end - run->at);
	const size_t len =
		min_u64(CHUNK_BYTES - kept, run->disk_end - run->disk_at);

	if (!len || (kept >= sizeof(struct queued) &&
		     kept >= entry_bytes(first_of(run)->size)))
		return 0;
	run->at = memmove(run->chunk->words, run->at, kept);
	run->end = run->at + kept + len;
	if (file_read_at(queue->spill_fd, run->at + kept, len, run->disk_at) !=
	    (int64_t)len)
		return fail_errno(diag, "temporary file");
	run->disk_at += len;
	return 0;
}

/* Drops the first record of the top run. */
static inline int advance(struct queue *queue, struct diag *diag)
{
	struct queue_run *run = queue->heap[0].run;

	queue->taken = false;
	run->at += entry_bytes(first_of(run)->size);
	if (run->on_disk && refill(queue, run, diag))
		return FAILURE;
	if (run->at < run->end) {
		queue->heap[0].time = first_of(run)->time;
	} else {
		retire_run(queue, run);
		queue->heap[0] = queue->heap[--queue->nr_runs];
	}
	sift_down(queue);
	return 0;
}

/* Writes the runs in memory as one; those on disk end up past the heap's end. */
static int write_merged(struct queue *queue, struct sink *out,
			struct diag *diag)
{
	size_t parked = queue->capacity;

	while (queue->nr_runs) {
		const struct queue_slot top = queue->heap[0];

		if (top.run->on_disk) {
			queue->heap[0] = queue->heap[--queue->nr_runs];
			sift_down(queue);
			queue->heap[--parked] = top;
			continue;
		}
		sink_bytes(out, top.run->at,
			   entry_bytes(first_of(top.run)->size));
		advance(queue, diag);
	}
	while (parked < queue->capacity)
		heap_add(queue, queue->heap[parked++]);
	return sink_flush(out, diag);
}

static int spill(struct queue *queue, struct diag *diag)
{
	struct queue_run *run;
	struct sink out;
	int result;

	if (!queue->spilled) {
		queue->spill_fd = scratch_file(diag);
		if (queue->spill_fd < 0)
			return FAILURE;
		queue->spilled = true;
	}
	out = sink_to_fd(queue->spill_fd, "temporary file");
	result = write_merged(queue, &out, diag);
	sink_release(&out);
	if (result || !out.flushed)
		return result;
	run = take_run(queue);
	if (!run)
		return fail_memory(diag);
	run->on_disk = true;
	run->disk_at = queue->spill_size;
	run->disk_end = queue->spill_size += out.flushed;
	run->chunk = take_chunk(queue);
	if (run->chunk)
		run->at = run->end = (uint8_t *)run->chunk->words;
	result = run->chunk ? refill(queue, run, diag) : fail_memory(diag);
	if (result)
		retire_run(queue, run);
	else
		heap_add(queue,
			 (struct queue_slot){ first_of(run)->time, run });
	return result;
}

static int start_run(struct queue *queue, uint64_t time, size_t len,
		     struct diag *diag)
{
	struct queue_run *run;

	if (!queue->chunk || queue->chunk->used + len > CHUNK_BYTES) {
		leave_chunk(queue, queue->chunk, true);
		queue->chunk = NULL;
		if (queue->memory > (queue->memory_limit ?
					     queue->memory_limit :
					     USUAL_MEMORY_LIMIT) &&
		    spill(queue, diag))
			return FAILURE;
		queue->chunk = take_chunk(queue);
		if (!queue->chunk)
			return fail_memory(diag);
		queue->memory += sizeof(*queue->chunk);
	}
	run = take_run(queue);
	if (!run)
		return fail_memory(diag);
	run->chunk = queue->chunk;
	run->chunk->users++;
	run->at = run->end = (uint8_t *)run->chunk->words + run->chunk->used;
	queue->open = run;
	heap_add(queue, (struct queue_slot){ time, run });
	return 0;
}

struct queued *queue_push(struct queue *queue, uint64_t time, size_t size,
			  struct diag *diag)
{
	const size_t len = entry_bytes(size);
	struct queued *entry;

	if (queue->taken && advance(queue, diag))
		return NULL;
	if ((!queue->open || time < queue->open_time ||
	     queue->chunk->used + len > CHUNK_BYTES) &&
	    start_run(queue, time, len, diag))
		return NULL;
	entry = (struct queued *)(void *)queue->open->end;
	queue->open->end += len;
	queue->chunk->used += len;
	queue->open_time = time;
	/* The padding may be written to disk. */
	memset(queue->open->end - 8, 0, 8);
	entry->time = time;
	entry->size = (uint16_t)size;
	return entry;
}

int queue_pop(struct queue *queue, uint64_t limit, const struct queued **entry,
	      struct diag *diag)
{
	if (queue->taken && advance(queue, diag))
		return FAILURE;
	if (!queue->nr_runs || queue->heap[0].time > limit)
		return 0;
	*entry = first_of(queue->heap[0].run);
	queue->taken = true;
	return 1;
}

void queue_release(struct queue *queue)
{
	while (queue->nr_runs)
		retire_run(queue, queue->heap[--queue->nr_runs].run);
	leave_chunk(queue, queue->chunk, true);
	while (queue->spare_runs) {
		struct queue_run *run = queue->spare_runs;

		queue->spare_runs = run->next_spare;
		free(run);
	}
	while (queue->spare_chunks) {
		struct queue_chunk *chunk = queue->spare_chunks;

		queue->spare_chunks = chunk->next_spare;
		free(chunk);
	}
	free(queue->heap);
	if (queue->spilled)
		close(queue->spill_fd);
	*queue = (struct queue){ 0 };
}
