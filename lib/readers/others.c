#include "readers/others.h"

#include "base/text.h"

#include "describe/dump.h"
#include "readers/judge.h"
#include "rewrite/reduce.h"
#include "rewrite/rewrite.h"

struct shrinking {
	struct judge *judge;
	enum verdict verdict;
};

/*
 * Runs the reader on the same records in the plainest encoding. Returns 1 if it
 * could.
 */
static int expect_plainest(struct judge *judge, int fd)
{
	struct diag *diag = judge->trial->diag, quiet = diag_quiet(diag);
	const struct recording recording = { "shrunk file", fd };
	struct rewrite rewrite = { &recording, encoding_default(),
				   .force = true };
	struct outfile out;
	int verdict;

	rewrite.choice.abi = UNCHOSEN;
	if (outfile_open(&out, judge->path, diag))
		return FAILURE;
	if (outfile_close(
		    &out,
		    rewrite_to(&rewrite,
			       &(struct destination){ out.fd, judge->path },
			       &quiet),
		    &quiet))
		return diag_check_interrupt(diag);
	verdict = judge_run(judge);
	judge_keep_as_expected(judge);
	return verdict < 0 ? FAILURE : !verdict;
}

static int fails_the_same(void *context, int fd)
{
	const struct shrinking *shrinking = context;
	struct judge *judge = shrinking->judge;
	const bool has_expectation = judge->check->has_expectation;
	/* Any reader may refuse a file that has been cut down to nothing. */
	int result = has_expectation || shrinking->verdict > VERDICT_REFUSED ?
			     1 :
			     expect_plainest(judge, fd);

	if (result > 0)
		result = outfile_copy(judge->path, fd, judge->trial->diag) ?
				 FAILURE :
			 has_expectation ? judge_expect(judge) :
					   1;
	if (result <= 0)
		return result;
	result = judge_run(judge);
	if (!result && shrinking->verdict == VERDICT_WRONG)
		result = judge_compare(judge, NULL);
	return result < 0 ? FAILURE : result == (int)shrinking->verdict;
}

static int shrink(struct judge *judge, enum verdict verdict)
{
	struct trial *trial = judge->trial;
	struct shrinking shrinking = { judge, verdict };
	struct reduction reduction = { fails_the_same, NULL, &shrinking };
	struct recording recording = { 0 };
	struct diag quiet = diag_quiet(trial->diag);
	int best = recording_open(&recording, judge->path, trial->diag) ?
			   FAILURE :
			   reduce(&reduction, &recording, trial->diag),
	    result;

	recording_close(&recording);
	if (best < 0)
		return FAILURE;
	recording.fd = best;
	sink_text(&trial->detail, "It shrinks to this scenario:\n");
	result = dump_scenario(&recording, &trial->detail, &quiet);
	recording_close(&recording);
	return diag_adopt(trial->diag, &quiet, result);
}

/*
 * *@has_plainest says whether an earlier encoding of this ABI has set the
 * measure.
 */
static int judge_output(struct judge *judge, bool *has_plainest)
{
	struct result *result = &judge->trial->result;

	if (judge->check->has_expectation || *has_plainest)
		return judge_compare(judge, NULL);
	if (!result->has_fingerprint &&
	    judge_fingerprint(judge, &result->fingerprint))
		return FAILURE;
	result->has_fingerprint = true;
	*has_plainest = true;
	judge_keep_as_expected(judge);
	return VERDICT_PASSED;
}

static int try_encoding(struct judge *judge, const struct encoding *encoding,
			bool *has_plainest)
{
	struct trial *trial = judge->trial;
	struct subject *subject = &trial->subject;
	const bool first_failure = !result_verdict(&trial->result);
	int verdict;

	if (subject_write_named(subject, encoding, judge->path, trial->diag) ||
	    subject_write_symfs(subject, encoding, judge->symfs, trial->diag))
		return FAILURE;
	verdict = judge->check->has_expectation && !subject->finding ?
			  judge_expect(judge) :
			  1;
	if (verdict <= 0)
		return verdict;
	verdict = judge_run(judge);
	if (subject->finding && verdict == VERDICT_REFUSED)
		verdict = VERDICT_PASSED;
	else if (!subject->finding && !verdict)
		verdict = judge_output(judge, has_plainest);
	if (verdict < 0)
		return FAILURE;
	if (trial_note(trial, judge->check->name, encoding,
		       (enum verdict)verdict) &&
	    (judge_explain(judge, (enum verdict)verdict, &trial->detail) ||
	     (subject->test->kind == TEST_RANDOM && first_failure &&
	      shrink(judge, (enum verdict)verdict))))
		return FAILURE;
	/* Waiting out the same hang in every encoding tells nothing new. */
	return verdict == VERDICT_TIMED_OUT &&
	       encoding_equal(encoding, &subject->stated);
}

static bool check_wants_profile(const struct check *check)
{
	return check->has_expectation && check->expect.format == FORMAT_FOLDED;
}

/* Which names a script shows depends on the side files that its reader finds. */
static bool check_suits(const struct check *check,
			const struct subject *subject)
{
	if (check_wants_profile(check))
		return subject->has_profile || subject->finding;
	return !subject->has_profile || !check->has_expectation ||
	       check->expect.format == FORMAT_JSON;
}

static int try_check(struct judge *judge, const struct encoding *encodings,
		     size_t count)
{
	const struct subject *subject = &judge->trial->subject;
	const uint32_t needs = judge->check->needs;
	bool has_plainest = false;
	int result = 0;

	if (needs && !subject->source.scenario.survey.uses[needs] &&
	    subject->test->kind != TEST_RANDOM)
		return 0;
	if (!check_suits(judge->check, subject))
		return 0;
	for (size_t i = 0; i < count && !result; i++) {
		if (!check_wants_profile(judge->check) &&
		    !encoding_same_world(&encodings[i], &subject->stated))
			continue;
		has_plainest &= i && encodings[i].abi == encodings[i - 1].abi;
		result = try_encoding(judge, &encodings[i], &has_plainest);
	}
	return result < 0 ? FAILURE : 0;
}

int try_reader(struct trial *trial, const struct adapter *adapter)
{
	const struct subject *subject = &trial->subject;
	const bool reconstructed =
		subject->source.scenario.survey.uses[RECORD_USER_DATA] ||
		(subject->sample_type & HAS_USER_DATA_ID);
	const struct node *exempt =
		scenario_get(&subject->source.scenario, "not_for_others");
	const char *reason = exempt && *exempt->text ? exempt->text :
			     reconstructed ? "user data is a reconstruction" :
					     NULL;
	struct encoding encodings[MOST_ENCODINGS];
	const size_t count =
		reason ? 0 : subject_encodings(subject, true, encodings);
	struct judge judge;
	int result = judge_open(&judge, trial, adapter);

	for (size_t i = 0;
	     i < (subject->finding ? 1 : adapter->nr_checks) && !result; i++) {
		judge.check = &adapter->checks[i];
		result = try_check(&judge, encodings, count);
	}
	judge_close(&judge);
	if (!result && !trial->result.nr_runs)
		text_escape(trial->result.skipped,
			    sizeof(trial->result.skipped),
			    count  ? "no check applies" :
			    reason ? reason :
				     "the all-timed ABI was never merged");
	return result;
}
