/* Records in the order in which perf hands them to its tools. */
#ifndef PERFSYNTH_ORDER_DELIVERY_H
#define PERFSYNTH_ORDER_DELIVERY_H

#include "decode/reader.h"
#include "order/queue.h"

enum order {
	ORDER_FILE,
	/* By time, unless the ABI is legacy. */
	ORDER_TIME,
	/* As perf, which also sorts a legacy file's samples if it is a pipe. */
	ORDER_PERF,
};

struct delivery {
	/* The caller sets these, and leaves the rest zero. */
	struct reader *reader;
	enum order order;
	/* Warn of a record that comes after its round has been delivered. */
	bool warn_late;
	/*
	 * In place of its offset, give a record the reader's index after it,
	 * which tells apart even those of one compressed block.
	 */
	bool numbers_records;

	struct queue queue;
	uint64_t waiting;
	/* Queued records up to this time are due. */
	uint64_t due;
	/* What the next FINISHED_ROUND makes due. */
	uint64_t limit;
	/* The time of the queue's last record. */
	uint64_t latest;
	uint64_t last_delivered;
	bool ended;
};

/*
 * Returns 1 with a decoded FORM_RECORD, valid until the next call; 0 at the
 * end. What is malformed has been reported, and is stepped over.
 */
int delivery_next(struct delivery *delivery, struct record *record);
void delivery_release(struct delivery *delivery);

#endif
