#include "readers/plan.h"

#include <errno.h>

#include "cases/capabilities.h"

static const char *exemption_of(const struct subject *subject)
{
	const struct scenario *scenario = &subject->source.scenario;
	const struct node *exempt = scenario_get(scenario, "not_for_others");

	if (exempt && *exempt->text)
		return exempt->text;
	if (scenario->survey.uses[RECORD_USER_DATA] ||
	    (subject->sample_type & HAS_USER_DATA_ID))
		return "user data is a reconstruction";
	return NULL;
}

/* Where nothing says what a reader is to print, the plainest encoding does. */
static void plan_probe(struct plan_of_runs *plan)
{
	const struct encoding *stated = &plan->subject->stated;
	struct encoding plainest = encoding_default();

	plainest.abi = stated->abi;
	if (!plan->subject->has_profile && !encoding_equal(&plainest, stated))
		plan->encodings[plan->count++] = plainest;
	plan->encodings[plan->count++] = *stated;
}

void plan_runs(struct plan_of_runs *plan, const struct subject *subject)
{
	plan->subject = subject;
	plan->count = 0;
	plan->exemption = exemption_of(subject);
	if (plan->exemption)
		return;
	if (subject->test->kind == TEST_PROBE)
		plan_probe(plan);
	else
		plan->count = subject_encodings(subject, true, plan->encodings);
	if (!plan->count)
		plan->exemption = "the all-timed ABI was never merged";
}

static bool wants_profile(const struct check *check)
{
	return check_expects(check, FORMAT_FOLDED);
}

/* Such a check is about the records themselves, and not about names. */
static bool is_about_one_record(const struct check *check)
{
	return check->needs && check->needs != RECORD_SAMPLE;
}

/* Which names a script shows depends on the side files that its reader finds. */
static bool suits_test(const struct check *check, const struct subject *subject)
{
	if (check->needs &&
	    !subject->source.scenario.survey.uses[check->needs] &&
	    subject->test->kind != TEST_RANDOM)
		return false;
	if (!capabilities_include(&subject->needs, &check->needed))
		return false;
	if (wants_profile(check))
		return subject->has_profile;
	if (!subject->has_profile)
		return true;
	return subject->test->kind != TEST_PROBE &&
	       (!check->has_expectation ||
		check->expect.format == FORMAT_JSON ||
		is_about_one_record(check));
}

bool plan_has_run(const struct plan_of_runs *plan,
		  const struct adapter *adapter, const struct gaps *gaps,
		  size_t check, size_t index)
{
	const struct check *wanted = &adapter->checks[check];
	const struct subject *subject = plan->subject;

	/* Only a crash or a hang counts here, and one check is enough to cause
	 * it. */
	if (subject->finding)
		return !check;
	if (!suits_test(wanted, subject))
		return false;
	if (subject->test->kind != TEST_PROBE)
		return wants_profile(wanted) ||
		       (wanted->has_expectation && subject->answers) ||
		       (wanted->has_expectation &&
			is_about_one_record(wanted)) ||
		       encoding_same_world(&plan->encodings[index],
					   &subject->stated);
	return capabilities_have(&gaps->needed[check],
				 subject->test->capability) &&
	       (index + 1 == plan->count || !wanted->has_expectation);
}

size_t test_forms(const struct test *test, struct test forms[2])
{
	size_t count = 0;

	if (test->kind != TEST_PROBE) {
		forms[0] = *test;
		return 1;
	}
	for (unsigned int for_profile = 0; for_profile < 2; for_profile++) {
		if (!capability_has_probe(test->capability, for_profile))
			continue;
		forms[count] = *test;
		forms[count++].for_profile = for_profile;
	}
	return count;
}

static void note_plan(struct gaps *gaps, const struct subject *subject,
		      const struct adapter *adapter)
{
	struct plan_of_runs plan;

	plan_runs(&plan, subject);
	for (size_t i = 0; i < plan.count; i++) {
		const struct capabilities needs =
			capabilities_needed(subject, &plan.encodings[i]);
		const struct capabilities unclaimed =
			capabilities_common(&needs, &gaps->unclaimed);

		if (capabilities_count(&unclaimed))
			continue;
		for (size_t check = 0; check < adapter->nr_checks; check++) {
			if (plan_has_run(&plan, adapter, gaps, check, i))
				capabilities_join(&gaps->needed[check], &needs);
		}
	}
}

int note_needs(struct gaps *gaps, const struct test *test,
	       const struct adapter *adapter, struct diag *diag)
{
	struct test forms[2];
	const size_t count = test_forms(test, forms);

	for (size_t i = 0; i < count; i++) {
		struct diag quiet = diag_quiet(diag);
		struct subject subject;

		/* A probe tells nothing about a file that is refused by right. */
		if (!subject_load(&subject, &forms[i], &quiet) &&
		    !subject.finding)
			note_plan(gaps, &subject, adapter);
		subject_release(&subject);
		if (quiet.cause == ENOMEM)
			return diag_adopt(diag, &quiet, FAILURE);
	}
	return 0;
}
