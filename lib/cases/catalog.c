#include "cases/catalog.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "cases/capabilities.h"

/* From build/asan/verify, say, up to the checkout. */
#define MOST_LEVELS_UP 3

int find_own_corpus(char path[PATH_MAX], struct diag *diag)
{
	static const char *const places[] = { "share/perfsynth/corpus",
					      "corpus" };
	char root[PATH_MAX], marker[PATH_MAX];

	if (!realpath("/proc/self/exe", root))
		return fail_errno(diag, "/proc/self/exe");
	for (int level = 0; level <= MOST_LEVELS_UP && strrchr(root, '/');
	     level++) {
		*strrchr(root, '/') = '\0';
		for (size_t i = 0; i < ARRAY_SIZE(places); i++) {
			if (path_format(path, diag, "%s/%s", root, places[i]) ||
			    path_format(marker, diag, "%s/adapters/perf.yaml",
					path))
				return FAILURE;
			if (!access(marker, F_OK))
				return 0;
		}
	}
	return fail(
		diag,
		"cannot find the corpus above this program, in corpus/ or share/perfsynth/corpus/");
}

static int add_test(struct catalog *catalog, struct test test,
		    struct diag *diag)
{
	struct test *tests = arena_grow(&catalog->arena, catalog->tests,
					catalog->count, sizeof(test));

	if (!tests || !test.name || !test.title)
		return fail_memory(diag);
	catalog->tests = tests;
	test.number = catalog->count + 1;
	tests[catalog->count++] = test;
	return 0;
}

static bool is_scenario(const char *name)
{
	const char *dot = strrchr(name, '.');

	return dot && (name_equal(dot, ".yaml") || name_equal(dot, ".yml") ||
		       name_equal(dot, ".json"));
}

/* A scenario that does not load is still listed; its test will say why. */
static const char *read_title(struct catalog *catalog, const struct test *test,
			      struct diag *diag)
{
	struct diag quiet = diag_quiet(diag);
	const struct node *title = NULL;
	struct scenario scenario;
	char safe[256];

	scenario_init(&scenario);
	if (!scenario_load(&scenario, test->path, &quiet))
		title = scenario_get(&scenario, "title");
	text_escape(safe, sizeof(safe),
		    title && *title->text ? title->text : test->name);
	scenario_release(&scenario);
	return arena_strdup(&catalog->arena, safe);
}

int catalog_add_cases(struct catalog *catalog, const char *directory,
		      struct diag *diag)
{
	const char **names;
	size_t count;

	if (list_directory(directory, is_scenario, &catalog->arena, &names,
			   &count, diag))
		return FAILURE;
	if (!count)
		return fail(
			diag,
			"%s: found no case, expected scenarios named *.yaml",
			directory);
	for (size_t i = 0; i < count; i++) {
		struct test test = { .kind = TEST_CASE };

		test.name =
			arena_copy(&catalog->arena, names[i],
				   (size_t)(strrchr(names[i], '.') - names[i]));
		test.path = arena_printf(&catalog->arena, "%s/%s", directory,
					 names[i]);
		if (test.name && test.path)
			test.title = read_title(catalog, &test, diag);
		if (add_test(catalog, test, diag))
			return FAILURE;
	}
	return 0;
}

int catalog_add_orphan_check(struct catalog *catalog, const char *directory,
			     struct diag *diag)
{
	return add_test(catalog,
			(struct test){ .kind = TEST_ORPHANS,
				       .name = "orphans",
				       .title = "No orphaned golden",
				       .path = directory },
			diag);
}

int catalog_add_defects(struct catalog *catalog, struct diag *diag)
{
	for (size_t i = 0; defect_at(i); i++) {
		struct test test = { .kind = TEST_DEFECT,
				     .defect = defect_at(i) };

		test.name = arena_printf(&catalog->arena, "defect-%s",
					 test.defect->name);
		test.title = arena_printf(&catalog->arena, "Defect %s",
					  test.defect->name);
		if (add_test(catalog, test, diag))
			return FAILURE;
	}
	return 0;
}

int catalog_add_recipe(struct catalog *catalog, const struct recipe *recipe,
		       const char *name, const char *title, struct diag *diag)
{
	const struct test test = { .kind = TEST_RECIPE,
				   .name = name,
				   .title = title,
				   .recipe = arena_copy(&catalog->arena, recipe,
							sizeof(*recipe)) };

	return test.recipe ? add_test(catalog, test, diag) : fail_memory(diag);
}

int catalog_add_probes(struct catalog *catalog, struct diag *diag)
{
	for (size_t number = 0; number < CAPABILITY_NUMBERS; number++) {
		struct test test = { .kind = TEST_PROBE, .capability = number };
		char name[CAPABILITY_NAME_BYTES];

		if (!capability_name(number, name))
			continue;
		test.name =
			arena_printf(&catalog->arena, "capability-%s", name);
		test.title =
			arena_printf(&catalog->arena, "Capability %s", name);
		if (add_test(catalog, test, diag))
			return FAILURE;
	}
	return 0;
}

int catalog_add_random(struct catalog *catalog, uint64_t count, uint64_t seed,
		       struct diag *diag)
{
	for (uint64_t i = 0; i < count; i++) {
		struct test test = { .kind = TEST_RANDOM, .seed = seed + i };

		test.name = arena_printf(&catalog->arena, "random-%" PRIu64,
					 test.seed);
		test.title = arena_printf(&catalog->arena,
					  "Random workload, seed %" PRIu64,
					  test.seed);
		if (add_test(catalog, test, diag))
			return FAILURE;
	}
	return 0;
}
