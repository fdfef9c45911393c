#include "readers/judge.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"
#include "cases/answers.h"
#include "compare/folded.h"
#include "compare/json_match.h"
#include "compare/line_field.h"
#include "compare/texts.h"
#include "print/print.h"
#include "readers/story.h"

/* What sh makes of a command that died, or that it could not start. */
#define SHELL_SIGNAL_BASE 128
#define SHELL_NOT_EXECUTABLE 126
#define SHELL_NOT_FOUND 127
#define RUST_PANIC 101
#define MOST_ERROR_BYTES 1024

static bool names_functions(const struct adapter *adapter)
{
	for (size_t i = 0; i < adapter->nr_checks; i++) {
		if (adapter->checks[i].has_symfs ||
		    check_expects(&adapter->checks[i], FORMAT_FOLDED))
			return true;
	}
	return false;
}

int judge_open(struct judge *judge, struct trial *trial,
	       const struct adapter *adapter)
{
	struct diag *diag = trial->diag;

	*judge = (struct judge){ .trial = trial,
				 .adapter = adapter,
				 .raw = scratch_file(diag),
				 .found = scratch_file(diag),
				 .errors = scratch_file(diag),
				 .expected = scratch_file(diag),
				 .with_updates = -1 };
	if (judge->raw < 0 || judge->found < 0 || judge->errors < 0 ||
	    judge->expected < 0)
		return FAILURE;
	if (!names_functions(adapter))
		return 0;
	return perf_maps_reserve(&judge->perf_maps, &trial->subject, diag);
}

void judge_close(struct judge *judge)
{
	file_close(&judge->raw);
	file_close(&judge->found);
	file_close(&judge->errors);
	file_close(&judge->expected);
	file_close(&judge->with_updates);
	profile_release(&judge->profile);
	perf_maps_remove(&judge->perf_maps);
}

static void exchange(int *a, int *b)
{
	const int kept = *a;

	*a = *b;
	*b = kept;
}

/* From judge->raw to *@to, through @filter if there is one. */
static int pass_on(struct judge *judge, const char *filter, int *to)
{
	const struct trial *trial = judge->trial;
	const char *const environment[] = { judge->adapter->environment[0],
					    judge->adapter->environment[1],
					    NULL };
	struct command command = { filter, NULL,	  environment, *to,
				   -1,	   trial->limits, judge->raw };
	struct outcome outcome;

	if (!filter) {
		exchange(&judge->raw, to);
		return 0;
	}
	if (file_clear(*to, trial->diag) ||
	    process_run(&command, &outcome, trial->diag))
		return FAILURE;
	/* grep's 1 means only that nothing matched. */
	if (outcome.ending != ENDED_BY_EXIT || outcome.code > 1)
		return fail(trial->diag, "the filter '%.100s' failed", filter);
	return 0;
}

static int killing_signal(const struct outcome *outcome)
{
	static const int signals[] = { SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL,
				       SIGTRAP, SIGKILL, SIGSYS, SIGXFSZ };

	for (size_t i = 0;
	     outcome->ending == ENDED_BY_EXIT && i < ARRAY_SIZE(signals); i++) {
		if (outcome->code == SHELL_SIGNAL_BASE + signals[i])
			return signals[i];
	}
	return outcome->ending == ENDED_BY_SIGNAL ? outcome->code : 0;
}

static void read_errors(const struct judge *judge, char text[MOST_ERROR_BYTES])
{
	const int64_t len =
		file_read_at(judge->errors, text, MOST_ERROR_BYTES - 1, 0);

	text[len > 0 ? len : 0] = '\0';
}

