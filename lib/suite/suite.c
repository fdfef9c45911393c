#include "suite/suite.h"

#include <unistd.h>

#include "base/outfile.h"
#include "readers/demands.h"
#include "suite/causes.h"
#include "suite/pool.h"
#include "suite/state.h"

static int work(void *context, size_t job, struct sink *output,
		struct diag *diag)
{
	const struct suite *suite = context;

	return pack_trial(suite, suite->selection.tests[job], output, diag);
}

/* True once two cases have given different output, or nothing depends on it. */
static bool reader_looks(const struct suite *suite, size_t *nr_alike)
{
	const struct result *first = NULL;

	*nr_alike = 0;
	for (size_t i = 0; i < suite->arrived; i++) {
		const struct result *result = suite->entries[i].result;

		if (!result->has_fingerprint)
			continue;
		first = first ? first : result;
		if (result->fingerprint != first->fingerprint)
			return true;
		++*nr_alike;
	}
	return !first;
}

static void add_verdict(struct suite *suite, struct entry *entry,
			const char *check, enum verdict verdict)
{
	struct run *run = result_add(entry->result, check, "", verdict);

	run->known =
		known_failures_cover(&suite->known, entry->test->name, run);
}

static void say_stale(const struct suite *suite,
		      const struct known_failure *entry)
{
	diag_remark(
		suite->diag, "%s:%u: %s %s", suite->known.path, entry->line,
		entry->test,
		entry->failed ?
			"passes in some of these runs now; --update corrects the list" :
			"passes now; remove it from the list");
}

static int show(struct suite *suite, struct entry *entry)
{
	const struct suite_options *options = suite->options;
	const struct known_failure *stale = known_failures_settle(
		&suite->known, entry->test->name, entry->result);
	const size_t number = (size_t)(entry - suite->all_entries) + 1;
	char reason[96];

	if (stale)
		say_stale(suite, stale);
	if (stale && !options->allow_fixed)
		add_verdict(suite, entry, "known", VERDICT_STALE);
	suite->counts[entry_standing(entry, reason)]++;
	if (options->tap)
		report_tap(suite->out, entry, number);
	else
		report_line(suite->out, entry, suite->selection.width,
			    options->verbose || options->random ||
				    result_verdict(entry->result) ==
					    VERDICT_BROKEN);
	return sink_flush(suite->out, suite->diag);
}

static int show_arrived(struct suite *suite)
{
	const bool is_last = suite->arrived == suite->selection.count;
	size_t nr_alike = 0;
	const bool looks = suite->known_to_look ||
			   reader_looks(suite, &nr_alike);

	suite->known_to_look = looks && (suite->known_to_look || nr_alike);
	for (; suite->shown < suite->arrived && (looks || is_last);
	     suite->shown++) {
		struct entry *entry = &suite->entries[suite->shown];

		if (!looks && nr_alike > 1 && entry->result->has_fingerprint) {
			add_verdict(suite, entry, "looking",
				    VERDICT_NOT_LOOKING);
			entry->detail =
				"the reader prints the same for every case\n";
		}
		if (show(suite, entry))
			return FAILURE;
	}
	return 0;
}

static int take(void *context, size_t job, const uint8_t *output, size_t len)
{
	struct suite *suite = context;

	if (unpack_entry(suite, suite->selection.tests[job], output, len,
			 &suite->entries[job]))
		return FAILURE;
	suite->arrived++;
	return show_arrived(suite);
}

static int report_keys(struct suite *suite)
{
	struct key_coverage keys = { 0 };

	for (size_t i = 0; i < suite->selection.count; i++)
		key_coverage_merge(&keys, &suite->entries[i].result->keys);
	return key_coverage_print(&keys, suite->options->tap ? "# " : "",
				  suite->out, suite->diag);
}

static int run_reader(struct suite *suite, size_t index)
{
	const struct suite_options *options = suite->options;
	const struct pool pool = { .nr_jobs = suite->selection.count,
				   .nr_workers = options->jobs,
				   .work = work,
				   .take = take,
				   .context = suite };
	const char *prefix = options->tap ? "# " : "";

	suite->reader = options->nr_readers ? &suite->readers[index] : NULL;
	suite->entries = suite->all_entries + index * suite->selection.count;
	suite->arrived = suite->shown = 0;
	suite->known_to_look = false;
	if (options->nr_readers > 1) {
		sink_text(suite->out, "# ");
		sink_escaped(suite->out, suite->reader->adapter.name);
		sink_char(suite->out, '\n');
	}
	if (sink_flush(suite->out, suite->diag) || pool_run(&pool, suite->diag))
		return FAILURE;
	if (!suite->reader)
		return 0;
	if (report_causes(suite->out, prefix, suite->entries,
			  suite->selection.count, suite->diag))
		return FAILURE;
	report_gaps(suite, prefix);
	return 0;
}

