/*
 * The matrix as one page. It has no script and loads nothing: a cell opens its
 * causes as a popover.
 */
#include "suite/matrix.h"

#define MARKUP "<>&\""
#define READERS_ON_A_PHONE 2

static const char head[] =
	"<!DOCTYPE html>\n"
	"<html lang=\"en\">\n"
	"<meta charset=\"utf-8\">\n"
	"<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
	"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
	"<title>perf.data conformance</title>\n"
	"<style>\n"
	":root { color-scheme: light dark; --line: #8885; --page: #fff; --text: #1b1f24;\n"
	"  --good: #d7f2dc; --some: #ffe8b3; --bad: #ffcfcb; --none: #f0f1f3 }\n"
	"@media (prefers-color-scheme: dark) { :root { --page: #15181c; --text: #e6e8eb;\n"
	"  --good: #173d22; --some: #55400c; --bad: #642420; --none: #23272d } }\n"
	"body { font: 15px/1.45 system-ui, sans-serif; margin: 0 auto; padding: 0 1rem 2rem;\n"
	"  max-width: 90rem; background: var(--page); color: var(--text); overflow-wrap: break-word }\n"
	"p { max-width: 55rem }\n"
	".scroll { overflow-x: auto }\n"
	"table { border-spacing: 2px; font-size: 13px; height: 1px }\n"
	"th, td { padding: .3rem .5rem; text-align: left }\n"
	"td, thead th + th { width: 13rem; min-width: 5.5rem }\n"
	"th:first-child { position: sticky; left: 0; width: 13rem; min-width: 6rem; background: var(--page) }\n"
	"tbody th { font-weight: 500 }\n"
	".untried, .unclaimed { background: var(--none) }\n"
	".passed { background: var(--good) }\n"
	".failed { background: var(--some); padding: 0 }\n"
	".lacked, .grave { background: var(--bad); padding: 0 }\n"
	"td button { width: 100%; height: 100%; padding: .3rem .5rem; border: 0; background: none;\n"
	"  color: inherit; font: inherit; text-align: left; text-decoration: underline dotted; cursor: pointer }\n"
	"[popover] { box-sizing: border-box; width: min(62rem, 96vw); max-height: 90vh; padding: 0 1rem 1rem;\n"
	"  border: 1px solid var(--line); border-radius: 6px; background: var(--page); color: inherit }\n"
	"[popover]::backdrop { background: #0008 }\n"
	"[popover] > button { float: right; position: sticky; top: 1rem; margin: 1rem 0 0 1rem; font: inherit }\n"
	"summary { cursor: pointer; padding: .15rem 0 }\n"
	"h4 { margin: .8rem 0 .3rem }\n"
	"pre { margin: .3rem 0 .8rem; padding: .5rem; font-size: 12px; background: var(--none);\n"
	"  white-space: pre-wrap; overflow-wrap: anywhere }\n"
	"ins, del { text-decoration: none }\n"
	"ins { background: var(--bad) }\n"
	"del { background: var(--good) }\n"
	".hint { display: none; margin: 0 0 .3rem; opacity: .75 }\n"
	"@media (max-width: 40rem) { h1 { font-size: 1.5rem } .hint { display: block } }\n"
	"</style>\n"
	"<h1>perf.data conformance</h1>\n"
	"<p>" MATRIX_LEGEND
	" Red is a crash, a hang or a lack, and amber is any other failure."
	" A failing cell opens its causes.</p>\n";

/* Which cell of the matrix is meant. */
struct position {
	size_t grid, row, reader;
};

static void put_id(struct sink *out, const char *attribute,
		   const struct position *at)
{
	sink_printf(out, " %s=\"cell-%zu-%zu-%zu\"", attribute, at->grid,
		    at->row, at->reader);
}

static const char *class_of(const struct cell *cell)
{
	static const char *const classes[] = {
		[CELL_UNTRIED] = "untried",	[CELL_PASSED] = "passed",
		[CELL_UNCLAIMED] = "unclaimed", [CELL_FAILED] = "failed",
		[CELL_LACKED] = "lacked",
	};

	if (cell->has_verdict[VERDICT_CRASHED] ||
	    cell->has_verdict[VERDICT_TIMED_OUT])
		return "grave";
	return classes[cell->state];
}

static void put_cell(struct sink *out, const struct cell *cell,
		     const struct position *at)
{
	const bool opens = cell->state >= CELL_FAILED;

	sink_printf(out, "<td class=\"%s\">", class_of(cell));
	if (opens) {
		sink_text(out, "<button");
		put_id(out, "popovertarget", at);
		sink_char(out, '>');
	}
	cell_describe(cell, out);
	if (opens)
		sink_text(out, "</button>");
	sink_text(out, "</td>");
}

static void put_element(struct sink *out, const char *start, const char *text,
			const char *end)
{
	sink_text(out, start);
	report_markup(out, text, MARKUP);
	sink_text(out, end);
}

static void put_table(struct sink *out, const struct matrix *matrix,
		      struct position at)
{
	const struct grid *grid = &matrix->grids[at.grid];