static int classify(const struct judge *judge)
{
	const struct outcome *outcome = &judge->outcome;
	char errors[MOST_ERROR_BYTES];

	read_errors(judge, errors);
	/* Output without end is a hang too. */
	if (outcome->ending == ENDED_BY_TIMEOUT ||
	    killing_signal(outcome) == SIGXFSZ)
		return VERDICT_TIMED_OUT;
	if (killing_signal(outcome) ||
	    (outcome->code == RUST_PANIC && strstr(errors, "panicked at")) ||
	    (outcome->code && strstr(errors, "Sanitizer")))
		return VERDICT_CRASHED;
	if ((outcome->code == SHELL_NOT_FOUND ||
	     outcome->code == SHELL_NOT_EXECUTABLE) &&
	    has_prefix(errors, "sh: ")) {
		errors[strcspn(errors, "\n")] = '\0';
		judge->trial->reader_missing = true;
		return fail(judge->trial->diag, "cannot run the reader: %s",
			    errors);
	}
	return outcome->code ? VERDICT_REFUSED : VERDICT_PASSED;
}

static void set_kallsyms(const struct judge *judge, char *setting, size_t size)
{
	char *path = stpcpy(setting, "KALLSYMS=");

	snprintf(path, size - (size_t)(path - setting), "%s/proc/kallsyms",
		 judge->symfs);
	if (!*judge->symfs || access(path, F_OK))
		*path = '\0';
}

/* An answer's lines are compared word by word. */
static int squeeze_found(struct judge *judge)
{
	struct diag *diag = judge->trial->diag;
	struct sink found = { 0 },
		    words = sink_to_fd(judge->found, "temporary file");
	int result = file_copy(judge->found, &found, diag);

	if (!result)
		result = file_clear(judge->found, diag);
	answer_put_text(&words, sink_string(&found));
	sink_release_into(&found, &words);
	return sink_close(&words, result, diag);
}

int judge_run(struct judge *judge)
{
	struct trial *trial = judge->trial;
	char symfs[PATH_MAX + 16], work[PATH_MAX + 16], kallsyms[PATH_MAX + 32];
	const char *const environment[] = { symfs,
					    work,
					    kallsyms,
					    judge->adapter->environment[0],
					    judge->adapter->environment[1],
					    NULL };
	const struct command command = { judge->check->run, judge->path,
					 environment,	    judge->raw,
					 judge->errors,	    trial->limits };
	int verdict;

	*judge->field = '\0';
	judge->is_empty = false;
	snprintf(symfs, sizeof(symfs), "SYMFS=%s", judge->symfs);
	snprintf(work, sizeof(work), "WORK=%s", trial->subject.directory);
	set_kallsyms(judge, kallsyms, sizeof(kallsyms));
	if (perf_maps_fill(&judge->perf_maps, judge->symfs, trial->diag) ||
	    file_clear(judge->raw, trial->diag) ||
	    file_clear(judge->errors, trial->diag) ||
	    process_run(&command, &judge->outcome, trial->diag))
		return FAILURE;
	verdict = classify(judge);
	if (verdict || trial->subject.finding)
		return verdict;
	if (pass_on(judge, judge->check->filter, &judge->found))
		return FAILURE;
	return judge->answer ? squeeze_found(judge) : 0;
}

static int print_stated_profile(struct judge *judge, struct sink *text)
{
	const struct subject *subject = &judge->trial->subject;
	struct diag *diag = judge->trial->diag;

	if (story_profile(subject, &judge->profile, diag))
		return FAILURE;
	if (judge->check->counts_samples)
		profile_weigh_by_samples(&judge->profile);
	profile_print(&judge->profile, text);
	return 0;
}

static int expect_profile(struct judge *judge)
{
	struct diag *diag = judge->trial->diag;
	struct sink text = sink_to_fd(judge->raw, "temporary file");
	int result = file_clear(judge->raw, diag);

	if (!result)
		result = print_stated_profile(judge, &text);
	if (sink_close(&text, result, diag) ||
	    pass_on(judge, judge->check->expect_filter, &judge->expected))
		return FAILURE;
	return 1;
}

