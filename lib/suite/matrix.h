/*
 * Readers against features, encodings and capabilities. A known failure is a
 * failure here. Private to suite/.
 */
#ifndef PERFSYNTH_SUITE_MATRIX_H
#define PERFSYNTH_SUITE_MATRIX_H

#include "suite/causes.h"
#include "suite/suite.h"

#define MATRIX_LEGEND                                                         \
	"A cell says how many cases fail, and how. \"Lacks it\" means that "  \
	"the smallest such file fails, and \"not claimed\" that the adapter " \
	"leaves it out; the cases that need it are then not judged. "         \
	"A dash means that no case was tried."
#define NONE_FAILS "No reader that was tried fails with "

/* A cause, with the run that shows it best in one cell. */
struct cell_cause {
	const struct cause *cause;
	const struct entry *entry;
	const struct run *run;
};

enum cell_state {
	CELL_UNTRIED,
	CELL_PASSED,
	CELL_UNCLAIMED,
	/* Some cases fail. */
	CELL_FAILED,
	/* The capability's probe fails. */
	CELL_LACKED,
};

struct cell {
	enum cell_state state;
	size_t nr_cases, nr_failed;
	const struct entry *last_failed;
	bool has_verdict[VERDICTS];
	struct cell_cause *causes;
	size_t nr_causes;
};

struct row {
	const char *name;
	struct cell cells[MOST_READERS];
};

struct grid {
	/* What one row is, with a capital and without. */
	const char *title, *noun;
	const char *explanation;
	struct row *rows;
	size_t nr_rows;
	/* The rows that were left out since no reader fails them; or NULL. */
	const char *passed;
};

enum {
	GRID_FEATURES,
	GRID_ENCODINGS,
	GRID_CAPABILITIES,
	GRIDS
};

/* All zeros is empty. */
struct matrix {
	struct arena arena;
	size_t nr_readers;
	const char *readers[MOST_READERS];
	struct causes causes[MOST_READERS];
	struct grid grids[GRIDS];
};

/* The entries are by reader, each with the same @nr_tests tests. */
int matrix_fill(struct matrix *matrix, const struct suite_options *options,
		const struct entry *entries, size_t nr_tests,
		struct diag *diag);
void matrix_release(struct matrix *matrix);
/* Appends a few words, none of which come from outside. */
void cell_describe(const struct cell *cell, struct sink *out);

void report_markdown(struct sink *out, const struct matrix *matrix);
void report_html(struct sink *out, const struct matrix *matrix);

#endif
