/* The table of features by reader. A known failure is a failure here. */
#include <stdio.h>

#include "base/text.h"
#include "suite/causes.h"

struct cell {
	size_t total;
	size_t counts[VERDICTS];
};

struct row {
	const char *name;
	/* One for each reader. */
	struct cell *cells;
};

struct grid {
	struct arena *arena;
	size_t nr_readers;
	struct row *rows;
	size_t nr_rows;
	bool failed;
};

static void count(struct grid *grid, const char *name, size_t len,
		  size_t reader, enum verdict verdict)
{
	struct row *row = NULL;

	for (size_t i = 0; i < grid->nr_rows && !row; i++) {
		if (!strncmp(grid->rows[i].name, name, len) &&
		    !grid->rows[i].name[len])
			row = &grid->rows[i];
	}
	if (!row) {
		const struct row added = { arena_copy(grid->arena, name, len),
					   arena_alloc(grid->arena,
						       grid->nr_readers,
						       sizeof(struct cell)) };
		struct row *rows = arena_grow(grid->arena, grid->rows,
					      grid->nr_rows, sizeof(added));

		grid->failed |= !rows || !added.name || !added.cells;
		if (grid->failed)
			return;
		grid->rows = rows;
		row = &rows[grid->nr_rows++];
		*row = added;
	}
	row->cells[reader].total++;
	row->cells[reader].counts[verdict]++;
}

static const char *encoding_of(const struct run *run)
{
	return strrchr(run->name, '/') + 1;
}

/* The gravest verdict of the runs in one encoding, or in all if that is NULL. */
static enum verdict verdict_in(const struct result *result,
			       const char *encoding)
{
	enum verdict gravest = VERDICT_PASSED;

	for (const struct run *run = result->runs;
	     run < result->runs + result->nr_runs; run++) {
		if (run->verdict > gravest && run->verdict != VERDICT_STALE &&
		    (!encoding || !strcmp(encoding_of(run), encoding)))
			gravest = run->verdict;
	}
	return gravest;
}

static bool is_first_in_its_encoding(const struct result *result,
				     const struct run *run)
{
	const struct run *first = result->runs;

	while (strcmp(encoding_of(first), encoding_of(run)) != 0)
		first++;
	return first == run;
}

/* An encoding is to blame only for a case that passes in its plainest one. */
static void count_entry(struct grid *features, struct grid *encodings,
			const struct entry *entry, size_t reader)
{
	const struct result *result = entry->result;
	const char *name = entry->test->name;
	enum verdict plainest;

	if (!result->nr_runs || entry->test->kind == TEST_ORPHANS)
		return;
	plainest = verdict_in(
		result,
		result->is_malformed ||
				result->runs[result->nr_runs - 1].verdict ==
					VERDICT_NOT_LOOKING ?
			NULL :
			encoding_of(result->runs));
	count(features, name, strcspn(name, "-"), reader, plainest);
	for (const struct run *run = result->runs;
	     !plainest && !result->is_malformed &&
	     run < result->runs + result->nr_runs;
	     run++) {
		if (strcmp(encoding_of(run), encoding_of(result->runs)) != 0 &&
		    *encoding_of(run) && is_first_in_its_encoding(result, run))
			count(encodings, encoding_of(run),
			      strlen(encoding_of(run)), reader,
			      verdict_in(result, encoding_of(run)));
	}
}

static void put_text(struct sink *out, const char *text)
{
	char safe[512];

	text_escape(safe, sizeof(safe), text);
	for (const char *letter = safe; *letter; letter++) {
		if (strchr("|<>&`*[]\\", *letter))
			sink_printf(out, "&#%d;", *letter);
		else
			sink_char(out, *letter);
	}
}

static void put_cell(struct sink *out, const struct cell *cell)
{
	const char *before = " ";

	if (!cell->total || cell->counts[VERDICT_PASSED] == cell->total) {
		sink_text(out, cell->total ? " ok |" : " - |");
		return;
	}
	sink_printf(out,
		    " %zu of %zu:", cell->total - cell->counts[VERDICT_PASSED],
		    cell->total);
	for (enum verdict verdict = VERDICT_PASSED + 1; verdict < VERDICTS;
	     verdict++) {
		if (!cell->counts[verdict])
			continue;
		sink_printf(out, "%s%s", before, verdict_name(verdict));
		before = ", ";
	}
	sink_text(out, " |");
}

static void put_grid(struct sink *out, const struct grid *grid,
		     const char *heading, const struct entry *entries,
		     size_t nr_tests)
{
	sink_printf(out, "\n| %s |", heading);
	for (size_t reader = 0; reader < grid->nr_readers; reader++) {
		sink_char(out, ' ');
		put_text(out, entries[reader * nr_tests].reader ?
				      entries[reader * nr_tests].reader :
				      "perfsynth");
		sink_text(out, " |");
	}
	sink_text(out, "\n|---|");
	for (size_t reader = 0; reader < grid->nr_readers; reader++)
		sink_text(out, "---|");
	for (size_t i = 0; i < grid->nr_rows; i++) {
		sink_text(out, "\n| ");
		put_text(out, grid->rows[i].name);
		sink_text(out, " |");
		for (size_t reader = 0; reader < grid->nr_readers; reader++)
			put_cell(out, &grid->rows[i].cells[reader]);
	}
	sink_char(out, '\n');
}

static int put_causes(struct sink *out, const struct entry *entries,
		      size_t nr_tests, struct diag *diag)
{
	struct causes causes = { 0 };
	const int result = causes_find(&causes, entries, nr_tests, true, diag);
	struct sink line = { 0 };

	for (size_t i = 0; !result && i < causes.count; i++) {
		const struct cause *cause = &causes.list[i];

		if (!i) {
			sink_text(out, "\n## Causes: ");
			put_text(out, entries->reader);
			sink_char(out, '\n');
		}
		if (!i || cause->class != cause[-1].class)
			sink_printf(out, "\n%s:\n\n",
				    cause_class_heading(cause->class));
		line.len = 0;
		cause_describe(cause, &line);
		sink_text(out, "- ");
		put_text(out, sink_string(&line));
		sink_char(out, '\n');
	}
	arena_release(&causes.arena);
	return sink_close(&line, result, diag);
}

int report_markdown(struct sink *out, const struct entry *entries,
		    size_t nr_tests, size_t nr_readers, struct diag *diag)
{
	struct arena arena = { 0 };
	struct grid features = { &arena, nr_readers }, encodings = features;

	for (size_t i = 0; i < nr_tests * nr_readers; i++)
		count_entry(&features, &encodings, &entries[i], i / nr_tests);
	sink_text(
		out,
		"# Conformance\n\nA cell says how many of the row's cases fail, and how.\n\n## By feature\n\n"
		"A feature is the first word of its cases' names. Each case is in its plainest\n"
		"encoding; a defect is in both byte orders, and fails only by a crash or a hang.\n");
	put_grid(out, &features, "Feature", entries, nr_tests);
	sink_text(
		out,
		"\n## By encoding\n\nOf the cases that the reader passes in their plainest encoding.\n");
	put_grid(out, &encodings, "Encoding", entries, nr_tests);
	arena_release(&arena);
	for (size_t reader = 0; entries->reader && reader < nr_readers;
	     reader++) {
		if (put_causes(out, entries + reader * nr_tests, nr_tests,
			       diag))
			return FAILURE;
	}
	return features.failed || encodings.failed ? fail_memory(diag) : 0;
}
