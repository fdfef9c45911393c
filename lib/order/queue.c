#include "order/queue.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

/* Holds the largest record. The end of a chunk cuts a run in two. */
#define CHUNK_BYTES ((size_t)128 * 1024)
/* A file has a spilled run for each 12 MiB, so these are read in small steps. */
#define REFILL_BYTES ((size_t)32 * 1024)
#define USUAL_MEMORY_LIMIT (12 * MIB)
/* A run takes up to two seats, and each seat two nodes. */
#define RUN_BYTES (sizeof(struct queue_run) + 4 * sizeof(struct contender))

struct queue_chunk {
	struct queue_chunk *next_spare;
	/* The runs in it, and one more while it is being filled. */
	size_t users;
	/* The last run takes all that is left, until close_run(). */
	size_t used;
	/* It holds one spilled run, and is only as large as that needs. */
	bool is_small;
	uint64_t words[];
};

static struct queue_chunk *take_chunk(struct queue *queue)
{
	struct queue_chunk *chunk = queue->spare_chunks;

	if (chunk)
		queue->spare_chunks = chunk->next_spare;
	else
		chunk = malloc(sizeof(*chunk) + CHUNK_BYTES);
	if (chunk)
		*chunk = (struct queue_chunk){ .users = 1 };
	return chunk;
}

/* Unless it is small, its bytes stay as they are until the next push. */
static void leave_chunk(struct queue *queue, struct queue_chunk **place)
{
	struct queue_chunk *chunk = *place;

	*place = NULL;
	if (!chunk || --chunk->users)
		return;
	if (chunk->is_small) {
		free(chunk);
		return;
	}
	queue->nr_chunks--;
	chunk->next_spare = queue->spare_chunks;
	queue->spare_chunks = chunk;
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

static bool has_whole_record(const struct queue_run *run)
{
	const size_t left = (size_t)(run->end - run->at);

	return left >= sizeof(struct queued) &&
	       left >= queued_bytes(queued_at(run->at)->size);
}

/* Brings a spilled run's next record into its chunk. */
static int refill(struct queue *queue, struct queue_run *run, struct diag *diag)
{
	while (run->disk_at < run->disk_end && !has_whole_record(run)) {
		const size_t kept = (size_t)(run->end - run->at);
		const size_t len = (size_t)min_u64(
			REFILL_BYTES, run->disk_end - run->disk_at);

		run->at = memmove(run->chunk->words, run->at, kept);
		run->end = run->at + kept + len;
		if (file_read_at(queue->spill_fd, run->at + kept, len,
				 run->disk_at) != (int64_t)len)
			return fail_errno(diag, "temporary file");
		run->disk_at += len;
	}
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
		leave_chunk(queue, &run->chunk);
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

/* Makes a run of the file's last @size bytes, whose longest entry is known. */
static int add_spilled_run(struct queue *queue, uint64_t size, size_t longest,
			   struct diag *diag)
{
	struct queue_chunk *chunk =
		malloc(sizeof(*chunk) + longest + REFILL_BYTES);
	struct queue_run *run;

	if (!chunk)
		return fail_memory(diag);
	*chunk = (struct queue_chunk){ .is_small = true };
	run = add_run(queue, chunk);
	if (!run) {
		free(chunk);
		return fail_memory(diag);
	}
	run->on_disk = true;
	run->disk_at = queue->spill_size;
	run->disk_end = queue->spill_size += size;
	return refill(queue, run, diag);
}

/* Merges the runs that are in memory into one on disk. */
static int spill(struct queue *queue, struct diag *diag)
{
	const struct queued *entry;
	size_t longest = 0;
	struct sink out;
	int result;

	if ((!queue->spilled && open_spill_file(queue, diag)) ||
	    seat_runs(queue, NEVER, false, diag))
		return FAILURE;
	out = sink_to_fd(queue->spill_fd, "temporary file");
	while ((result = queue_pop(queue, NEVER, &entry, diag)) > 0) {
		sink_bytes(&out, entry, queued_bytes(entry->size));
		longest = max_u64(longest, queued_bytes(entry->size));
	}
	forget_used_runs(queue);
	result = sink_close(&out, result, diag);
	if (result || !out.flushed)
		return result;
	return add_spilled_run(queue, out.flushed, longest, diag);
}

static int start_chunk(struct queue *queue, struct diag *diag)
{
	const uint64_t limit = queue->memory_limit ? queue->memory_limit :
						     USUAL_MEMORY_LIMIT;

	leave_chunk(queue, &queue->chunk);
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
		leave_chunk(queue, &queue->runs[i].chunk);
	leave_chunk(queue, &queue->chunk);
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
