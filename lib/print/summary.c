/* The summary format's one pass over the records, in file order. */
#include "print/summary.h"

/* Linux has no more CPUs than this; a higher number counts as unknown. */
#define MOST_CPUS 8192
/* Past so many throttles in force at once, a new one is counted but not timed. */
#define MOST_OPEN_THROTTLES 16384
#define AUX_TRUNCATED BIT(0)
#define NOBODY UINT32_MAX

/*
 * perf record reports a full buffer twice: the kernel writes LOST once there is
 * room again, and perf closes the file with each event's total.
 */
enum loss_report {
	REPORT_LOST,
	REPORT_CLOSING,
	LOSS_REPORTS,
};

/* An event's or a CPU's. */
struct figures {
	/* Without the losses that are reported twice. */
	struct counts counts;
	uint64_t reported[LOSS_REPORTS];
};

/* Who a record is about, where and when. */
struct origin {
	uint64_t pid, tid, cpu, id, time;
};

struct summary {
	const struct header *header;
	struct diag *diag;
	struct overview overview;
	struct thread_rows threads;
	struct figures *events;
	size_t nr_events;
	/* Of the two sums, only the reports are kept. */
	struct figures all;
	/* These leave out what has no known CPU. */
	struct figures all_cpus;
	struct figures cpus[MOST_CPUS];
	/* From an event's id to its CPU, as ID_INDEX says. */
	struct table cpu_of_id;
	/* From a stream id to the time of its THROTTLE. */
	struct table open_throttles;
	struct recycler memory;
};

static int add_events(struct summary *summary)
{
	for (; summary->nr_events < summary->header->nr_events;
	     summary->nr_events++) {
		summary->events = arena_grow(&summary->memory.arena,
					     summary->events,
					     summary->nr_events,
					     sizeof(*summary->events));
		if (!summary->events)
			return fail_memory(summary->diag);
	}
	return 0;
}

static uint64_t stored_or(const struct value *value, uint64_t otherwise)
{
	return value->set ? value->num : otherwise;
}

static struct origin origin_of(const struct record *record)
{
	const struct value *body = record->body, *trailer = record->trailer;

	if (record->type == RECORD_SAMPLE)
		return (struct origin){
			.pid = stored_or(&body[SAMPLE_PID], NOBODY),
			.tid = stored_or(&body[SAMPLE_TID], NOBODY),
			.cpu = stored_or(&body[SAMPLE_CPU], NOBODY),
			.id = stored_or(&body[SAMPLE_ID],
					body[SAMPLE_IDENTIFIER].num),
			.time = stored_or(&body[SAMPLE_TIME], 0),
		};
	return (struct origin){
		.pid = stored_or(&trailer[TRAILER_PID], NOBODY),
		.tid = stored_or(&trailer[TRAILER_TID], NOBODY),
		.cpu = stored_or(&trailer[TRAILER_CPU], NOBODY),
		.id = stored_or(&trailer[TRAILER_ID],
				stored_or(&trailer[TRAILER_IDENTIFIER],
					  record_num(record, "id"))),
		.time = stored_or(&trailer[TRAILER_TIME],
				  record_num(record, "time")),
	};
}

/* Without ids in the trailers, only the body of a LOST or THROTTLE tells. */
static struct figures *figures_of(const struct summary *summary,
				  const struct record *record)
{
	const struct event *event = NULL;

	if (record->type != RECORD_SAMPLE &&
	    record->type != RECORD_LOST_SAMPLES)
		event = header_event_of(summary->header,
					record_num(record, "id"));
	return &summary->events[(event ? event : record->event)->index];
}

/* Returns NULL if neither the record nor ID_INDEX tells the CPU. */
static struct figures *cpu_of(struct summary *summary,
			      const struct origin *origin)
{
	const uint64_t *cpu = &origin->cpu;

	if (*cpu == NOBODY)
		cpu = table_find(&summary->cpu_of_id, origin->id);
	return cpu && *cpu < MOST_CPUS ? &summary->cpus[*cpu] : NULL;
}

