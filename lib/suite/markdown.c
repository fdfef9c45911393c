/* The matrix and each reader's causes as Markdown. */
#include "suite/matrix.h"

#define MARKUP "|<>&`*[]\\\n"

static void put_cells(struct sink *out, const struct matrix *matrix,
		      const struct row *row)
{
	sink_text(out, "| ");
	report_markup(out, row->name, MARKUP);
	for (size_t reader = 0; reader < matrix->nr_readers; reader++) {
		sink_text(out, " | ");
		cell_describe(&row->cells[reader], out);
	}
	sink_text(out, " |\n");
}

static void put_table(struct sink *out, const struct matrix *matrix,
		      const struct grid *grid)
{
	sink_printf(out, "\n%s\n\n| %s |", grid->explanation, grid->title);
	for (size_t reader = 0; reader < matrix->nr_readers; reader++) {
		sink_char(out, ' ');
		report_markup(out, matrix->readers[reader], MARKUP);
		sink_text(out, " |");
	}
	sink_text(out, "\n|---|");
	for (size_t reader = 0; reader < matrix->nr_readers; reader++)
		sink_text(out, "---|");
	sink_char(out, '\n');
	for (size_t i = 0; i < grid->nr_rows; i++)
		put_cells(out, matrix, &grid->rows[i]);
}

static void put_grid(struct sink *out, const struct matrix *matrix,
		     const struct grid *grid)
{
	if (!grid->nr_rows && !grid->passed)
		return;
	sink_printf(out, "\n## By %s\n", grid->noun);
	if (grid->nr_rows)
		put_table(out, matrix, grid);
	if (grid->passed)
		sink_printf(out, "\n" NONE_FAILS "%s.\n", grid->passed);
}

static void put_causes(struct sink *out, const char *reader,
		       const struct causes *causes)
{
	struct sink line = { 0 };

	for (size_t i = 0; i < causes->count; i++) {
		const struct cause *cause = &causes->list[i];

		if (!i) {
			sink_text(out, "\n## Causes: ");
			report_markup(out, reader, MARKUP);
			sink_char(out, '\n');
		}
		if (!i || cause->class != cause[-1].class)
			sink_printf(out, "\n%s:\n\n",
				    cause_class_heading(cause->class));
		line.len = 0;
		cause_describe(cause, &line);
		sink_text(out, "- ");
		report_markup(out, sink_string(&line), MARKUP);
		sink_char(out, '\n');
	}
	sink_release_into(&line, out);
}

void report_markdown(struct sink *out, const struct matrix *matrix)
{
	sink_text(out, "# Conformance\n\n" MATRIX_LEGEND "\n");
	for (size_t i = 0; i < GRIDS; i++)
		put_grid(out, matrix, &matrix->grids[i]);
	for (size_t reader = 0; reader < matrix->nr_readers; reader++)
		put_causes(out, matrix->readers[reader],
			   &matrix->causes[reader]);
}
