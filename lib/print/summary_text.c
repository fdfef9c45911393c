/* The summary format's text. Names are escaped, to keep to their lines. */
#include <inttypes.h>

#include "base/digits.h"
#include "print/summary.h"

#define MOST_COMMAND_BYTES 400

struct page {
	struct sink *out;
	const struct header *header;
	const struct overview *overview;
};

typedef void row_label(const struct page *page, const struct row *row);

static const char *feature_text(const struct header *header, uint64_t number)
{
	const struct scope feature = header_feature(header, number);

	return scope_text(&feature, "text");
}

static void start_line(struct sink *out, const char *label)
{
	sink_printf(out, "%-11s", label);
}

static const char *recorder_of(const struct header *header)
{
	if (header->recorder == RECORDER_PERF &&
	    !header_has(header, FEATURE_VERSION))
		return "unknown";
	return recorder_name(header->recorder);
}

static void print_recorder(const struct page *page)
{
	const char *version = feature_text(page->header, FEATURE_VERSION);

	start_line(page->out, "recorder:");
	sink_text(page->out, recorder_of(page->header));
	if (*version)
		sink_char(page->out, ' ');
	sink_escaped(page->out, version);
	sink_char(page->out, '\n');
}

static void print_command(const struct page *page)
{
	const struct scope line = header_feature(page->header, FEATURE_CMDLINE);
	const size_t count = scope_count(&line, "args");
	size_t bytes = 0;

	if (!count)
		return;
	start_line(page->out, "command:");
	for (size_t i = 0; i < count; i++) {
		const struct scope word = scope_item(&line, "args", i);
		const char *text = scope_text(&word, "text");

		if (i)
			sink_char(page->out, ' ');
		bytes += strlen(text) + 1;
		if (bytes > MOST_COMMAND_BYTES) {
			sink_text(page->out, "...");
			break;
		}
		sink_escaped(page->out, text);
	}
	sink_char(page->out, '\n');
}

static void print_machine(const struct page *page)
{
	static const struct {
		uint64_t feature;
		const char *before;
	} parts[] = {
		{ FEATURE_HOSTNAME, "" },
		{ FEATURE_OSRELEASE, "kernel " },
		{ FEATURE_ARCH, "" },
		{ FEATURE_CPUDESC, "" },
	};
	const struct scope cpus = header_feature(page->header, FEATURE_NRCPUS);
	const uint64_t online = scope_num(&cpus, "online");
	const char *comma = "";

	start_line(page->out, "machine:");
	for (size_t i = 0; i < ARRAY_SIZE(parts); i++) {
		const char *text = feature_text(page->header, parts[i].feature);

		if (!*text)
			continue;
		sink_printf(page->out, "%s%s", comma, parts[i].before);
		sink_escaped(page->out, text);
		comma = ", ";
	}
	if (online)
		sink_printf(page->out, "%s%" PRIu64 " CPU%s", comma, online,
			    online == 1 ? "" : "s");
	else if (!*comma)
		sink_text(page->out, "unknown");
	sink_char(page->out, '\n');
}

static void print_duration(const struct page *page)
{
	const struct timeline *timeline = &page->overview->timeline;

	start_line(page->out, "duration:");
	if (!timeline->width && page->overview->stat_rounds) {
		sink_time(page->out, page->overview->stat_time, 0, 6);
		sink_text(page->out, " s\n");
		return;
	}
	if (!timeline->width) {
		sink_text(page->out, "unknown\n");
		return;
	}
	sink_time(page->out, timeline->last - timeline->first, 0, 6);
	sink_text(page->out, " s, from ");
	sink_time(page->out, timeline->first, 0, 6);
	sink_text(page->out, " to ");
	sink_time(page->out, timeline->last, 0, 6);
	sink_char(page->out, '\n');
}

static double percent(uint64_t part, uint64_t whole)
{
	return whole ? 100.0 * (double)part / (double)whole : 0.0;
}

static void print_totals(const struct page *page)
{
	const struct overview *overview = page->overview;
	const struct counts *total = &overview->total;
	const uint64_t taken = add_capped(total->samples, total->lost);
	struct sink *out = page->out;

	start_line(out, "samples:");
	sink_printf(out, "%" PRIu64 "\n", total->samples);
	start_line(out, "lost:");
	sink_printf(out, "%" PRIu64, total->lost);
	if (total->lost)
		sink_printf(out, ", which is %.1f%% of %" PRIu64,
			    percent(total->lost, taken), taken);
	if (overview->first_loss) {
		sink_text(out, ", reported at ");
		sink_time(out, overview->first_loss, 0, 6);
	}
	if (overview->last_loss > overview->first_loss) {
		sink_text(out, " to ");
		sink_time(out, overview->last_loss, 0, 6);
	}
	sink_char(out, '\n');
	start_line(out, "throttles:");
	sink_printf(out, "%" PRIu64, total->throttles);
	if (overview->throttles_ended) {
		sink_printf(out, ", of which %" PRIu64 " ended, after ",
			    overview->throttles_ended);
		sink_time(out, overview->throttled_time, 0, 6);
		sink_text(out, " s in all");
	}
	sink_char(out, '\n');
}

