#include "machine/waiting.h"

#include <stdlib.h>

#include "layout/limits.h"

struct waiter *waiting_add(struct waiting *waiting, uint64_t key,
			   const struct record *record, struct diag *diag)
{
	struct waiter *last = table_find(&waiting->queues, key), *waiter;

	if (waiting->count == LIMIT_WAITING_SAMPLES) {
		diag_set_error(
			diag,
			"more than %d samples wait for user data, which is the limit",
			LIMIT_WAITING_SAMPLES);
		return NULL;
	}
	waiter = malloc(sizeof(*waiter) + record->size.num);
	if (!waiter || !table_put(&waiting->queues, key, waiter)) {
		free(waiter);
		diag_set_no_memory(diag);
		return NULL;
	}
	*waiter = (struct waiter){ .older = waiting->newest,
				   .next = last ? last->next : waiter,
				   .record = *record };
	waiter->record.body = NULL;
	waiter->record.bytes =
		memcpy(waiter->bytes, record->bytes, record->size.num);
	if (last)
		last->next = waiter;
	*(waiting->newest ? &waiting->newest->newer : &waiting->oldest) =
		waiter;
	waiting->newest = waiter;
	waiting->count++;
	return waiter;
}

struct waiter *waiting_take(struct waiting *waiting, uint64_t key)
{
	struct waiter *last = table_find(&waiting->queues, key), *first;

	if (!last)
		return NULL;
	first = last->next;
	if (first == last)
		table_remove(&waiting->queues, key);
	else
		last->next = first->next;
	*(first->older ? &first->older->newer : &waiting->oldest) =
		first->newer;
	*(first->newer ? &first->newer->older : &waiting->newest) =
		first->older;
	waiting->count--;
	return first;
}

void waiting_release(struct waiting *waiting)
{
	while (waiting->oldest) {
		struct waiter *waiter = waiting->oldest;

		waiting->oldest = waiter->newer;
		free(waiter);
	}
	table_release(&waiting->queues);
}
