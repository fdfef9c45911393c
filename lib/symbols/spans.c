#include "symbols/spans.h"

#include <stdlib.h>

struct span {
	uint64_t start;
	uint64_t end;
	size_t order;
	void *item;
};

/* A binary heap of the spans that have begun, with the newest on top. */
struct open_spans {
	struct span *heap;
	size_t count;
};

static struct span *first_of(const struct spans *spans)
{
	return (struct span *)(void *)spans->array.data;
}

static size_t count_of(const struct spans *spans)
{
	return spans->array.len / sizeof(struct span);
}

void spans_add(struct spans *spans, uint64_t start, uint64_t end, void *item)
{
	const struct span span = { .start = start,
				   .end = end,
				   .order = count_of(spans),
				   .item = item };

	if (start < end)
		sink_bytes(&spans->array, &span, sizeof(span));
}

static void push(struct open_spans *open, struct span span)
{
	size_t at = open->count++;

	for (; at && open->heap[(at - 1) / 2].order < span.order;
	     at = (at - 1) / 2)
		open->heap[at] = open->heap[(at - 1) / 2];
	open->heap[at] = span;
}

static void pop(struct open_spans *open)
{
	struct span *heap = open->heap;
	const struct span last = heap[--open->count];
	size_t at = 0;

	for (size_t child = 1; child < open->count; child = 2 * at + 1) {
		child += heap[child + 1].order > heap[child].order;
		if (heap[child].order <= last.order)
			break;
		heap[at] = heap[child];
		at = child;
	}
	heap[at] = last;
}

/* The heap grows into the part of the array that has been read. */
static void flatten(struct span *sorted, size_t count, struct spans *flat)
{
	struct open_spans open = { .heap = sorted };
	uint64_t at = 0;

	for (size_t next = 0; next < count || open.count;) {
		uint64_t end;

		if (!open.count)
			at = sorted[next].start;
		while (next < count && sorted[next].start == at)
			push(&open, sorted[next++]);
		end = open.heap->end;
		if (next < count)
			end = min_u64(end, sorted[next].start);
		spans_add(flat, at, end, open.heap->item);
		at = end;
		while (open.count && open.heap->end <= at)
			pop(&open);
	}
}

static int compare_starts(const void *left, const void *right)
{
	const struct span *a = left, *b = right;

	return (a->start > b->start) - (a->start < b->start);
}

static bool is_flat(const struct span *all, size_t count)
{
	for (size_t i = 1; i < count; i++) {
		if (all[i].start < all[i - 1].end)
			return false;
	}
	return true;
}

int spans_finish(struct spans *spans, struct diag *diag)
{
	if (!spans->array.error && !is_flat(first_of(spans), count_of(spans))) {
		struct spans flat = { 0 };

		qsort(first_of(spans), count_of(spans), sizeof(struct span),
		      compare_starts);
		flatten(first_of(spans), count_of(spans), &flat);
		spans_release(spans);
		*spans = flat;
	}
	if (!spans->array.error)
		return 0;
	spans_release(spans);
	return fail_memory(diag);
}

void *spans_find(const struct spans *spans, uint64_t address)
{
	const struct span *all = first_of(spans);
	size_t low = 0, high = count_of(spans);

	while (low < high) {
		const size_t middle = low + (high - low) / 2;

		if (address < all[middle].start)
			high = middle;
		else if (address >= all[middle].end)
			low = middle + 1;
		else
			return all[middle].item;
	}
	return NULL;
}

void spans_release(struct spans *spans)
{
	sink_release(&spans->array);
	*spans = (struct spans){ 0 };
}