/* These lines are there only if they have something to count. */
static void print_rarities(const struct page *page)
{
	const struct overview *overview = page->overview;
	struct sink *out = page->out;

	if (overview->stat_rounds) {
		start_line(out, "readings:");
		sink_printf(out,
			    "%" PRIu64 " (--format script shows the counts)\n",
			    overview->stat_rounds);
	}
	if (overview->filtered) {
		start_line(out, "filtered:");
		sink_printf(out, "%" PRIu64 " (samples dropped by BPF)\n",
			    overview->filtered);
	}
	if (overview->truncations) {
		start_line(out, "truncated:");
		sink_printf(out, "%" PRIu64 " (gaps in the hardware trace)\n",
			    overview->truncations);
	}
}

static void start_table(const struct page *page, const char *title)
{
	const struct counts *total = &page->overview->total;

	sink_printf(page->out, "\n%10s %6s", "samples", "share");
	if (total->lost)
		sink_printf(page->out, "%10s %6s", "lost", "share");
	if (total->throttles)
		sink_printf(page->out, "%10s %6s", "throttles", "share");
	sink_printf(page->out, "  %s\n", title);
}

static void print_cell(struct sink *out, uint64_t count, uint64_t total)
{
	sink_printf(out, " %9" PRIu64 " %5.1f%%", count, percent(count, total));
}

static void start_row(const struct page *page, const struct counts *counts)
{
	const struct counts *total = &page->overview->total;

	print_cell(page->out, counts->samples, total->samples);
	if (total->lost)
		print_cell(page->out, counts->lost, total->lost);
	if (total->throttles)
		print_cell(page->out, counts->throttles, total->throttles);
	sink_text(page->out, "  ");
}

static struct counts counts_less(const struct counts *all,
				 const struct counts *part)
{
	return (struct counts){
		.samples = all->samples - part->samples,
		.lost = all->lost - min_u64(part->lost, all->lost),
		.throttles = all->throttles - part->throttles,
	};
}

/* The last row has what the file does not place, so that columns add up. */
static void end_table(const struct page *page, const struct counts *placed)
{
	const struct counts rest = counts_less(&page->overview->total, placed);

	if (counts_are_zero(&rest))
		return;
	start_row(page, &rest);
	sink_text(page->out, "(unknown)\n");
}

static void print_table(const struct page *page, const char *title,
			const struct ranking *ranking, row_label *label)
{
	const struct row *shown[BUSIEST_ROWS + TROUBLED_ROWS];
	const size_t count = ranking_list(ranking, shown);
	struct counts others = ranking->sum;

	if (!count)
		return;
	start_table(page, title);
	for (size_t i = 0; i < count; i++) {
		start_row(page, &shown[i]->counts);
		label(page, shown[i]);
		sink_char(page->out, '\n');
		others = counts_less(&others, &shown[i]->counts);
	}
	if (ranking->nr_rows > count) {
		start_row(page, &others);
		sink_printf(page->out, "(%" PRIu64 " more)\n",
			    ranking->nr_rows - count);
	}
	end_table(page, &ranking->sum);
}

static void label_event(const struct page *page, const struct row *row)
{
	sink_escaped(page->out, page->header->events[row->key]->name);
}

static void label_thread(const struct page *page, const struct row *row)
{
	sink_printf(page->out, "%" PRId32 "/%" PRId32, (int32_t)row->pid,
		    (int32_t)row->key);
	if (*row->name) {
		sink_char(page->out, ' ');
		sink_escaped(page->out, row->name);
	} else if (!row->key) {
		sink_text(page->out, " swapper");
	}
}

static void label_cpu(const struct page *page, const struct row *row)
{
	sink_printf(page->out, "%" PRIu32, row->key);
}

static void print_times(const struct page *page)
{
	const struct timeline *timeline = &page->overview->timeline;
	struct counts placed = { 0 };
	uint64_t step;

	if (!timeline->width)
		return;
	step = timeline_step(timeline);
	start_table(page, "from time");
	for (uint64_t i = timeline->first / step; i <= timeline->last / step;
	     i++) {
		const struct counts counts = timeline_sum(timeline, step, i);

		start_row(page, &counts);
		sink_time(page->out, i * step, 0, 6);
		sink_char(page->out, '\n');
		counts_add(&placed, &counts);
	}
	end_table(page, &placed);
}

void print_overview(struct sink *out, const struct header *header,
		    const struct overview *overview)
{
	const struct page page = { .out = out,
				   .header = header,
				   .overview = overview };

	print_recorder(&page);
	print_command(&page);
	print_machine(&page);
	print_duration(&page);
	print_totals(&page);
	print_rarities(&page);
	print_table(&page, "event", &overview->events, label_event);
	print_table(&page, "thread", &overview->threads, label_thread);
	if (!overview->total.lost && !overview->total.throttles)
		return;
	print_table(&page, "cpu", &overview->cpus, label_cpu);
	print_times(&page);
}
