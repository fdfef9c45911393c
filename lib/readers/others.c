#include "readers/others.h"

#include <fnmatch.h>
#include <stdio.h>

#include "base/text.h"
#include "cases/capabilities.h"
#include "readers/judge.h"
#include "readers/plan.h"
#include "readers/questions.h"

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

static bool is_wanted(const struct judge *judge,
		      const struct encoding *encoding)
{
	struct trial *trial = judge->trial;
	struct sink name = { 0 };
	bool matches;

	if (!trial->only_runs || trial->subject.test->kind == TEST_PROBE)
		return true;
	sink_printf(&name, "%.*s/", RUN_CHECK_LETTERS, judge->check->name);
	encoding_label(encoding, &name);
	matches = !fnmatch(trial->only_runs, sink_string(&name), FNM_CASEFOLD);
	sink_release_into(&name, &trial->detail);
	return matches;
}

static int try_encoding(struct judge *judge, const struct encoding *encoding,
			bool *has_plainest)
{
	struct trial *trial = judge->trial;
	struct subject *subject = &trial->subject;
	const bool first_failure = !result_verdict(&trial->result);
	const bool sets_measure = !judge->check->has_expectation &&
				  !*has_plainest && !subject->finding;
	enum verdict noted;
	int verdict;

	if (!sets_measure && !is_wanted(judge, encoding))
		return 0;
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
	if (verdict == VERDICT_WRONG && judge->is_empty)
		noted = VERDICT_EMPTY;
	else
		noted = (enum verdict)verdict;
	if (trial_note(trial, judge->check->name, encoding, noted) &&
	    (judge_explain(judge, (enum verdict)verdict, &trial->detail) ||
	     (subject->test->kind == TEST_RANDOM && first_failure &&
	      judge_shrink(judge, (enum verdict)verdict))))
		return FAILURE;
	/* Waiting out the same hang in every encoding tells nothing new. */
	return verdict == VERDICT_TIMED_OUT &&
	       encoding_equal(encoding, &subject->stated);
}

/* A probe is tried even if its own capability, or a later one, is lacking. */
static bool is_judged(struct trial *trial, const struct encoding *encoding,
		      const struct gaps *gaps,
		      const struct capabilities *lacking)
{
	const struct test *test = trial->subject.test;
	const struct capabilities needs =
		capabilities_needed(&trial->subject, encoding);
	const struct capabilities lacked = capabilities_common(&needs, lacking);
	const size_t first = capabilities_next(&lacked, 0);

	const bool is_probing =
		test->kind == TEST_PROBE &&
		!capabilities_have(&gaps->declared, test->capability);

	if (first >= (is_probing ? test->capability : CAPABILITY_NUMBERS))
		return true;
	trial->result.nr_not_judged++;
	capabilities_add(&trial->result.lacked, first);
	return false;
}

static int try_check(struct judge *judge, const struct plan_of_runs *plan,
		     const struct gaps *gaps, size_t check)
{
	const struct encoding *encodings = plan->encodings;
	bool has_plainest = false;
	int result = 0;

	judge->check = &judge->adapter->checks[check];
	judge->trial->check = check;
	for (size_t i = 0; i < plan->count && !result; i++) {
		has_plainest &= i && encodings[i].abi == encodings[i - 1].abi;
		if (plan_has_run(plan, judge->adapter, gaps, check, i) &&
		    is_judged(judge->trial, &encodings[i], gaps,
			      &gaps->lacking[check]))
			result = try_encoding(judge, &encodings[i],
					      &has_plainest);
	}
	return result < 0 ? FAILURE : 0;
}

/* Says in judge->lacking why the reader cannot answer, or nothing. */
static int ask_lacking(struct judge *judge, const struct question *question)
{
	const char *last = judge->lacks;

	judge->lacks = question ? question->lacks : NULL;
	if (last && judge->lacks && !strcmp(last, judge->lacks))
		return 0;
	*judge->lacking = '\0';
	if (!question)
		snprintf(judge->lacking, sizeof(judge->lacking),
			 "the adapter has no question '%s'",
			 judge->answer->key);
	if (!judge->lacks)
		return 0;
	return adapter_ask(judge->adapter, judge->lacks, judge->lacking,
			   judge->trial->diag);
}

