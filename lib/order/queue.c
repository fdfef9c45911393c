#include "order/queue.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

/* Holds the largest record. The end of a chunk cuts a run in two. */
#define CHUNK_BYTES ((size_t)128 * 1024)
#define USUAL_MEMORY_LIMIT (12 * MIB)
/* A run takes up to two seats, and each seat two nodes. */
#define RUN_BYTES (sizeof(struct queue_run) + 4 * sizeof(struct contender))

struct queue_chunk {
	struct queue_chunk *next_spare;
	/* The runs in it, and one more while it is being filled. */
	size_t users;
	/* The last run takes all that is left, until close_run(). */
	size_t used;
	uint64_t words[CHUNK_BYTES / 8];
};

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

/* Its bytes stay as they are until the next push. */
static void leave_chunk(struct queue *queue, struct queue_chunk **chunk,
			bool counted)
{
	if (*chunk && !--(*chunk)->users) {
		queue->nr_chunks -= counted;
		(*chunk)->next_spare = queue->spare_chunks;
		queue->spare_chunks = *chunk;
	}
	*chunk = NULL;
}

static struct queue_run *add_run(struct queue *queue, struct queue_chunk *chunk)
{
	uint8_t *start = (uint8_t *)chunk->words + chunk->used;

	if (queue->nr_runs == queue->capacity) {
		const size_t capacity = 2 * queue->capacity + 16;
		struct queue_run *runs =
			reallocarray(queue->runs, capacity, sizeof(*runs));

		if (!runs)
			return NULL;
		queue->runs = runs;
		queue->capacity = capacity;
	}
	chunk->users++;
	queue->runs[queue->nr_runs] = (struct queue_run){ start, start, chunk };
	return &queue->runs[queue->nr_runs++];
}

/* Lets no further record join the last run. */
static void close_run(struct queue *queue)
{
	if (queue->room)
		queue->chunk->used -= queue->room;
	queue->room = 0;
}

static void forget_used_runs(struct queue *queue)
{
	size_t kept = 0;

	for (size_t i = 0; i < queue->nr_runs; i++) {
		if (queue->runs[i].chunk)
			queue->runs[kept++] = queue->runs[i];
	}
	queue->nr_runs = kept;
}

static uint64_t first_time(const struct queue_run *run)
{
	return queued_at(run->at)->time;
}

static int seat_runs(struct queue *queue, uint64_t limit, bool with_spilled,
		     struct diag *diag)
{
	size_t count;

	close_run(queue);
	forget_used_runs(queue);
	/* The newest round is seldom due, and would only deepen the tree. */
	count = queue->nr_runs;
	while (count && first_time(&queue->runs[count - 1]) > limit)
		count--;
	if (!tournament_reset(&queue->tournament, count))
		return fail_memory(diag);
	for (size_t i = 0; i < count; i++) {
		if (with_spilled || !queue->runs[i].on_disk)
			tournament_seat(&queue->tournament, i,
					first_time(&queue->runs[i]));
	}
	tournament_play(&queue->tournament);
	queue->merged_until = limit;
	return 0;
}

int queue_start_merge(struct queue *queue, uint64_t limit, struct diag *diag)
{
	return seat_runs(queue, limit, true, diag);
}

/* Brings a spilled run's next record into its chunk. */
static int refill(struct queue *queue, struct queue_run *run, struct diag *diag)
{
	const size_t kept = (size_t)(run->end - run->at);
	const size_t len = (size_t)min_u64(CHUNK_BYTES - kept,
					   run->disk_end - run->disk_at);

	if (!len || (kept >= sizeof(struct queued) &&
		     kept >= queued_bytes(queued_at(run->at)->size)))
		return 0;
	run->at = memmove(run->chunk->words, run->at, kept);
	run->end = run->at + kept + len;
	if (file_read_at(queue->spill_fd, run->at + kept, len, run->disk_at) !=
	    (int64_t)len)
		return fail_errno(diag, "temporary file");
	run->disk_at += len;
	return 0;
}

