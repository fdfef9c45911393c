#include "order/delivery.h"

#include <inttypes.h>

#include "layout/limits.h"

_Static_assert(LIMIT_EVENTS <= BIT(16) && LIMIT_PARTS <= BIT(16),
	       "struct queued has 16 bits for each");

static bool waits(const struct delivery *delivery, const struct record *record)
{
	const struct encoding *encoding = &delivery->reader->header.encoding;

	if (!record->time || record->time == UINT64_MAX ||
	    delivery->order == ORDER_FILE)
		return false;
	return encoding->abi != ABI_LEGACY ||
	       (delivery->order == ORDER_PERF && encoding->pipe);
}

static void warn_late(struct delivery *delivery, const struct record *record)
{
	const struct place place =
		reader_place(delivery->reader, record, "time", 0);

	/* A buffer that is written backwards is out of order by design. */
	if (event_flag(record->event, ATTR_FLAG_WRITE_BACKWARD))
		return;
	diag_report(delivery->reader->diag, SEVERITY_WARNING, "time-goes-back",
		    &place,
		    "found %" PRIu64 " ns, expected at least %" PRIu64
		    ", which an earlier round delivered",
		    record->time, delivery->last_delivered);
	delivery->warn_late = false;
}

static int enqueue(struct delivery *delivery, const struct record *record)
{
	const size_t size = record->size.num;
	struct queued *entry = queue_push(&delivery->queue, record->time, size,
					  delivery->reader->diag);

	if (!entry)
		return FAILURE;
	entry->offset = record->offset;
	entry->event = (uint16_t)record->event->index;
	entry->part = (uint16_t)record->part;
	entry->inner = record->inner;
	/* The compiler would inline memcpy() as a slow string instruction. */
	memmove(entry->bytes, record->bytes, size);

	if (record->time < delivery->last_delivered && delivery->warn_late)
		warn_late(delivery, record);
	if (!delivery->waiting++ || record->time > delivery->latest)
		delivery->latest = record->time;
	return 0;
}

static int dequeue(struct delivery *delivery, struct record *record)
{
	struct reader *reader = delivery->reader;
	const struct queued *entry;
	const int result = queue_pop(&delivery->queue, delivery->due, &entry,
				     reader->diag);

	if (result <= 0) {
		delivery->due = 0;
		return result;
	}
	delivery->waiting--;
	delivery->last_delivered = entry->time;
	record_start(record, entry->bytes, entry->offset, entry->part);
	record_load_header(record, reader->header.encoding.endian);
	record->inner = entry->inner;
	record->event = reader->header.events[entry->event];
	record->time = entry->time;
	return 1;
}

/* A round may overlap the one before it, but not the one before that. */
static void finish_round(struct delivery *delivery)
{
	if (!delivery->waiting)
		return;
	delivery->due = delivery->limit;
	delivery->limit = delivery->latest;
}

/* The pieces of one of simpleperf's split records come as that record. */
static inline int next_whole(struct reader *reader, struct record *record)
{
	int result;

	while ((result = reader_next(reader, record)) > 0 &&
	       record_is_piece(record)) {
		result = reader_join(reader, record);
		if (result)
			break;
	}
	return result;
}

static int next_undecoded(struct delivery *delivery, struct record *record)
{
	for (;;) {
		int result = delivery->due ? dequeue(delivery, record) : 0;

		if (result || delivery->ended)
			return result;
		result = next_whole(delivery->reader, record);
		if (result < 0)
			return result;
		if (delivery->numbers_records)
			record->offset = delivery->reader->index;
		if (!result) {
			delivery->ended = true;
			delivery->due = UINT64_MAX;
		} else if (record->form != FORM_RECORD) {
			continue;
		} else if (!waits(delivery, record)) {
			if (record->type == RECORD_FINISHED_ROUND)
				finish_round(delivery);
			return 1;
		} else if (enqueue(delivery, record)) {
			return FAILURE;
		}
	}
}

int delivery_next(struct delivery *delivery, struct record *record)
{
	const int result = next_undecoded(delivery, record);

	if (result <= 0)
		return result;
	/* One record can take long, as when it makes a printer load a file. */
	if (diag_check_interrupt(delivery->reader->diag) ||
	    reader_decode(delivery->reader, record))
		return FAILURE;
	return 1;
}

void delivery_release(struct delivery *delivery)
{
	queue_release(&delivery->queue);
}