/* Entries that no one test can be blamed for. Returns how many are stale. */
static size_t report_stale_entries(struct suite *suite)
{
	const struct catalog *catalog = &suite->selection.catalog;
	size_t count = 0;

	for (size_t index = 0; index < suite->known.count; index++) {
		const struct known_failure *entry = &suite->known.list[index];
		const bool is_pattern = known_failure_is_pattern(entry);
		bool named = suite->options->random;

		for (size_t i = 0; i < catalog->count; i++)
			named |= known_failure_names(entry,
						     catalog->tests[i].name);
		if (!named) {
			diag_remark(
				suite->diag,
				"%s:%u: %s is no test's name; remove it from the list",
				suite->known.path, entry->line, entry->test);
			count++;
		} else if (is_pattern &&
			   known_failure_is_stale(&suite->known, entry) &&
			   (entry->verdict || suite->selection.is_whole)) {
			say_stale(suite, entry);
			count += !suite->options->allow_fixed;
		}
	}
	return count;
}

static int load_known_failures(struct suite *suite)
{
	const struct suite_options *options = suite->options;
	const char *path = options->known_failures;
	struct diag rewriting = diag_quiet(suite->diag);

	suite->known.is_shared = options->nr_readers > 1;
	if (!rewrites_list(options))
		return path ? known_failures_load(&suite->known, path,
						  suite->diag) :
			      0;
	if (!path)
		return fail(
			suite->diag,
			"with --reader, --update writes the --known-failures file");
	if (access(path, F_OK) || outfile_is_stream(path))
		return 0;
	/* This is the one input that a run is asked to replace. */
	rewriting.inputs = NULL;
	return diag_adopt(suite->diag, &rewriting,
			  known_failures_load(&suite->outdated, path,
					      &rewriting));
}

static int prepare(struct suite *suite)
{
	const struct suite_options *options = suite->options;

	if (options->only_runs && options->known_failures)
		return fail(
			suite->diag,
			"--run leaves out runs that --known-failures speaks of; give one of them");
	if (load_known_failures(suite))
		return FAILURE;
	for (size_t i = 0; i < options->nr_readers; i++) {
		struct adapter *adapter = &suite->readers[i].adapter;

		if (adapter_load(adapter, options->readers[i], options->expect,
				 suite->diag) ||
		    demands_override(adapter, options->require, options->types,
				     suite->diag))
			return FAILURE;
	}
	if (check_outputs(suite) || run_probes(suite))
		return FAILURE;
	suite->all_entries = arena_alloc(
		&suite->arena,
		suite->selection.count * max_u64(options->nr_readers, 1),
		sizeof(struct entry));
	return suite->all_entries ? 0 : fail_memory(suite->diag);
}

static int run(struct suite *suite)
{
	const struct suite_options *options = suite->options;
	const size_t nr_readers = max_u64(options->nr_readers, 1),
		     *counts = suite->counts;
	size_t stale;

	if (prepare(suite))
		return FAILURE;
	if (options->tap)
		sink_printf(suite->out, "TAP version 13\n1..%zu\n",
			    nr_readers * suite->selection.count);
	for (size_t i = 0; i < nr_readers; i++) {
		if (run_reader(suite, i) || report_keys(suite))
			return FAILURE;
	}
	stale = report_stale_entries(suite);
	sink_printf(suite->out, "%s%zu passed, %zu failed, %zu skipped\n",
		    options->tap ? "# " : "", counts[STANDING_PASSED],
		    counts[STANDING_FAILED], counts[STANDING_SKIPPED]);
	if (save_outputs(suite, nr_readers))
		return FAILURE;
	return !rewrites_list(options) && (counts[STANDING_FAILED] || stale);
}

int suite_run(const struct suite_options *options, struct sink *out,
	      struct diag *diag)
{
	struct suite suite = { .options = options, .out = out, .diag = diag };
	int result = select_tests(&suite.selection, options, diag);

	for (size_t i = 0;
	     !result && options->list && i < suite.selection.count; i++) {
		const struct test *test = suite.selection.tests[i];

		sink_printf(out, "%3zu: %s%s", test->number, test->title,
			    options->verbose ? " (" : "");
		sink_escaped(out, options->verbose ? test->name : "");
		sink_text(out, options->verbose ? ")\n" : "\n");
	}
	if (!result && !options->list)
		result = run(&suite);
	for (size_t i = 0; i < options->nr_readers; i++)
		adapter_release(&suite.readers[i].adapter);
	arena_release(&suite.outdated.arena);
	arena_release(&suite.known.arena);
	arena_release(&suite.selection.catalog.arena);
	arena_release(&suite.arena);
	return result;
}
