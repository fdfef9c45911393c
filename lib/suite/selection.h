/* Which tests the command line asks for. Private to suite/. */
#ifndef PERFSYNTH_SUITE_SELECTION_H
#define PERFSYNTH_SUITE_SELECTION_H

#include "cases/catalog.h"
#include "suite/suite.h"

/* All zeros is empty. */
struct selection {
	struct catalog catalog;
	char corpus[PATH_MAX];
	const struct test **tests;
	size_t count;
	/* Every test is selected, apart from probes. */
	bool is_whole;
	/* By a test's number. */
	bool *skipped;
	/* Of the longest title. */
	int width;
};

/* Fails if nothing is selected. */
int select_tests(struct selection *selection,
		 const struct suite_options *options, struct diag *diag);

/* Adds the probes of these capabilities, after the other tests. */
void select_probes(struct selection *selection,
		   const struct capabilities *shown);

#endif