static void add_at_time(struct overview *overview, uint64_t time,
			const struct counts *counts)
{
	timeline_add(&overview->timeline, time, counts);
	if (!counts->lost)
		return;
	if (!overview->first_loss || time < overview->first_loss)
		overview->first_loss = time;
	overview->last_loss = max_u64(overview->last_loss, time);
}

/* Adds @counts to the time and the thread, as far as they are known. */
static int attribute(struct summary *summary, const struct origin *origin,
		     const struct counts *counts)
{
	struct row *row;

	if (origin->time && origin->time != UINT64_MAX)
		add_at_time(&summary->overview, origin->time, counts);
	if (origin->tid == NOBODY)
		return 0;
	row = thread_row(&summary->threads, origin->pid, origin->tid,
			 summary->diag);
	if (!row)
		return FAILURE;
	counts_add(&row->counts, counts);
	return 0;
}

static int count(struct summary *summary, const struct record *record,
		 const struct counts *counts)
{
	const struct origin origin = origin_of(record);
	struct figures *cpu = cpu_of(summary, &origin);

	counts_add(&figures_of(summary, record)->counts, counts);
	if (cpu)
		counts_add(&cpu->counts, counts);
	return attribute(summary, &origin, counts);
}

static void note_report(struct summary *summary, const struct record *record,
			const struct origin *origin, enum loss_report report)
{
	struct figures *cpu = cpu_of(summary, origin);
	struct figures *const sums[] = { &summary->all,
					 figures_of(summary, record), cpu,
					 cpu ? &summary->all_cpus : NULL };

	for (size_t i = 0; i < ARRAY_SIZE(sums) && sums[i]; i++)
		sums[i]->reported[report] = add_capped(
			sums[i]->reported[report], record_num(record, "lost"));
}

static int take_loss(struct summary *summary, const struct record *record)
{
	const struct counts counts = { .lost = record_num(record, "lost") };
	struct origin origin = origin_of(record);
	uint64_t *filtered = &summary->overview.filtered;

	if (record->type == RECORD_LOST) {
		note_report(summary, record, &origin, REPORT_LOST);
		return attribute(summary, &origin, &counts);
	}
	if (record->misc & MISC_LOST_BPF) {
		*filtered = add_capped(*filtered, counts.lost);
		return 0;
	}
	/* The kernel's own, for samples that the hardware lost, has these. */
	if (origin.time || (origin.tid && origin.tid != NOBODY))
		return count(summary, record, &counts);
	/* perf fills in nothing but the id. */
	origin.cpu = NOBODY;
	note_report(summary, record, &origin, REPORT_CLOSING);
	return 0;
}

static int start_throttle(struct summary *summary, const struct record *record)
{
	const uint64_t stream = record_num(record, "stream_id");
	struct table *open = &summary->open_throttles;
	uint64_t *start = table_find(open, stream);

	if (!start && open->count < MOST_OPEN_THROTTLES) {
		start = recycler_take(&summary->memory, sizeof(*start));
		if (!start || !table_put(open, stream, start))
			return fail_memory(summary->diag);
	}
	if (start)
		*start = record_num(record, "time");
	return count(summary, record, &(struct counts){ .throttles = 1 });
}

static void end_throttle(struct summary *summary, const struct record *record)
{
	const uint64_t stream = record_num(record, "stream_id");
	const uint64_t end = record_num(record, "time");
	uint64_t *start = table_find(&summary->open_throttles, stream);
	struct overview *overview = &summary->overview;

	if (!start || end < *start)
		return;
	overview->throttles_ended++;
	overview->throttled_time =
		add_capped(overview->throttled_time, end - *start);
	table_remove(&summary->open_throttles, stream);
	recycler_return(&summary->memory, start, sizeof(*start));
}

