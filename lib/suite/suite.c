#include "suite/suite.h"

#include <errno.h>
#include <stdio.h>

#include "base/inputs.h"
#include "base/outfile.h"

#include "readers/demands.h"
#include "readers/others.h"
#include "suite/pool.h"
#include "suite/report.h"
#include "suite/selection.h"

struct suite {
	const struct suite_options *options;
	struct sink *out;
	struct diag *diag;
	struct selection selection;
	struct known_failures known;
	struct adapter adapters[MOST_READERS];
	/* The reader in hand, or NULL; and its entries. */
	const struct adapter *adapter;
	struct entry *entries;
	struct entry *all_entries;
	/* How many of its entries have come in, and have been shown. */
	size_t arrived, shown;
	bool known_to_look;
	size_t counts[STANDINGS];
	struct arena arena;
};

static int carry_out(struct suite *suite, const struct test *test,
		     struct trial *trial)
{
	int result;

	if (test->kind == TEST_ORPHANS)
		return find_orphans(trial, &suite->selection.catalog,
				    test->path);
	result = subject_load(&trial->subject, test, trial->diag);
	trial->result.is_malformed = trial->subject.finding != NULL;
	if (!result)
		result = suite->adapter ? try_reader(trial, suite->adapter) :
					  try_ourselves(trial);
	subject_release(&trial->subject);
	return result;
}

static int work(void *context, size_t job, struct sink *output,
		struct diag *diag)
{
	struct suite *suite = context;
	const struct suite_options *options = suite->options;
	const struct test *test = suite->selection.tests[job];
	struct trial trial = { .known = &suite->known,
			       .limits = test_limits(test, options->limits),
			       .update = options->update,
			       .explain = options->verbose || options->tap ||
					  options->junit || options->random,
			       .diag = diag };
	int result = 0;

	if (suite->selection.skipped[test->number])
		snprintf(trial.result.skipped, sizeof(trial.result.skipped),
			 "user override");
	else
		result = carry_out(suite, test, &trial);
	/* A reader that cannot be started, or an interrupt, ends the suite. */
	if (result && !diag_check_interrupt(diag) && !trial.reader_missing) {
		result_add(&trial.result, "load", NULL, VERDICT_BROKEN);
		sink_printf(&trial.detail, "%s\n", diag->error);
		result = 0;
	}
	sink_bytes(output, &trial.result, result_bytes(&trial.result));
	sink_bytes(output, trial.detail.data, trial.detail.len);
	return sink_close(&trial.detail, result, diag);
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
	struct run *run = result_add(entry->result, check, NULL, verdict);

	run->known =
		known_failures_cover(&suite->known, entry->test->name, run);
}

static int show(struct suite *suite, struct entry *entry)
{
	const struct suite_options *options = suite->options;
	const struct known_failure *stale = known_failures_settle(
		&suite->known, entry->test->name, entry->result);
	const size_t number = (size_t)(entry - suite->all_entries) + 1;
	char reason[96];

	if (stale) {
		add_verdict(suite, entry, "known", VERDICT_STALE);
		diag_remark(suite->diag,
			    "%s:%u: %s passes now; remove it from the list",
			    suite->known.path, stale->line, stale->test);
	}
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
	struct entry *entry = &suite->entries[job];
	struct result head;
	size_t size;

	memcpy(&head, output, offsetof(struct result, runs));
	size = result_bytes(&head);
	/* With room for the verdicts that only the whole suite can give. */
	*entry = (struct entry){
		suite->selection.tests[job],
		suite->adapter ? suite->adapter->name : NULL,
		arena_alloc(&suite->arena, 1, size + 2 * sizeof(struct run)),
		arena_copy(&suite->arena, output + size, len - size)
	};
	if (!entry->result || !entry->detail)
		return fail_memory(suite->diag);
	memcpy(entry->result, output, size);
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
	const struct pool pool = { suite->selection.count, options->jobs, work,
				   take, suite };

	suite->adapter = options->nr_readers ? &suite->adapters[index] : NULL;
	suite->entries = suite->all_entries + index * suite->selection.count;
	suite->arrived = suite->shown = 0;
	suite->known_to_look = false;
	if (options->nr_readers > 1) {
		sink_text(suite->out, "# ");
		sink_escaped(suite->out, suite->adapters[index].name);
		sink_char(suite->out, '\n');
	}
	return sink_flush(suite->out, suite->diag) ?
		       FAILURE :
		       pool_run(&pool, suite->diag);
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
		if (named && !(is_pattern && entry->tried && !entry->failed &&
			       suite->selection.count == catalog->count))
			continue;
		diag_remark(suite->diag,
			    "%s:%u: %s %s; remove it from the list",
			    suite->known.path, entry->line, entry->test,
			    named ? "passes now" : "is no test's name");
		count++;
	}
	return count;
}

