/* The stats format: records by type, as perf report --stats counts them. */
#include <inttypes.h>

#include "machine/counters.h"
#include "print/print.h"

struct event_counts {
	uint64_t samples;
	uint64_t lost;
	uint64_t dropped;
};

struct stats {
	/* By record_position(), so unknown types count under 0. */
	uint64_t by_type[RECORD_POSITIONS];
	struct event_counts *by_event;
	size_t nr_events;
	struct counters counters;
	struct arena arena;
};

static int add_events(struct stats *stats, const struct printer *printer)
{
	for (; stats->nr_events < printer->reader->header.nr_events;
	     stats->nr_events++) {
		stats->by_event = arena_grow(&stats->arena, stats->by_event,
					     stats->nr_events,
					     sizeof(*stats->by_event));
		if (!stats->by_event)
			return fail_memory(printer->diag);
	}
	return 0;
}

static int count_counters(struct stats *stats, const struct printer *printer,
			  struct record *record)
{
	struct counter_step step;
	size_t index = 0;
	int result = reader_decode(printer->reader, record);

	while (result >= 0 &&
	       (result = counters_step(&stats->counters,
				       &printer->reader->header, record, &index,
				       &step, printer->diag)) > 0)
		stats->by_event[step.event->index].samples++;
	return result;
}

static int count(struct stats *stats, const struct printer *printer,
		 struct record *record)
{
	if (record->type == RECORD_SAMPLE) {
		if (sample_reads_counters(record))
			return count_counters(stats, printer, record);
		stats->by_event[record->event->index].samples++;
	} else if (record->type == RECORD_LOST_SAMPLES) {
		struct event_counts *counts =
			&stats->by_event[record->event->index];
		const bool by_bpf = (record->misc & MISC_LOST_BPF) &&
				    !printer->dialect->bpf_drops_as_lost;

		*(by_bpf ? &counts->dropped : &counts->lost) +=
			record_num(record, "lost");
	} else if (record->type == RECORD_ATTR) {
		return add_events(stats, printer);
	}
	return 0;
}

static void print_count(const struct printer *printer, const char *name,
			uint64_t count, uint64_t total)
{
	if (!count)
		return;
	sink_printf(printer->out, "%*s events: %10" PRIu64,
		    printer->dialect->stats_width, name, count);
	if (total)
		sink_printf(printer->out, "  (%4.1f%%)",
			    100.0 * (double)count / (double)total);
	sink_char(printer->out, '\n');
}

static void report(const struct stats *stats, const struct printer *printer)
{
	const struct header *header = &printer->reader->header;
	uint64_t total = 0;

	for (size_t at = 0; at < RECORD_POSITIONS; at++)
		total += stats->by_type[at];
	sink_printf(
		printer->out, "\nAggregated stats:%s\n",
		header_has(header, FEATURE_AUXTRACE) ?
			" (excludes AUX area (e.g. instruction trace) decoded / synthesized events)" :
			"");
	print_count(printer, "TOTAL", total, 0);
	for (size_t at = 1; at < RECORD_POSITIONS; at++)
		print_count(printer, record_type_of(record_number_at(at))->name,
			    stats->by_type[at], total);
	print_count(printer, "UNKNOWN", stats->by_type[0], total);
	for (size_t i = 0; i < stats->nr_events; i++) {
		const struct event_counts *counts = &stats->by_event[i];

		if (!counts->samples && !counts->lost && !counts->dropped)
			continue;
		sink_name(printer->out, header->events[i]->name, 0);
		sink_text(printer->out, " stats:\n");
		print_count(printer, "SAMPLE", counts->samples, 0);
		print_count(printer, "LOST_SAMPLES", counts->lost, 0);
		print_count(printer, "LOST_SAMPLES (BPF)", counts->dropped, 0);
	}
}

int print_stats(struct printer *printer)
{
	struct reader *reader = printer->reader;
	struct stats stats = { 0 };
	struct record record;
	int result = add_events(&stats, printer);

	memcpy(stats.by_type, reader->leading, sizeof(reader->leading));
	while (!result && (result = reader_next(reader, &record)) > 0) {
		result = 0;
		if (record.form != FORM_RECORD)
			continue;
		stats.by_type[record.type == RECORD_SAMPLE ?
				      RECORD_SAMPLE :
				      record_position(record.type)]++;
		result = count(&stats, printer, &record);
	}
	if (result >= 0)
		report(&stats, printer);
	counters_release(&stats.counters);
	arena_release(&stats.arena);
	return result < 0 ? result : 0;
}
