/*
 * Reads two files in step while they agree. Where they do not, it reads ahead
 * on both sides, and prints what the alignment leaves unpaired or unequal.
 */
#include "diff/diff.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/digits.h"
#include "diff/changes.h"
#include "diff/sketch.h"
#include "diff/window.h"

/* While the files agree, this many records are read at a time. */
#define BATCH_RECORDS 64

struct diff {
	struct sink *out;
	struct diag *diag;
	const char *const *labels;
	struct print_options printing;
	struct reader readers[SIDES];
	struct printer printers[SIDES];
	struct window windows[SIDES];
	struct aligner aligner;
	bool has_heading;
	uint64_t unpaired[SIDES];
	uint64_t changed;
};

static const struct encoding *encoding_on(const struct diff *diff, size_t side)
{
	return &diff->readers[side].header.encoding;
}

static void print_heading_once(struct diff *diff)
{
	for (size_t side = 0; side < SIDES && !diff->has_heading; side++) {
		sink_text(diff->out, side ? "+++ " : "--- ");
		sink_escaped(diff->out, diff->labels[side]);
		sink_char(diff->out, '\n');
	}
	diff->has_heading = true;
}

static bool mean_the_same(const struct event *first, const struct event *second)
{
	if (!first || !second)
		return first == second;
	return first->index == second->index &&
	       !memcmp(&first->shape, &second->shape, sizeof(first->shape));
}

/* Most records of two files in one encoding need no decoding. */
static bool are_stored_alike(const struct diff *diff, const size_t at[SIDES])
{
	const struct window *windows = diff->windows;
	const struct held *first = &windows[0].held[at[0]];
	const struct held *second = &windows[1].held[at[1]];

	return first->len == second->len && first->is_junk == second->is_junk &&
	       encoding_on(diff, 0)->endian == encoding_on(diff, 1)->endian &&
	       encoding_on(diff, 0)->abi == encoding_on(diff, 1)->abi &&
	       mean_the_same(first->event, second->event) &&
	       !memcmp(window_bytes(&windows[0], at[0]),
		       window_bytes(&windows[1], at[1]), first->len);
}

/* Returns 1 if the two records differ. @out may be NULL. */
static int compare_pair(struct diff *diff, const size_t at[SIDES],
			struct sink *out)
{
	struct changes changes = { .out = out };
	struct record records[SIDES];

	if (are_stored_alike(diff, at))
		return 0;
	for (size_t side = 0; side < SIDES; side++) {
		changes.numbers[side] =
			diff->windows[side].held[at[side]].number;
		if (window_decode(&diff->windows[side], at[side],
				  &records[side]))
			return FAILURE;
	}
	if (records[0].form != records[1].form ||
	    records[0].type != records[1].type)
		return 1;
	changes.type = records->form == FORM_JUNK ?
			       "malformed" :
			       record_type_of(records->type)->name;
	if (compare_records(&changes, diff->printers, records))
		return FAILURE;
	return changes.count > 0;
}

static int print_pair(struct diff *diff, const size_t at[SIDES])
{
	const int differs = compare_pair(diff, at, diff->out);

	if (differs < 0)
		return FAILURE;
	diff->changed += (uint64_t)differs;
	return printer_status(diff->printers);
}

static int print_unpaired(struct diff *diff, size_t side, size_t index)
{
	struct window *window = &diff->windows[side];
	struct sink *out = diff->out;
	struct record record;

	if (window_decode(window, index, &record))
		return FAILURE;
	diff->unpaired[side]++;
	sink_text(out, side ? "+ " : "- ");
	sink_decimal(out, window->held[index].number, 0);
	sink_char(out, ' ');
	if (record.form == FORM_JUNK)
		sink_printf(out, "malformed: %" PRIu64 " bytes\n",
			    record.tail.num);
	else if (print_record_line(&diff->printers[side], &record))
		return FAILURE;
	return printer_status(diff->printers);
}

/* Prints the records of one side from at[@side] up to @end. */
static int print_unpaired_until(struct diff *diff, size_t side,
				size_t at[SIDES], size_t end)
{
	for (; at[side] < end; at[side]++) {
		if (print_unpaired(diff, side, at[side]))
			return FAILURE;
	}
	return 0;
}

static int print_settled(struct diff *diff)
{
	const struct aligner *aligner = &diff->aligner;
	size_t at[SIDES] = { 0 };

	for (size_t i = 0; i < aligner->settled[0]; i++) {
		if (aligner->partners[i] == NO_PARTNER)
			continue;
		if (print_unpaired_until(diff, 0, at, i) ||
		    print_unpaired_until(diff, 1, at, aligner->partners[i]) ||
		    print_pair(diff, at))
			return FAILURE;
		at[0]++;
		at[1]++;
	}
	if (print_unpaired_until(diff, 0, at, aligner->settled[0]))
		return FAILURE;
	return print_unpaired_until(diff, 1, at, aligner->settled[1]);
}

