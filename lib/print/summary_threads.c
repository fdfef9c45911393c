/*
 * A summary's counts by thread. When there are too many, rows retire to a queue
 * that spills to disk, and those of one tid are added up again at the end.
 */
#include <stdio.h>
#include <stdlib.h>

#include "print/summary.h"

#define MOST_KEPT_THREADS 32768
#define QUEUE_BYTES (2 * MIB)

struct kept_thread {
	struct row row;
	bool exited;
};

/* What a COMM, FORK or EXIT says. */
struct life_change {
	uint32_t type;
	uint32_t pid, tid, parent;
	char name[ROW_NAME_BYTES];
};

static int enqueue(struct queue *queue, uint64_t key, const void *bytes,
		   size_t size, struct diag *diag)
{
	struct queued *entry;

	queue->memory_limit = QUEUE_BYTES;
	/* The queue's keys start at 1. */
	entry = queue_push(queue, key + 1, size, diag);
	if (!entry)
		return FAILURE;
	*entry = (struct queued){ .time = entry->time, .size = entry->size };
	memcpy(entry->bytes, bytes, size);
	return 0;
}

static int retire(struct thread_rows *threads, struct kept_thread *thread,
		  struct diag *diag)
{
	if (enqueue(&threads->retired, thread->row.key, &thread->row,
		    sizeof(thread->row), diag))
		return FAILURE;
	table_remove(&threads->by_tid, thread->row.key);
	recycler_return(&threads->memory, thread, sizeof(*thread));
	return 0;
}

static int compare_tids(const void *a, const void *b)
{
	const struct table_slot *first = a, *second = b;

	return (first->key > second->key) - (first->key < second->key);
}

/* They go in ascending order, which the queue takes as one run. */
static int retire_many(struct thread_rows *threads, bool living_too,
		       struct diag *diag)
{
	const struct table *table = &threads->by_tid;
	struct arena arena = { 0 };
	struct table_slot *leaving =
		arena_alloc(&arena, table->count + 1, sizeof(*leaving));
	size_t count = 0;
	int result = 0;

	if (!leaving)
		return fail_memory(diag);
	for (size_t i = 0; i < table->capacity; i++) {
		const struct kept_thread *thread = table->slots[i].value;

		if (thread && (living_too || thread->exited))
			leaving[count++] = table->slots[i];
	}
	qsort(leaving, count, sizeof(*leaving), compare_tids);
	for (size_t i = 0; !result && i < count; i++)
		result = retire(threads, leaving[i].value, diag);
	arena_release(&arena);
	return result;
}

/* The living stay if they can, since their children take their names. */
static int make_room(struct thread_rows *threads, struct diag *diag)
{
	if (threads->by_tid.count < MOST_KEPT_THREADS)
		return 0;
	if (retire_many(threads, false, diag))
		return FAILURE;
	if (threads->by_tid.count < MOST_KEPT_THREADS - MOST_KEPT_THREADS / 8)
		return 0;
	return retire_many(threads, true, diag);
}

static struct kept_thread *meet(struct thread_rows *threads, uint64_t pid,
				uint64_t tid, struct diag *diag)
{
	struct kept_thread *thread = table_find(&threads->by_tid, tid);

	if (!thread) {
		if (make_room(threads, diag))
			return NULL;
		thread = recycler_take(&threads->memory, sizeof(*thread));
		if (!thread || !table_put(&threads->by_tid, tid, thread)) {
			diag_set_no_memory(diag);
			return NULL;
		}
		thread->row.key = (uint32_t)tid;
	}
	thread->row.pid = (uint32_t)pid;
	return thread;
}

struct row *thread_row(struct thread_rows *threads, uint64_t pid, uint64_t tid,
		       struct diag *diag)
{
	struct kept_thread *thread = meet(threads, pid, tid, diag);

	return thread ? &thread->row : NULL;
}

int thread_rows_note(struct thread_rows *threads, const struct record *record,
		     uint64_t time, struct diag *diag)
{
	struct life_change change = { .type = record->type };

	if (record->type != RECORD_COMM && record->type != RECORD_FORK &&
	    record->type != RECORD_EXIT)
		return 0;
	change.pid = (uint32_t)record_num(record, "pid");
	change.tid = (uint32_t)record_num(record, "tid");
	change.parent = (uint32_t)record_num(record, "ptid");
	snprintf(change.name, sizeof(change.name), "%s",
		 record_text(record, "comm"));
	return enqueue(&threads->changes, min_u64(time, NEVER - 2), &change,
		       sizeof(change), diag);
}

static int apply_change(struct thread_rows *threads, struct life_change *change,
			struct diag *diag)
{
	const struct kept_thread *parent =
		table_find(&threads->by_tid, change->parent);
	struct kept_thread *thread;

	if (change->type == RECORD_FORK && parent)
		memcpy(change->name, parent->row.name, sizeof(change->name));
	thread = meet(threads, change->pid, change->tid, diag);
	if (!thread)
		return FAILURE;
	thread->exited = change->type == RECORD_EXIT;
	if (*change->name)
		memcpy(thread->row.name, change->name, sizeof(change->name));
	return 0;
}

/* The rows with counts retire first, and leave all the room to the names. */
static int name_threads(struct thread_rows *threads, struct diag *diag)
{
	const struct queued *entry;
	struct life_change change;
	int result;

	if (retire_many(threads, true, diag))
		return FAILURE;
	while ((result = queue_pop(&threads->changes, NEVER, &entry, diag)) >
	       0) {
		memcpy(&change, entry->bytes, sizeof(change));
		if (diag_check_interrupt(diag) ||
		    apply_change(threads, &change, diag))
			return FAILURE;
	}
	return result;
}

static void offer_if_counted(struct ranking *ranking, const struct row *row)
{
	if (!counts_are_zero(&row->counts))
		ranking_offer(ranking, row);
}

int thread_rows_rank(struct thread_rows *threads, struct ranking *ranking,
		     struct diag *diag)
{
	const struct queued *entry;
	struct row sum = { 0 }, row;
	int result;

	if (name_threads(threads, diag) || retire_many(threads, true, diag))
		return FAILURE;
	while ((result = queue_pop(&threads->retired, NEVER, &entry, diag)) >
	       0) {
		if (diag_check_interrupt(diag))
			return FAILURE;
		memcpy(&row, entry->bytes, sizeof(row));
		if (row.key != sum.key) {
			offer_if_counted(ranking, &sum);
			sum = (struct row){ .key = row.key };
		}
		sum.pid = row.pid;
		counts_add(&sum.counts, &row.counts);
		if (*row.name)
			memcpy(sum.name, row.name, sizeof(sum.name));
	}
	offer_if_counted(ranking, &sum);
	return result;
}

void thread_rows_release(struct thread_rows *threads)
{
	table_release(&threads->by_tid);
	arena_release(&threads->memory.arena);
	queue_release(&threads->retired);
	queue_release(&threads->changes);
}
