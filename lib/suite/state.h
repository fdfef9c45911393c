/* One run of the suite. Private to suite/. */
#ifndef PERFSYNTH_SUITE_STATE_H
#define PERFSYNTH_SUITE_STATE_H

#include "readers/others.h"
#include "suite/report.h"
#include "suite/selection.h"

struct tested_reader {
	struct adapter adapter;
	struct gaps gaps;
	/* Declared as gaps, though their probes pass. */
	struct capabilities working_gaps;
	/* Why a probe could not be carried out. A second try might hide that. */
	const char *broken_probes[CAPABILITY_NUMBERS];
};

struct suite {
	const struct suite_options *options;
	struct sink *out;
	struct diag *diag;
	struct selection selection;
	/* With --update, the first is empty and the second is what is
	 * rewritten. */
	struct known_failures known, outdated;
	struct tested_reader readers[MOST_READERS];
	/* The reader in hand, or NULL; and its entries. */
	struct tested_reader *reader;
	struct entry *entries;
	struct entry *all_entries;
	/* How many of its entries have come in, and have been shown. */
	size_t arrived, shown;
	bool known_to_look;
	size_t counts[STANDINGS];
	struct arena arena;
};

static inline bool rewrites_list(const struct suite_options *options)
{
	return options->update && options->nr_readers;
}

/* Carries a test out on the reader in hand, and appends what unpack_entry()
 * takes. */
int pack_trial(const struct suite *suite, const struct test *test,
	       struct sink *output, struct diag *diag);
int unpack_entry(struct suite *suite, const struct test *test,
		 const uint8_t *output, size_t len, struct entry *entry);

/* Finds each reader's gaps, and selects the probes that have something to say. */
int run_probes(struct suite *suite);
/* Says what was not judged of the reader in hand. Each line starts with
 * @prefix. */
void report_gaps(const struct suite *suite, const char *prefix);

/* A report that cannot be saved should not wait for the tests to say so. */
int check_outputs(struct suite *suite);
int save_outputs(struct suite *suite, size_t nr_readers);
/* Appends suite->outdated, changed to fit the results of the selected tests. */
int update_known_failures(struct suite *suite, size_t nr_entries,
			  struct sink *out);

#endif
