/* The threads format: samples, faults, run time and user data for each thread. */
#include <inttypes.h>
#include <stdlib.h>

#include "layout/limits.h"
#include "machine/replay.h"
#include "print/print.h"

struct summary {
	struct printer *printer;
	struct arena arena;
	struct tally **tallies;
	size_t count;
	uint64_t samples;
};

static int need_tally(struct replay *replay, struct thread *thread)
{
	struct summary *summary = replay->context;
	struct tally **tallies;

	if (thread->tally)
		return 0;
	if (summary->count == LIMIT_THREADS)
		return fail(summary->printer->diag,
			    "more than %d threads, which is the limit",
			    LIMIT_THREADS);
	tallies = arena_grow(&summary->arena, summary->tallies, summary->count,
			     sizeof(void *));
	thread->tally = tallies ? arena_alloc(&summary->arena, 1,
					      sizeof(struct tally)) :
				  NULL;
	if (!thread->tally)
		return fail_memory(summary->printer->diag);
	*thread->tally =
		(struct tally){ thread->tid, .number = summary->count };
	summary->tallies = tallies;
	tallies[summary->count++] = thread->tally;
	return 0;
}

static void retire(struct thread *thread)
{
	if (thread->tally) {
		thread->tally->comm = thread->comm;
		thread->comm = NULL;
	}
}

static int on_sample(struct replay *replay, const struct sample *sample)
{
	struct summary *summary = replay->context;
	struct printer *printer = summary->printer;
	struct payload payload;
	struct tally *tally;
	int traced = 0;

	if (need_tally(replay, sample->thread))
		return FAILURE;
	tally = sample->thread->tally;
	tally->samples++;
	summary->samples++;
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

/* As perf trace lists them: the busiest last. */
static int compare_tallies(const void *left, const void *right)
{
	const struct tally *a = *(const struct tally *const *)left,
			   *b = *(const struct tally *const *)right;

	if (a->samples != b->samples)
		return a->samples < b->samples ? -1 : 1;
	if (a->tid != b->tid)
		return a->tid < b->tid ? -1 : 1;
	return a->number < b->number ? -1 : 1;
}

static void print_tally(struct sink *out, const struct tally *tally,
			uint64_t total)
{
	const uint64_t waiting = tally->user_data_sample -
				 tally->user_data_match - tally->user_data_drop;

	sink_char(out, ' ');
	sink_name(out, tally->comm, 0);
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

int print_threads(struct printer *printer)
{
	struct summary summary = { printer };
	struct replay replay = {
		.delivery = { printer->reader, ORDER_TIME },
		.machine = { .keep_exited = true, .retire = retire },
		.merge = true,
		.split = true,
		.on_sample = on_sample,
		.need_tally = need_tally,
		.context = &summary,
	};
	const int result = replay_run(&replay);

	if (summary.count)
		qsort(summary.tallies, summary.count, sizeof(void *),
		      compare_tallies);
	for (size_t i = 0; i < summary.count; i++) {
		if (!result)
			print_tally(printer->out, summary.tallies[i],
				    summary.samples);
		free(summary.tallies[i]->comm);
	}
	arena_release(&summary.arena);
	return result;
}