static int expect_printed(struct judge *judge, bool with_updates)
{
	struct diag *diag = judge->trial->diag, quiet = diag_quiet(diag);
	struct sink text = sink_to_fd(judge->raw, "temporary file");
	struct print_options options = judge->check->expect;
	bool possible = false;
	int result = file_clear(judge->raw, &quiet);

	options.name_updates |= with_updates;
	options.symfs = judge->check->has_symfs ? judge->symfs : NULL;
	if (!result)
		result = print_path_if_possible(judge->path, &options, &text,
						&possible, &quiet);
	result = sink_close(&text, result, &quiet);
	if (!result && !possible)
		return 0;
	if (diag_adopt(diag, &quiet, result) ||
	    pass_on(judge, judge->check->expect_filter, &judge->expected))
		return FAILURE;
	return 1;
}

static int expect_answer(struct judge *judge)
{
	struct diag *diag = judge->trial->diag;
	struct sink text = sink_to_fd(judge->expected, "temporary file");

	if (file_clear(judge->expected, diag))
		return FAILURE;
	answer_put(&text, judge->answer);
	return sink_close(&text, 0, diag) ? FAILURE : 1;
}

int judge_expect(struct judge *judge)
{
	if (judge->answer)
		return expect_answer(judge);
	if (!check_expects(judge->check, FORMAT_FOLDED))
		return expect_printed(judge, false);
	return judge->trial->subject.has_profile ? expect_profile(judge) : 0;
}

void judge_keep_as_expected(struct judge *judge)
{
	exchange(&judge->found, &judge->expected);
}

/* Both outputs as strings, which a comparison may cut up. */
struct outputs {
	struct sink expected, found;
};

static int load_output(int fd, struct sink *text, struct diag *diag)
{
	if (file_copy(fd, text, diag))
		return FAILURE;
	sink_char(text, '\0');
	return sink_flush(text, diag);
}

static int compare_json(struct judge *judge, struct outputs *outputs,
			struct sink *why)
{
	const struct json_match match = {
		.expected = (char *)outputs->expected.data,
		.found = (char *)outputs->found.data,
		.field = judge->field,
		.why = why,
		.diag = judge->trial->diag,
		.required = judge->check->required,
		.types = judge->check->types,
		.keys = &judge->adapter->keys,
		.coverage = &judge->trial->result.keys,
	};

	return json_lines_match(&match);
}

static int compare_profiles(struct judge *judge, struct outputs *outputs,
			    struct sink *why)
{
	struct folded_match match = {
		.expected = (char *)outputs->expected.data,
		.found = (char *)outputs->found.data,
		.kernel = &judge->profile.kernel,
		.inlined = &judge->profile.inlined,
		.field = judge->field,
		.why = why,
		.diag = judge->trial->diag,
	};

	memcpy(match.ignores, judge->check->ignores, sizeof(match.ignores));
	return folded_profiles_match(&match);
}

/* @why may be NULL, which saves running diff. */
static int compare_lines(struct judge *judge, struct outputs *outputs,
			 struct sink *why)
{
	const struct comparison comparison = {
		.expected = judge->expected,
		.expected_name = judge->check->has_expectation ?
					 "expected" :
					 "the plainest encoding",
		.found = judge->found,
		.found_name = "the reader",
	};
	const int same = texts_match(&comparison, judge->trial->diag);

	if (same)
		return same;
	name_line_difference((char *)outputs->expected.data,
			     (char *)outputs->found.data,
			     check_expects(judge->check, FORMAT_SCRIPT),
			     judge->field);
	return why ? texts_diff(&comparison, why, judge->trial->diag) : 0;
}

static bool is_blank(const struct sink *text)
{
	return strspn((const char *)text->data, " \t\r\n") + 1 == text->len;
}

/* Returns 1 if the outputs agree. */
static int compare_outputs(struct judge *judge, struct outputs *outputs,
			   struct sink *why)
{
	const char *expected = (const char *)outputs->expected.data;
	struct sink unwanted = { 0 };
	int same;