static int read_ahead(struct diff *diff, size_t side)
{
	struct stretch *stretch = &diff->aligner.sides[side];
	struct window *window = &diff->windows[side];

	if (window_fill(window, WINDOW_RECORDS))
		return FAILURE;
	for (; stretch->count < window->count; stretch->count++) {
		struct record record;

		if (window_decode(window, stretch->count, &record))
			return FAILURE;
		stretch->sketches[stretch->count] =
			sketch_of(&record, encoding_on(diff, side),
				  encoding_on(diff, !side));
	}
	stretch->is_last = window->ended;
	return 0;
}

static void drop(struct diff *diff, const size_t counts[SIDES])
{
	for (size_t side = 0; side < SIDES; side++) {
		struct stretch *stretch = &diff->aligner.sides[side];
		const size_t sketched = min_u64(counts[side], stretch->count);

		window_drop(&diff->windows[side], counts[side]);
		stretch->count -= sketched;
		if (stretch->count)
			memmove(stretch->sketches, stretch->sketches + sketched,
				stretch->count * sizeof(*stretch->sketches));
	}
}

static int realign(struct diff *diff)
{
	print_heading_once(diff);
	if (read_ahead(diff, 0) || read_ahead(diff, 1))
		return FAILURE;
	align(&diff->aligner);
	if (print_settled(diff))
		return FAILURE;
	drop(diff, diff->aligner.settled);
	return 0;
}

/* Drops the records that agree. Returns 1 if it stopped at one that does not. */
static int skip_equal(struct diff *diff)
{
	const size_t count =
		min_u64(diff->windows[0].count, diff->windows[1].count);
	size_t at[SIDES] = { 0 };
	int differs = !count;

	while (at[0] < count && !(differs = compare_pair(diff, at, NULL))) {
		at[0]++;
		at[1]++;
	}
	drop(diff, at);
	return differs;
}

static int diff_records(struct diff *diff)
{
	struct window *windows = diff->windows;

	for (;;) {
		const size_t batch =
			max_u64(max_u64(windows[0].count, windows[1].count),
				BATCH_RECORDS);
		int differs;

		if (window_fill(&windows[0], batch) ||
		    window_fill(&windows[1], batch))
			return FAILURE;
		if (!windows[0].count && !windows[1].count)
			return 0;
		differs = skip_equal(diff);
		if (differs < 0 || (differs && realign(diff)))
			return FAILURE;
	}
}

/* This comes last, since a pipe's header is whole only at its end. */
static int diff_headers(struct diff *diff)
{
	const struct header *const headers[SIDES] = {
		&diff->readers[0].header, &diff->readers[1].header
	};
	struct changes counted = { 0 }, printed = { .out = diff->out };

	if (compare_headers(&counted, headers, diff->diag))
		return FAILURE;
	if (!counted.count && !diff->has_heading)
		return 0;
	print_heading_once(diff);
	if (compare_headers(&printed, headers, diff->diag))
		return FAILURE;
	sink_printf(diff->out,
		    "records: %" PRIu64 " removed, %" PRIu64 " added, %" PRIu64
		    " changed; header fields: %" PRIu64 " changed\n",
		    diff->unpaired[0], diff->unpaired[1], diff->changed,
		    counted.count);
	return 1;
}

static int open_side(struct diff *diff, size_t side,
		     const struct diff_options *options)
{
	const struct read_options reading = { .all_timed = options->all_timed,
					      .keep_payloads = true };
	struct reader *reader = &diff->readers[side];

	diff->printers[side] =
		printer_for(reader, &diff->printing, diff->out, diff->diag);
	diff->windows[side].reader = reader;
	return reader_open(reader, options->paths[side], &reading, diff->diag);
}

static void close_side(struct diff *diff, size_t side)
{
	tracepoints_release(&diff->printers[side].tracepoints);
	window_release(&diff->windows[side]);
	reader_close(&diff->readers[side]);
}

static int diff_with_first(struct diff *diff,
			   const struct diff_options *options)
{
	int result = open_side(diff, 1, options);

	if (!result)
		result = diff_records(diff);
	if (!result)
		result = diff_headers(diff);
	close_side(diff, 1);
	return result;
}

int diff_paths(const struct diff_options *options, struct sink *out,
	       struct diag *diag)
{
	const bool was_terminal = out->terminal;
	struct diff *diff;
	int result;

	diff = calloc(1, sizeof(*diff));
	if (!diff)
		return fail_memory(diag);
	diff->out = out;
	diff->diag = diag;
	diff->labels = options->labels;
	diff->printing = print_options_default();
	/* Escaped, a name cannot pass for a line of the report. */
	out->terminal = true;
	result = open_side(diff, 0, options);
	if (!result)
		result = diff_with_first(diff, options);
	close_side(diff, 0);
	out->terminal = was_terminal;
	free(diff);
	return result;
}
