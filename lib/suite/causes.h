/* A reader's failures, grouped by what explains them. Private to suite/. */
#ifndef PERFSYNTH_SUITE_CAUSES_H
#define PERFSYNTH_SUITE_CAUSES_H

#include "suite/failures.h"

/* Whose files a cause shows in, in the order in which that matters. */
enum cause_class {
	CLASS_RECORDER,
	CLASS_MALFORMED,
	CLASS_NOBODY,
	CLASS_PROPOSAL,
	CLASSES,
};

#define NAMED_TESTS 3

struct cause {
	struct symptom symptom;

	enum cause_class class;
	/* Its place before the list was sorted. */
	size_t found_as;
	size_t nr_runs, nr_tests;
	const struct test *tests[NAMED_TESTS], *last_test;
	/* Its plainest run that has a command and a diff; they may be NULL. */
	const struct entry *entry;
	const struct run *run;
};

/* All zeros is empty. */
struct causes {
	struct arena arena;
	struct cause *list;
	size_t count;
	struct failures failures;
};

/* Sorts them, the worst first. Known failures count only with @with_known. */
int causes_find(struct causes *causes, const struct entry *entries,
		size_t nr_entries, bool with_known, struct diag *diag);
/* Whether @run shows the cause, and better than @best, which may be NULL. */
bool cause_prefers(const struct cause *cause, const struct run *run,
		   const struct run *best);
const char *cause_class_heading(enum cause_class class);
/* One line, without its end. */
void cause_describe(const struct cause *cause, struct sink *out);
/* Each line starts with @prefix. */
int report_causes(struct sink *out, const char *prefix,
		  const struct entry *entries, size_t nr_entries,
		  struct diag *diag);

#endif
