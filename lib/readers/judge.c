#include "readers/judge.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "compare/json_match.h"
#include "compare/texts.h"
#include "print/print.h"

/* What sh makes of a command that died, or that it could not start. */
#define SHELL_SIGNAL_BASE 128
#define SHELL_NOT_EXECUTABLE 126
#define SHELL_NOT_FOUND 127
#define RUST_PANIC 101
#define MOST_ERROR_BYTES 1024

int judge_open(struct judge *judge, struct trial *trial,
	       const struct adapter *adapter)
{
	struct diag *diag = trial->diag;

	*judge = (struct judge){ .trial = trial,
				 .adapter = adapter,
				 .raw = scratch_file(diag),
				 .found = scratch_file(diag),
				 .errors = scratch_file(diag),
				 .expected = scratch_file(diag) };
	return judge->raw < 0 || judge->found < 0 || judge->errors < 0 ||
			       judge->expected < 0 ?
		       FAILURE :
		       0;
}

void judge_close(struct judge *judge)
{
	file_close(&judge->raw);
	file_close(&judge->found);
	file_close(&judge->errors);
	file_close(&judge->expected);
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

int judge_run(struct judge *judge)
{
	struct trial *trial = judge->trial;
	char symfs[PATH_MAX + 16], work[PATH_MAX + 16];
	const char *const environment[] = { symfs, work,
					    judge->adapter->environment[0],
					    judge->adapter->environment[1],
					    NULL };
	const struct command command = { judge->check->run, judge->path,
					 environment,	    judge->raw,
					 judge->errors,	    trial->limits };
	int verdict;

	snprintf(symfs, sizeof(symfs), "SYMFS=%s", judge->symfs);
	snprintf(work, sizeof(work), "WORK=%s", trial->subject.directory);
	if (file_clear(judge->raw, trial->diag) ||
	    file_clear(judge->errors, trial->diag) ||
	    process_run(&command, &judge->outcome, trial->diag))
		return FAILURE;
	verdict = classify(judge);
	if (verdict || trial->subject.finding)
		return verdict;
	return pass_on(judge, judge->check->filter, &judge->found);
}

int judge_expect(struct judge *judge)
{
	struct diag *diag = judge->trial->diag, quiet = diag_quiet(diag);
	struct sink text = sink_to_fd(judge->raw, "temporary file");
	struct print_options options = judge->check->expect;
	bool possible = false;
	int result = file_clear(judge->raw, &quiet);

	options.symfs = strstr(judge->check->run, "SYMFS") ? judge->symfs :
							     NULL;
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

void judge_keep_as_expected(struct judge *judge)
{
	exchange(&judge->found, &judge->expected);
}

static int compare_json(struct judge *judge, struct sink *why)
{
	struct sink expected = { 0 }, found = { 0 }, unwanted = { 0 };
	struct diag *diag = judge->trial->diag;
	int result = file_copy(judge->expected, &expected, diag) ?
			     FAILURE :
			     file_copy(judge->found, &found, diag);

	sink_char(&expected, '\0');
	sink_char(&found, '\0');
	if (!result && !sink_flush(&expected, diag) &&
	    !sink_flush(&found, diag))
		result = json_lines_match((char *)expected.data,
					  (char *)found.data,
					  why ? why : &unwanted, diag);
	else
		result = FAILURE;
	sink_release(&expected);
	sink_release(&found);
	sink_release(&unwanted);
	return result;
}

int judge_compare(struct judge *judge, struct sink *why)
{
	const struct check *check = judge->check;
	const struct comparison comparison = { judge->expected,
					       check->has_expectation ?
						       "expected" :
						       "the plainest encoding",
					       judge->found, "the reader" };
	const bool is_json = check->has_expectation &&
			     check->expect.format == FORMAT_JSON;
	uint8_t first = '{';
	int same;

	/* A filter may have turned our JSON into a count. */
	if (file_read_at(judge->expected, &first, 1, 0) < 0)
		return fail_errno(judge->trial->diag, "temporary file");
	if (is_json && first == '{') {
		same = compare_json(judge, why);
	} else {
		same = texts_match(&comparison, judge->trial->diag);
		if (!same && why &&
		    texts_diff(&comparison, why, judge->trial->diag))
			return FAILURE;
	}
	return same < 0 ? FAILURE : same ? VERDICT_PASSED : VERDICT_WRONG;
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
	sink_release(&text);
	return result;
}