static int save(struct suite *suite, const char *path, struct sink *text)
{
	const int result = outfile_save(path, text, suite->diag);

	sink_release(text);
	return result;
}

static int save_reports(struct suite *suite, size_t nr_readers)
{
	const struct suite_options *options = suite->options;
	const size_t nr_tests = suite->selection.count;
	struct sink text = { 0 };

	if (options->junit) {
		report_junit(&text, suite->all_entries, nr_tests, nr_readers);
		if (save(suite, options->junit, &text))
			return FAILURE;
	}
	if (options->report) {
		text.error = report_markdown(&text, suite->all_entries,
					     nr_tests, nr_readers,
					     suite->diag) ?
				     ENOMEM :
				     text.error;
		if (save(suite, options->report, &text))
			return FAILURE;
	}
	if (!options->update || !options->nr_readers)
		return 0;
	for (size_t i = 0; i < nr_tests * nr_readers; i++)
		known_failures_line(suite->all_entries[i].test->name,
				    suite->all_entries[i].result, &text);
	return save(suite, options->known_failures, &text);
}

static bool is_same_output(const char *a, const char *b)
{
	return a && b && !outfile_is_stream(a) &&
	       (!strcmp(a, b) || same_file(a, b));
}

/* A report that cannot be saved should not wait for the tests to say so. */
static int check_outputs(struct suite *suite, bool rewrites_list)
{
	const struct suite_options *options = suite->options;
	const char *const paths[] = { options->junit, options->report,
				      rewrites_list ? options->known_failures :
						      NULL };
	const bool updates_goldens = options->update && !options->nr_readers;

	if (!options->random && !updates_goldens &&
	    note_goldens(suite->selection.corpus, suite->diag))
		return FAILURE;
	/* From here on we read only goldens, and files that we have made. */
	if (suite->diag->inputs)
		suite->diag->inputs->sealed = true;
	for (size_t i = 0; i < ARRAY_SIZE(paths); i++) {
		if (paths[i] && outfile_check(paths[i], suite->diag))
			return FAILURE;
		if (is_same_output(paths[i],
				   paths[(i + 1) % ARRAY_SIZE(paths)]))
			return fail(suite->diag, "%s cannot hold both outputs",
				    paths[i]);
	}
	return 0;
}

static int prepare(struct suite *suite)
{
	const struct suite_options *options = suite->options;
	const bool rewrites_list = options->update && options->nr_readers;

	if (rewrites_list &&
	    (!options->known_failures ||
	     suite->selection.count != suite->selection.catalog.count ||
	     options->skip))
		return fail(
			suite->diag,
			"with --reader, --update writes the --known-failures file, and needs every test to run");
	if (options->known_failures && !rewrites_list &&
	    known_failures_load(&suite->known, options->known_failures,
				suite->diag))
		return FAILURE;
	for (size_t i = 0; i < options->nr_readers; i++) {
		if (adapter_load(&suite->adapters[i], options->readers[i],
				 options->expect, suite->diag) ||
		    demands_override(&suite->adapters[i], options->require,
				     options->types, suite->diag))
			return FAILURE;
	}
	if (check_outputs(suite, rewrites_list))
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
	if (save_reports(suite, nr_readers))
		return FAILURE;
	return !(options->update && options->nr_readers) &&
	       (counts[STANDING_FAILED] || stale);
}

int suite_run(const struct suite_options *options, struct sink *out,
	      struct diag *diag)
{
	struct suite suite = { options, out, diag };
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
		adapter_release(&suite.adapters[i]);
	arena_release(&suite.known.arena);
	arena_release(&suite.selection.catalog.arena);
	arena_release(&suite.arena);
	return result;
}