static int index_ids(struct summary *summary, const struct record *record)
{
	const struct scope body = record_scope(record);

	for (size_t i = 0; i < scope_count(&body, "entries"); i++) {
		const struct scope entry = scope_item(&body, "entries", i);
		const uint64_t id = scope_num(&entry, "id");
		uint64_t *cpu;

		if (!header_event_of(summary->header, id))
			continue;
		cpu = table_number(&summary->cpu_of_id, id,
				   &summary->memory.arena);
		if (!cpu)
			return fail_memory(summary->diag);
		*cpu = scope_num(&entry, "cpu");
	}
	return 0;
}

/* A legacy file has times for FORK and none for COMM, and so keeps its order. */
static int note_thread(struct summary *summary, const struct record *record)
{
	uint64_t time = 0;

	if (record->trailer && summary->header->encoding.abi != ABI_LEGACY)
		time = origin_of(record).time;
	return thread_rows_note(&summary->threads, record, time, summary->diag);
}

static int take_record(struct summary *summary, const struct record *record)
{
	switch (record->type) {
	case RECORD_SAMPLE:
		return count(summary, record, &(struct counts){ .samples = 1 });
	case RECORD_LOST:
	case RECORD_LOST_SAMPLES:
		return take_loss(summary, record);
	case RECORD_THROTTLE:
		return start_throttle(summary, record);
	case RECORD_UNTHROTTLE:
		end_throttle(summary, record);
		return 0;
	case RECORD_ID_INDEX:
		return index_ids(summary, record);
	case RECORD_STAT_ROUND:
		summary->overview.stat_rounds++;
		summary->overview.stat_time = record_num(record, "time");
		return 0;
	case RECORD_AUX:
		if (record_num(record, "flags") & AUX_TRUNCATED)
			summary->overview.truncations++;
		return 0;
	default:
		return note_thread(summary, record);
	}
}

static int take_records(struct summary *summary, struct reader *reader)
{
	struct delivery delivery = { .reader = reader, .order = ORDER_FILE };
	struct record record;
	int result;

	while ((result = delivery_next(&delivery, &record)) > 0) {
		result = add_events(summary);
		if (!result)
			result = take_record(summary, &record);
		if (result)
			break;
	}
	delivery_release(&delivery);
	return result;
}

/* The closing totals also cover a buffer that never had room again. */
static enum loss_report fuller_report(const struct figures *sum)
{
	if (sum->reported[REPORT_CLOSING] >= sum->reported[REPORT_LOST])
		return REPORT_CLOSING;
	return REPORT_LOST;
}

static struct row row_of(uint32_t key, const struct figures *figures,
			 enum loss_report report)
{
	struct row row = { .key = key, .counts = figures->counts };

	row.counts.lost =
		add_capped(row.counts.lost, figures->reported[report]);
	return row;
}

static int rank(struct summary *summary)
{
	struct overview *overview = &summary->overview;

	if (add_events(summary))
		return FAILURE;
	for (uint32_t i = 0; i < summary->nr_events; i++) {
		const struct row row = row_of(i, &summary->events[i],
					      fuller_report(&summary->all));
		ranking_offer(&overview->events, &row);
	}
	overview->total = overview->events.sum;
	for (uint32_t cpu = 0; cpu < MOST_CPUS; cpu++) {
		const struct row row =
			row_of(cpu, &summary->cpus[cpu],
			       fuller_report(&summary->all_cpus));

		if (!counts_are_zero(&row.counts))
			ranking_offer(&overview->cpus, &row);
	}
	return thread_rows_rank(&summary->threads, &overview->threads,
				summary->diag);
}

int print_summary(struct printer *printer)
{
	struct arena arena = { 0 };
	struct summary *summary = arena_alloc(&arena, 1, sizeof(*summary));
	int result;

	if (!summary)
		return fail_memory(printer->diag);
	summary->header = &printer->reader->header;
	summary->diag = printer->diag;
	result = take_records(summary, printer->reader);
	if (!result)
		result = rank(summary);
	if (!result)
		print_overview(printer->out, summary->header,
			       &summary->overview);
	thread_rows_release(&summary->threads);
	table_release(&summary->cpu_of_id);
	table_release(&summary->open_throttles);
	arena_release(&summary->memory.arena);
	arena_release(&arena);
	return result;
}