	judge->is_empty = is_blank(&outputs->found) &&
			  !is_blank(&outputs->expected);
	/* A filter may have turned our JSON or our profile into a count. */
	if (check_expects(judge->check, FORMAT_JSON) &&
	    (!*expected || *expected == '{'))
		same = compare_json(judge, outputs, why ? why : &unwanted);
	else if (judge->check->required.count || judge->check->types.count)
		same = fail(
			judge->trial->diag,
			"the expect_filter of '%.60s' leaves no JSON, so keys and types cannot be asked for",
			judge->check->name);
	else if (check_expects(judge->check, FORMAT_FOLDED) &&
		 folded_is_profile(expected))
		same = compare_profiles(judge, outputs, why ? why : &unwanted);
	else
		same = compare_lines(judge, outputs, why);
	sink_release(&unwanted);
	judge->is_empty &= !same;
	return same;
}

static int compare(struct judge *judge, struct sink *why)
{
	struct diag *diag = judge->trial->diag;
	struct outputs outputs = { 0 };
	int same = FAILURE;

	*judge->field = '\0';
	if (!load_output(judge->expected, &outputs.expected, diag) &&
	    !load_output(judge->found, &outputs.found, diag))
		same = compare_outputs(judge, &outputs, why);
	sink_release(&outputs.expected);
	sink_release(&outputs.found);
	if (same < 0)
		return FAILURE;
	return same ? VERDICT_PASSED : VERDICT_WRONG;
}

static int compare_with_updates(struct judge *judge, struct sink *why)
{
	int verdict = FAILURE;

	if (judge->with_updates < 0)
		judge->with_updates = scratch_file(judge->trial->diag);
	if (judge->with_updates < 0)
		return FAILURE;
	exchange(&judge->expected, &judge->with_updates);
	if (expect_printed(judge, true) > 0)
		verdict = compare(judge, why);
	exchange(&judge->expected, &judge->with_updates);
	return verdict;
}

/*
 * A pipe's header repeats each event's name in an EVENT_UPDATE. A reader may
 * print those as records, or take them for the header as we do.
 */
int judge_compare(struct judge *judge, struct sink *why)
{
	bool prints_updates;
	int verdict;

	if (!check_expects(judge->check, FORMAT_JSON))
		return compare(judge, why);
	verdict = compare(judge, NULL);
	if (verdict != VERDICT_WRONG)
		return verdict;
	prints_updates = !strcmp(judge->field, "event_update.extra");
	verdict = compare_with_updates(judge, prints_updates ? why : NULL);
	if (verdict != VERDICT_WRONG || prints_updates)
		return verdict;
	return compare(judge, why);
}

int judge_explain(struct judge *judge, enum verdict verdict, struct sink *why)
{
	const int signal = killing_signal(&judge->outcome);
	char errors[MOST_ERROR_BYTES];

	if (verdict == VERDICT_WRONG)
		return judge_compare(judge, why) < 0 ? FAILURE : 0;
	if (signal == SIGXFSZ)
		sink_printf(why, "it printed more than %" PRIu64 " MiB\n",
			    judge->trial->limits.output_bytes / MIB);
	else if (verdict == VERDICT_TIMED_OUT)
		sink_printf(why, "it was still running after %" PRIu64 " ms\n",
			    judge->trial->limits.milliseconds);
	else if (signal)
		sink_printf(why, "it died of signal %d (%s)\n", signal,
			    strsignal(signal));
	else
		sink_printf(why, "it exited with %d\n", judge->outcome.code);
	read_errors(judge, errors);
	sink_printf(why, "%s%s", errors,
		    !*errors || has_suffix(errors, "\n") ? "" : "\n");
	return 0;
}

int judge_fingerprint(struct judge *judge, uint64_t *hash)
{
	const char *directory = judge->trial->subject.directory;
	const size_t len = strlen(directory);
	struct sink text = { 0 };
	const int result = file_copy(judge->found, &text, judge->trial->diag);

	*hash = 0;
	for (size_t at = 0; at < text.len; at++) {
		if (len <= text.len - at &&
		    !memcmp(text.data + at, directory, len))
			at += len - 1;
		else
			*hash = mix64(*hash + text.data[at] + 1);
	}
	return sink_close(&text, result, judge->trial->diag);
}
