/* The list of tests: a directory's cases, the defects, or random workloads. */
#ifndef PERFSYNTH_CASES_CATALOG_H
#define PERFSYNTH_CASES_CATALOG_H

#include "defect/defects.h"

enum test_kind {
	TEST_CASE,
	TEST_DEFECT,
	TEST_RANDOM,
	/* That every golden in the directory belongs to a case. */
	TEST_ORPHANS,
};

struct test {
	enum test_kind kind;
	/* From 1; it does not depend on what is selected. */
	size_t number;
	/* A case's is its file's, without the extension. */
	const char *name;
	const char *title;
	/* Of a case's scenario; for TEST_ORPHANS, the directory. */
	const char *path;
	const struct defect *defect;
	uint64_t seed;
};

/* All zeros is empty. */
struct catalog {
	struct arena arena;
	struct test *tests;
	size_t count;
};

/* The corpus that came with the program, in a checkout or installed. */
int find_own_corpus(char path[PATH_MAX], struct diag *diag);
int catalog_add_cases(struct catalog *catalog, const char *directory,
		      struct diag *diag);
int catalog_add_orphan_check(struct catalog *catalog, const char *directory,
			     struct diag *diag);
int catalog_add_defects(struct catalog *catalog, struct diag *diag);
int catalog_add_random(struct catalog *catalog, uint64_t count, uint64_t seed,
		       struct diag *diag);

#endif