const struct queued *queue_take_slowly(struct queue *queue, size_t seat,
				       struct diag *diag)
{
	struct queue_run *run = &queue->runs[seat];
	const struct queued *entry = queued_at(run->at);
	const size_t len = queued_bytes(entry->size);

	run->at += len;
	if (run->on_disk) {
		entry = memcpy(queue->copy, entry, len);
		if (refill(queue, run, diag))
			return NULL;
	}
	if (run->at == run->end)
		leave_chunk(queue, &run->chunk, !run->on_disk);
	tournament_replay(&queue->tournament, seat,
			  run->chunk ? first_time(run) : NEVER);
	return entry;
}

static int open_spill_file(struct queue *queue, struct diag *diag)
{
	if (!queue->copy)
		queue->copy = malloc(CHUNK_BYTES);
	if (!queue->copy)
		return fail_memory(diag);
	queue->spill_fd = scratch_file(diag);
	queue->spilled = queue->spill_fd >= 0;
	return queue->spilled ? 0 : FAILURE;
}

/* Makes a run of the last @size bytes of the file. */
static int add_spilled_run(struct queue *queue, uint64_t size,
			   struct diag *diag)
{
	struct queue_chunk *chunk = take_chunk(queue);
	struct queue_run *run = chunk ? add_run(queue, chunk) : NULL;

	leave_chunk(queue, &chunk, false);
	if (!run)
		return fail_memory(diag);
	run->on_disk = true;
	run->disk_at = queue->spill_size;
	run->disk_end = queue->spill_size += size;
	return refill(queue, run, diag);
}

/* Merges the runs that are in memory into one on disk. */
static int spill(struct queue *queue, struct diag *diag)
{
	const struct queued *entry;
	struct sink out;
	int result;

	if ((!queue->spilled && open_spill_file(queue, diag)) ||
	    seat_runs(queue, NEVER, false, diag))
		return FAILURE;
	out = sink_to_fd(queue->spill_fd, "temporary file");
	while ((result = queue_pop(queue, NEVER, &entry, diag)) > 0)
		sink_bytes(&out, entry, queued_bytes(entry->size));
	forget_used_runs(queue);
	result = sink_close(&out, result, diag);
	return result || !out.flushed ?
		       result :
		       add_spilled_run(queue, out.flushed, diag);
}

static int start_chunk(struct queue *queue, struct diag *diag)
{
	const uint64_t limit = queue->memory_limit ? queue->memory_limit :
						     USUAL_MEMORY_LIMIT;

	leave_chunk(queue, &queue->chunk, true);
	if (queue->nr_chunks * CHUNK_BYTES + queue->nr_runs * RUN_BYTES >
		    limit &&
	    spill(queue, diag))
		return FAILURE;
	queue->chunk = take_chunk(queue);
	queue->nr_chunks += queue->chunk != NULL;
	return queue->chunk ? 0 : fail_memory(diag);
}

int queue_start_run(struct queue *queue, size_t len, struct diag *diag)
{
	int result = 0;

	close_run(queue);
	if (queue->merged_until)
		forget_used_runs(queue);
	if (!queue->chunk || queue->chunk->used + len > CHUNK_BYTES)
		result = start_chunk(queue, diag);
	queue->merged_until = 0;
	if (result)
		return result;
	if (!add_run(queue, queue->chunk))
		return fail_memory(diag);
	queue->room = CHUNK_BYTES - queue->chunk->used;
	queue->chunk->used = CHUNK_BYTES;
	return 0;
}

void queue_release(struct queue *queue)
{
	for (size_t i = 0; i < queue->nr_runs; i++)
		leave_chunk(queue, &queue->runs[i].chunk, false);
	leave_chunk(queue, &queue->chunk, false);
	while (queue->spare_chunks) {
		struct queue_chunk *chunk = queue->spare_chunks;

		queue->spare_chunks = chunk->next_spare;
		free(chunk);
	}
	tournament_release(&queue->tournament);
	free(queue->runs);
	free(queue->copy);
	if (queue->spilled)
		close(queue->spill_fd);
	*queue = (struct queue){ 0 };
}