/* Returns 1 if the reader could be asked. It lacks what its first check does. */
static int try_question(struct judge *judge, const struct plan_of_runs *plan,
			const struct gaps *gaps)
{
	const struct question *question =
		question_named(judge->adapter, judge->answer->key);
	struct trial *trial = judge->trial;
	struct capabilities lacking;
	bool has_plainest = false;

	if (ask_lacking(judge, question))
		return FAILURE;
	if (!question || *judge->lacking) {
		if (!trial->result.nr_unasked++)
			text_escape(trial->result.why_unasked,
				    sizeof(trial->result.why_unasked),
				    judge->lacking);
		return 0;
	}
	lacking = capabilities_less(&gaps->lacking[0], &question->with);
	judge->check = &question->check;
	trial->question = question->check.name;
	for (size_t i = 0; i < plan->count; i++) {
		if (is_judged(trial, &plan->encodings[i], gaps, &lacking) &&
		    try_encoding(judge, &plan->encodings[i], &has_plainest) < 0)
			return FAILURE;
	}
	return 1;
}

static int try_questions(struct judge *judge, const struct plan_of_runs *plan,
			 const struct gaps *gaps)
{
	struct trial *trial = judge->trial;
	bool has_asked = false;

	trial->check = MOST_CHECKS;
	for (judge->answer = trial->subject.answers; judge->answer;
	     judge->answer = judge->answer->next, trial->check++) {
		const int asked = try_question(judge, plan, gaps);

		trial->question = NULL;
		if (asked < 0)
			return FAILURE;
		has_asked |= asked;
	}
	if (!has_asked)
		memcpy(trial->result.skipped, trial->result.why_unasked,
		       sizeof(trial->result.skipped));
	return 0;
}

static int try_subject(struct trial *trial, const struct adapter *adapter,
		       const struct gaps *gaps, const char **exemption)
{
	struct plan_of_runs plan;
	struct judge judge;
	int result = judge_open(&judge, trial, adapter);

	trial->result.is_malformed = trial->subject.finding != NULL;
	trial->field = judge.field;
	plan_runs(&plan, &trial->subject);
	*exemption = plan.exemption;
	for (size_t check = 0; check < adapter->nr_checks && !result; check++)
		result = try_check(&judge, &plan, gaps, check);
	if (!result && adapter->nr_questions)
		result = try_questions(&judge, &plan, gaps);
	trial->field = NULL;
	judge_close(&judge);
	return result;
}

static int say_why_skipped(struct trial *trial, const char *exemption)
{
	struct result *result = &trial->result;
	struct sink why = { 0 };

	if (result->nr_not_judged) {
		sink_text(&why, "needs ");
		capabilities_spell(&result->lacked, ", ", &why);
	} else {
		sink_text(&why, exemption ? exemption : "no check applies");
	}
	text_escape(result->skipped, sizeof(result->skipped),
		    sink_string(&why));
	return sink_close(&why, 0, trial->diag);
}

int try_reader(struct trial *trial, const struct test *test,
	       const struct adapter *adapter, const struct gaps *gaps)
{
	struct test forms[2];
	const size_t count = test_forms(test, forms);
	const char *exemption = NULL;
	int result = 0;

	for (size_t i = 0; i < count && !result; i++) {
		result = subject_load(&trial->subject, &forms[i], trial->diag);
		if (!result)
			result = try_subject(trial, adapter, gaps, &exemption);
		if (!result && !trial->result.nr_runs &&
		    !*trial->result.skipped && i + 1 == count)
			result = say_why_skipped(trial, exemption);
		subject_release(&trial->subject);
	}
	/* All probes may well look alike to a reader. */
	trial->result.has_fingerprint &= test->kind != TEST_PROBE;
	return result;
}
