/* Finding what a reader lacks, before it is judged on anything else. */
#include "cases/capabilities.h"
#include "suite/pool.h"
#include "suite/state.h"

struct probing {
	struct suite *suite;
	const struct test *probes[CAPABILITY_NUMBERS];
	size_t count;
	struct capabilities declared;
	/* These grow as results come in; workers see only the declared. */
	struct capabilities lacking[MOST_CHECKS];
	/* The probes that are to be tests of their own. */
	struct capabilities *shown;
};

static size_t count_needed(const struct tested_reader *reader,
			   struct capabilities *needed)
{
	size_t count = 0;

	for (size_t check = 0; check < reader->adapter.nr_checks; check++) {
		capabilities_join(needed, &reader->gaps.needed[check]);
		count += capabilities_count(&reader->gaps.needed[check]);
	}
	return count;
}

static int note_needs_of_tests(const struct suite *suite)
{
	const struct selection *selection = &suite->selection;
	struct tested_reader *reader = suite->reader;

	for (size_t i = 0; i < selection->count; i++) {
		const struct test *test = selection->tests[i];

		for (size_t check = 0;
		     test->kind == TEST_PROBE && check < MOST_CHECKS; check++)
			capabilities_add(&reader->gaps.needed[check],
					 test->capability);
		/* Every workload has the needs of the first. */
		if (selection->skipped[test->number] ||
		    (test->kind == TEST_RANDOM && i))
			continue;
		if (note_needs(&reader->gaps, test, &reader->adapter,
			       suite->diag))
			return FAILURE;
	}
	return 0;
}

static int choose_probes(struct probing *probing)
{
	const struct suite *suite = probing->suite;
	const struct catalog *catalog = &suite->selection.catalog;
	struct tested_reader *reader = suite->reader;
	struct capabilities needed = { 0 };
	size_t before = 0;

	if (note_needs_of_tests(suite))
		return FAILURE;
	/* A probe has needs of its own. */
	while (count_needed(reader, &needed) > before) {
		before = count_needed(reader, &needed);
		probing->count = 0;
		for (size_t i = 0; i < catalog->count; i++) {
			const struct test *test = &catalog->tests[i];

			if (test->kind != TEST_PROBE ||
			    !capabilities_have(&needed, test->capability) ||
			    capabilities_have(&reader->gaps.unclaimed,
					      test->capability))
				continue;
			probing->probes[probing->count++] = test;
			if (note_needs(&reader->gaps, test, &reader->adapter,
				       suite->diag))
				return FAILURE;
		}
	}
	return 0;
}

static int work(void *context, size_t job, struct sink *output,
		struct diag *diag)
{
	const struct probing *probing = context;

	return pack_trial(probing->suite, probing->probes[job], output, diag);
}

/* It says nothing if it needs something else that is lacking. */
static bool is_telling(const struct probing *probing, const struct run *run,
		       size_t capability)
{
	struct capabilities own = { 0 },
			    lacked = capabilities_common(
				    &run->needs, &probing->lacking[run->check]);

	capabilities_add(&own, capability);
	return capabilities_include(&own, &lacked);
}

static bool is_listed(const struct suite *suite, const struct test *probe)
{
	const struct known_failures *known = rewrites_list(suite->options) ?
						     &suite->outdated :
						     &suite->known;

	for (size_t i = 0; i < known->count; i++) {
		if (!known_failure_is_pattern(&known->list[i]) &&
		    known_failure_names(&known->list[i], probe->name))
			return true;
	}
	return false;
}

/* A check that was not tried has the same program, which cannot get through
 * such a file. */
static void note_gap(struct probing *probing, const struct result *result,
		     const struct run *failed, size_t capability)
{
	bool was_tried[MOST_CHECKS] = { 0 };

	for (size_t i = 0; i < result->nr_runs; i++)
		was_tried[result->runs[i].check] = true;
	for (size_t check = 0; check < MOST_CHECKS; check++) {
		if (check == failed->check ||
		    (!was_tried[check] && failed->verdict != VERDICT_WRONG))
			capabilities_add(&probing->lacking[check], capability);
	}
}

static int take(void *context, size_t job, const uint8_t *output, size_t len)
{
	struct probing *probing = context;
	struct tested_reader *reader = probing->suite->reader;
	const struct test *probe = probing->probes[job];
	bool has_failed = false, has_passed = false;
	struct entry entry;

	if (unpack_entry(probing->suite, probe, output, len, &entry))
		return FAILURE;
	for (const struct run *run = entry.result->runs;
	     run < entry.result->runs + entry.result->nr_runs; run++) {
		if (!is_telling(probing, run, probe->capability))
			continue;
		*(run->verdict ? &has_failed : &has_passed) = true;
		if (run->verdict && run->verdict != VERDICT_BROKEN)
			note_gap(probing, entry.result, run, probe->capability);
	}
	if (result_verdict(entry.result) == VERDICT_BROKEN)
		reader->broken_probes[probe->capability] = entry.detail;
	if (reader->broken_probes[probe->capability]) {
		capabilities_add(probing->shown, probe->capability);
	} else if (!capabilities_have(&probing->declared, probe->capability)) {
		if (has_failed || is_listed(probing->suite, probe))
			capabilities_add(probing->shown, probe->capability);
	} else if (has_passed && !has_failed) {
		capabilities_add(&reader->working_gaps, probe->capability);
	}
	return 0;
}

static struct capabilities unclaimed_by_reader(const struct suite *suite)
{
	const struct capabilities all = capabilities_to_claim();
	struct capabilities claimed = suite->reader->adapter.with;

	capabilities_join(&claimed, &suite->options->with);
	return capabilities_less(&all, &claimed);
}

static int probe_reader(struct suite *suite, struct capabilities *shown)
{
	struct tested_reader *reader = suite->reader;
	struct probing probing = { .suite = suite,
				   .declared = reader->adapter.without,
				   .shown = shown };
	struct pool pool = { .nr_workers = suite->options->jobs,
			     .work = work,
			     .take = take,
			     .context = &probing };
	int result;

	reader->gaps.unclaimed = unclaimed_by_reader(suite);
	capabilities_join(&probing.declared, &suite->options->without);
	capabilities_join(&probing.declared, &reader->gaps.unclaimed);
	for (size_t check = 0; check < MOST_CHECKS; check++) {
		reader->gaps.lacking[check] = probing.declared;
		probing.lacking[check] = probing.declared;
	}
	if (suite->options->no_probes ||
	    known_failures_lack_verdicts(&suite->known))
		return 0;
	if (choose_probes(&probing))
		return FAILURE;
	pool.nr_jobs = probing.count;
	result = pool_run(&pool, suite->diag);
	reader->gaps.declared = probing.declared;
	memcpy(reader->gaps.lacking, probing.lacking, sizeof(probing.lacking));
	return result;
}

int run_probes(struct suite *suite)
{
	struct capabilities shown = { 0 };

	for (size_t i = 0; i < suite->options->nr_readers; i++) {
		suite->reader = &suite->readers[i];
		if (probe_reader(suite, &shown))
			return FAILURE;
	}
	select_probes(&suite->selection, &shown);
	return 0;
}
