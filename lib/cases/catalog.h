/* The list of tests: a directory's cases, the defects, or random workloads. */
#ifndef PERFSYNTH_CASES_CATALOG_H
#define PERFSYNTH_CASES_CATALOG_H

#include "base/process.h"
#include "cases/recipe.h"
#include "defect/defects.h"

enum test_kind {
	TEST_CASE,
	TEST_DEFECT,
	TEST_RANDOM,
	/* That every golden in the directory belongs to a case. */
	TEST_ORPHANS,
	/* A case that has no file and no golden; code writes its scenario. */
	TEST_RECIPE,
	/* Whether another reader has a capability. */
	TEST_PROBE,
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
	const struct recipe *recipe;
	/* A probe's, and which of its two scenarios is meant. */
	size_t capability;
	bool for_profile;
};

static inline bool test_is_huge(const struct test *test)
{
	return test->recipe && test->recipe->is_huge;
}

/* A huge file gets more time, and room to be mapped unless that is the test. */
struct process_limits test_limits(const struct test *test,
				  struct process_limits limits);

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
/* Copies @recipe. @name or @title may be NULL, if memory ran out. */
int catalog_add_recipe(struct catalog *catalog, const struct recipe *recipe,
		       const char *name, const char *title, struct diag *diag);
/* The cases that are derived from the layout table. */
int catalog_add_derived(struct catalog *catalog, struct diag *diag);
/* Those with thousands of samples. */
int catalog_add_crowds(struct catalog *catalog, struct diag *diag);
/* Those of gigabytes, for a reader that has @memory_bytes, or 0 for any. */
int catalog_add_huge(struct catalog *catalog, uint64_t memory_bytes,
		     struct diag *diag);
/* Adds all three kinds, and returns the one of that name; NULL on failure. */
const struct test *catalog_find_recipe(struct catalog *catalog,
				       const char *name, struct diag *diag);
int catalog_add_probes(struct catalog *catalog, struct diag *diag);
int catalog_add_random(struct catalog *catalog, uint64_t count, uint64_t seed,
		       struct diag *diag);

#endif
