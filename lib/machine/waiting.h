/* Samples that wait for the user half of their callchain. */
#ifndef PERFSYNTH_MACHINE_WAITING_H
#define PERFSYNTH_MACHINE_WAITING_H

#include "base/table.h"
#include "machine/tally.h"
#include "model/record.h"

struct waiter {
	/* Among all waiters, oldest first; and among those of its queue. */
	struct waiter *older, *newer;
	struct waiter *next;
	/* The cookie or user-data id that it waits for. */
	uint64_t token;
	bool deferred;
	/* May be NULL. */
	struct tally *tally;
	/* With no body; its bytes follow. */
	struct record record;
	uint8_t bytes[];
};

/* All zeros is empty. */
struct waiting {
	/* From a queue's key to its newest waiter, whose @next is the oldest. */
	struct table queues;
	struct waiter *oldest, *newest;
	size_t count;
};

/* Copies the record. NULL on failure. */
struct waiter *waiting_add(struct waiting *waiting, uint64_t key,
			   const struct record *record, struct diag *diag);
/* The oldest of a queue, for the caller to free(); or NULL. */
struct waiter *waiting_take(struct waiting *waiting, uint64_t key);
void waiting_release(struct waiting *waiting);

#endif
