#include "suite/selection.h"

#include <stdio.h>

#include "base/text.h"

static int add_built_in(struct catalog *catalog, struct diag *diag)
{
	if (catalog_add_defects(catalog, diag) ||
	    catalog_add_derived(catalog, diag))
		return FAILURE;
	return catalog_add_crowds(catalog, diag);
}

static int fill_catalog(struct selection *selection,
			const struct suite_options *options, struct diag *diag)
{
	struct catalog *catalog = &selection->catalog;

	if (options->random)
		return catalog_add_random(catalog, options->random,
					  options->seed, diag);
	if (options->corpus ? path_format(selection->corpus, diag, "%s",
					  options->corpus) :
			      find_own_corpus(selection->corpus, diag))
		return FAILURE;
	if (catalog_add_cases(catalog, selection->corpus, diag) ||
	    (!options->corpus && add_built_in(catalog, diag)))
		return FAILURE;
	if (options->large &&
	    catalog_add_huge(catalog, options->limits.memory_bytes, diag))
		return FAILURE;
	return options->nr_readers ?
		       0 :
		       catalog_add_orphan_check(catalog, selection->corpus,
						diag);
}

static bool is_selected(const struct test *test,
			const struct suite_options *options)
{
	const bool is_probe = test->kind == TEST_PROBE;
	bool selected = !options->nr_selectors && !is_probe;

	if (options->no_defects && test->kind == TEST_DEFECT)
		return false;
	for (size_t i = 0; i < options->nr_selectors; i++) {
		const char *selector = options->selectors[i];
		uint64_t number;

		if (parse_unsigned(selector, &number))
			selected |= number == test->number;
		else if (is_probe)
			selected |= has_prefix(selector, "capability") &&
				    strcasestr(test->name, selector);
		else
			selected |= strcasestr(test->title, selector) ||
				    strcasestr(test->name, selector);
	}
	return selected &&
	       (!options->shards ||
		(test->number - 1) % options->shards == options->shard - 1);
}

static int mark_skipped(struct selection *selection, const char *list,
			struct diag *diag)
{
	char *rest = arena_strdup(&selection->catalog.arena, list ? list : "");

	selection->skipped = arena_alloc(&selection->catalog.arena,
					 selection->catalog.count + 1,
					 sizeof(bool));
	if (!rest || !selection->skipped)
		return fail_memory(diag);
	for (const char *item; list && (item = strsep(&rest, ","));) {
		uint64_t number;

		if (!parse_unsigned(item + strspn(item, " "), &number))
			return fail(
				diag,
				"-s: found '%.60s', expected test numbers with commas between",
				list);
		if (number <= selection->catalog.count)
			selection->skipped[number] = true;
	}
	return 0;
}

static void add(struct selection *selection, const struct test *test)
{
	selection->tests[selection->count++] = test;
	selection->width =
		(int)max_u64((uint64_t)selection->width, strlen(test->title));
}

void select_probes(struct selection *selection,
		   const struct capabilities *shown)
{
	const struct catalog *catalog = &selection->catalog;
	struct capabilities all = *shown;

	while (selection->count &&
	       selection->tests[selection->count - 1]->kind == TEST_PROBE)
		capabilities_add(
			&all, selection->tests[--selection->count]->capability);
	for (const struct test *test = catalog->tests;
	     test < catalog->tests + catalog->count; test++) {
		if (test->kind == TEST_PROBE &&
		    capabilities_have(&all, test->capability))
			add(selection, test);
	}
}

int select_tests(struct selection *selection,
		 const struct suite_options *options, struct diag *diag)
{
	struct catalog *catalog = &selection->catalog;

	if (fill_catalog(selection, options, diag) ||
	    (options->nr_readers && catalog_add_probes(catalog, diag)) ||
	    mark_skipped(selection, options->skip, diag))
		return FAILURE;
	selection->tests =
		arena_alloc(&catalog->arena, catalog->count, sizeof(void *));
	if (!selection->tests)
		return fail_memory(diag);
	selection->is_whole = true;
	for (const struct test *test = catalog->tests;
	     test < catalog->tests + catalog->count; test++) {
		if (is_selected(test, options))
			add(selection, test);
		else
			selection->is_whole &= test->kind == TEST_PROBE;
	}
	return selection->count ?
		       0 :
		       fail(diag,
			    "no test is selected; 'verify test list' shows them all");
}