	sink_printf(out, "<p>%s</p>\n", grid->explanation);
	if (matrix->nr_readers > READERS_ON_A_PHONE)
		sink_printf(
			out,
			"<p class=\"hint\">Scroll sideways for all %zu readers.</p>\n",
			matrix->nr_readers);
	sink_printf(out,
		    "<div class=\"scroll\"><table>\n"
		    "<thead><tr><th scope=\"col\">%s</th>",
		    grid->title);
	for (size_t reader = 0; reader < matrix->nr_readers; reader++)
		put_element(out, "<th scope=\"col\">", matrix->readers[reader],
			    "</th>");
	sink_text(out, "</tr></thead>\n<tbody>\n");
	for (at.row = 0; at.row < grid->nr_rows; at.row++) {
		const struct row *row = &grid->rows[at.row];

		put_element(out, "<tr><th scope=\"row\">", row->name, "</th>");
		for (at.reader = 0; at.reader < matrix->nr_readers; at.reader++)
			put_cell(out, &row->cells[at.reader], &at);
		sink_text(out, "</tr>\n");
	}
	sink_text(out, "</tbody>\n</table></div>\n");
}

/* In a diff, a line with a minus is expected and one with a plus is wrong. */
static void put_example_line(struct sink *out, const char *line)
{
	if (*line == '-')
		put_element(out, "<del>", line, "</del>\n");
	else if (*line == '+')
		put_element(out, "<ins>", line, "</ins>\n");
	else
		put_element(out, "", line, "\n");
}

static void put_example(struct sink *out, const struct entry *entry,
			const struct run *run)
{
	const char *start = entry->detail + run->detail_start,
		   *end = entry->detail + run->detail_end;
	struct sink line = { 0 };

	sink_text(out, "<pre>");
	for (const char *letter = start; letter < end; letter++) {
		if (*letter != '\n')
			sink_char(&line, *letter);
		if (*letter != '\n' && letter + 1 < end)
			continue;
		put_example_line(out, sink_string(&line));
		line.len = 0;
	}
	sink_text(out, "</pre>");
	sink_release_into(&line, out);
}

/* The causes come sorted. @previous is the one before, or NULL. */
static void put_cause(struct sink *out, const struct cell_cause *shown,
		      const struct cause *previous, bool is_open)
{
	const struct cause *cause = shown->cause;
	struct sink line = { 0 };

	if (!previous || previous->class != cause->class)
		sink_printf(out, "<h4>%s</h4>\n",
			    cause_class_heading(cause->class));
	cause_describe(cause, &line);
	sink_text(out, "<details");
	if (is_open)
		sink_text(out, " open");
	put_element(out, "><summary>", sink_string(&line), "</summary>");
	if (shown->run)
		put_example(out, shown->entry, shown->run);
	else if (cause->run)
		put_example(out, cause->entry, cause->run);
	sink_text(out, "</details>\n");
	sink_release_into(&line, out);
}

static void put_popover(struct sink *out, const struct matrix *matrix,
			const struct position *at)
{
	const struct row *row = &matrix->grids[at->grid].rows[at->row];
	const struct cell *cell = &row->cells[at->reader];
	const struct cause *previous = NULL;

	if (cell->state < CELL_FAILED)
		return;
	sink_text(out, "<section popover");
	put_id(out, "id", at);
	sink_text(out, "><button popovertargetaction=\"hide\"");
	put_id(out, "popovertarget", at);
	put_element(out, ">Close</button><h3>", matrix->readers[at->reader],
		    ": ");
	put_element(out, "", row->name, "</h3>\n");
	for (size_t i = 0; i < cell->nr_causes; i++) {
		put_cause(out, &cell->causes[i], previous, true);
		previous = cell->causes[i].cause;
	}
	if (cell->has_verdict[VERDICT_BROKEN])
		sink_text(out, "<p>A test could not be carried out.</p>\n");
	sink_text(out, "</section>\n");
}

static void put_grid(struct sink *out, const struct matrix *matrix,
		     struct position at)
{
	const struct grid *grid = &matrix->grids[at.grid];

	if (!grid->nr_rows && !grid->passed)
		return;
	sink_printf(out, "<h2>By %s</h2>\n", grid->noun);
	if (grid->nr_rows)
		put_table(out, matrix, at);
	if (grid->passed)
		put_element(out, "<p>" NONE_FAILS, grid->passed, ".</p>\n");
	for (at.row = 0; at.row < grid->nr_rows; at.row++) {
		for (at.reader = 0; at.reader < matrix->nr_readers; at.reader++)
			put_popover(out, matrix, &at);
	}
}

static void put_causes(struct sink *out, const char *reader,
		       const struct causes *causes)
{
	const struct cause *previous = NULL;

	if (causes->count)
		put_element(out, "<h2>Causes: ", reader, "</h2>\n");
	for (size_t i = 0; i < causes->count; i++) {
		const struct cell_cause shown = { .cause = &causes->list[i] };

		put_cause(out, &shown, previous, false);
		previous = shown.cause;
	}
}

void report_html(struct sink *out, const struct matrix *matrix)
{
	sink_text(out, head);
	for (size_t i = 0; i < GRIDS; i++)
		put_grid(out, matrix, (struct position){ .grid = i });
	for (size_t reader = 0; reader < matrix->nr_readers; reader++)
		put_causes(out, matrix->readers[reader],
			   &matrix->causes[reader]);
	sink_text(out, "</html>\n");
}
