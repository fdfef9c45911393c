/* The threads format: samples, faults, run time and user data for each thread. */
#include <inttypes.h>

#include "layout/limits.h"
#include "machine/replay.h"
#include "print/print.h"

struct census {
	struct printer *printer;
	struct arena arena;
	struct tally **tallies;
	size_t count;
	uint64_t samples;
};

static int need_tally(struct replay *replay, struct thread *thread)
{
	struct census *census = replay->context;
	struct tally **tallies;

	if (thread->tally)
		return 0;
	if (census->count == LIMIT_THREADS)
		return fail(census->printer->diag,
			    "more than %d threads, which is the limit",
			    LIMIT_THREADS);
	tallies = arena_grow(&census->arena, census->tallies, census->count,
			     sizeof(void *));
	if (tallies)
		thread->tally =
			arena_alloc(&census->arena, 1, sizeof(struct tally));
	if (!thread->tally)
		return fail_memory(census->printer->diag);
	*thread->tally = (struct tally){ .tid = thread->tid,
					 .comm = comm_share(thread->comm) };
	census->tallies = tallies;
	tallies[census->count++] = thread->tally;
	return 0;
}

static int on_sample(struct replay *replay, const struct sample *sample)
{
	struct census *census = replay->context;
	struct printer *printer = census->printer;
	struct payload payload;
	struct tally *tally;
	int traced = 0;

	if (need_tally(replay, sample->thread))
		return FAILURE;
	tally = sample->thread->tally;
	tally->samples++;
	census->samples++;
	if (event_is_software(sample->event, SOFTWARE_MAJOR_FAULTS))
		tally->major_faults++;
	else if (event_is_page_fault(sample->event))
		tally->minor_faults++;
	else if (!strcmp(sample->event->name, "sched:sched_stat_runtime"))
		traced = printer_payload(printer, sample->event, sample->record,
					 &payload);
	if (traced > 0)
		tally->runtime += tracepoint_number(&printer->tracepoints,
						    &payload, "runtime");
	return traced < 0 ? FAILURE : 0;
}

/* The queue's keys start at 1. */
static uint64_t tid_key(const struct tally *tally)
{
	return (uint64_t)((int64_t)tally->tid - INT32_MIN) + 1;
}

static uint64_t samples_key(const struct tally *tally)
{
	return tally->samples + 1;
}

static int enqueue_tallies(const struct census *census, struct queue *queue,
			   uint64_t (*key)(const struct tally *tally))
{
	struct diag *diag = census->printer->diag;

	for (size_t i = 0; i < census->count; i++) {
		struct queued *entry = queue_push(
			queue, key(census->tallies[i]), sizeof(void *), diag);

		if (!entry || diag_check_interrupt(diag))
			return FAILURE;
		*entry = (struct queued){ .time = entry->time,
					  .size = entry->size };
		memcpy(entry->bytes, &census->tallies[i], sizeof(void *));
	}
	return 0;
}

/* Unlike qsort(), the queue keeps ties in order and can be interrupted. */
static int sort_tallies(struct census *census,
			uint64_t (*key)(const struct tally *tally))
{
	struct diag *diag = census->printer->diag;
	struct queue queue = { 0 };
	int result = enqueue_tallies(census, &queue, key);

	for (size_t i = 0; !result && i < census->count; i++) {
		const struct queued *entry;

		if (queue_pop(&queue, NEVER, &entry, diag) <= 0 ||
		    diag_check_interrupt(diag))
			result = FAILURE;
		else
			memcpy(&census->tallies[i], entry->bytes,
			       sizeof(void *));
	}
	queue_release(&queue);
	return result;
}

static void print_tally(struct sink *out, const struct tally *tally,
			uint64_t total)
{
	const uint64_t waiting = tally->user_data_sample -
				 tally->user_data_match - tally->user_data_drop;

	sink_char(out, ' ');
	sink_name(out, tally->comm->text, 0);
	sink_printf(out,
		    " (%" PRId32 "), %" PRIu64 " events, %.1f%%, %" PRIu64
		    ":%" PRIu64 " faults, %.3f msec\n",
		    tally->tid, tally->samples,
		    total ? (double)tally->samples / (double)total * 100.0 :
			    0.0,
		    tally->major_faults, tally->minor_faults,
		    (double)tally->runtime / NSEC_PER_MSEC);
	if (!tally->user_data_sample && !tally->user_data_event)
		return;
	sink_printf(out,
		    "   user_data_sample %" PRIu64 ", user_data_event %" PRIu64
		    ", user_data_match %" PRIu64 ", user_data_drop %" PRIu64,
		    tally->user_data_sample, tally->user_data_event,
		    tally->user_data_match, tally->user_data_drop);
	if (waiting)
		sink_printf(out, ", waiting %" PRIu64, waiting);
	sink_char(out, '\n');
}

/* As perf trace lists them: the busiest last. */
static int report(struct replay *replay)
{
	struct census *census = replay->context;
	struct printer *printer = census->printer;

	if (sort_tallies(census, tid_key) || sort_tallies(census, samples_key))
		return FAILURE;
	for (size_t i = 0; i < census->count; i++) {
		print_tally(printer->out, census->tallies[i], census->samples);
		if (printer_status(printer) ||
		    diag_check_interrupt(printer->diag))
			return FAILURE;
	}
	return 0;
}

int print_threads(struct printer *printer)
{
	struct census census = { .printer = printer };
	struct replay replay = {
		.delivery = { .reader = printer->reader, .order = ORDER_TIME },
		.machine.keep_exited = true,
		.merge = true,
		.split = true,
		.on_sample = on_sample,
		.need_tally = need_tally,
		.on_end = report,
		.context = &census,
	};
	const int result = replay_run(&replay);

	arena_release(&census.arena);
	return result;
}
