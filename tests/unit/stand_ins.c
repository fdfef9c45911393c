/* What the judge tells the suite of a stand-in reader's wrong output. */
#include "helpers.h"

#include "readers/demands.h"
#include "readers/judge.h"

#define STACK "records: [comm: app, sample: {stack: [main, work], period: 5}]"

static const struct {
	const char *scenario, *format, *command, *field;
	bool is_empty;
} runs[] = {
	{ "records: [lost: 5]", "json", "echo '{\"lost\":5}'", "" },
	{ "records: [lost: 5]", "json", "echo '{\"lost\":6}'", "lost.lost" },
	{ "records: [lost: 5]", "json", "echo", "lost.missing", true },
	{ "records: []", "json", "true", "" },
	{ "records: []", "script", "echo", "output" },
	{ "records: [lost: 5]", "fprintf", "echo PERF_RECORD_LOST lost 6",
	  "lost.lost" },
	{ "records: [sample]", "script", "true", "sample.missing", true },
	{ STACK, "folded", "echo 'app;main;work 5'", "" },
	{ STACK, "folded", "echo 'app;work 5'", "stack.short" },
	{ STACK, "folded", "true", "samples.missing", true },
};

START_TEST(the_judge_names_the_field_and_notices_silence)
{
	const struct test test = { .kind = TEST_CASE,
				   .name = "case",
				   .path = test_file("case.yaml",
						     runs[_i].scenario) };
	struct print_options expect = print_options_default();
	struct diag diag = { 0 };
	struct trial trial = { .limits.milliseconds = 60000, .diag = &diag };
	struct subject *subject = &trial.subject;
	struct adapter adapter;
	struct judge judge;

	ck_assert_msg(
		!print_options_set(&expect, "format", runs[_i].format, &diag) &&
			!adapter_load(&adapter,
				      format_text("%s # {}", runs[_i].command),
				      &expect, &diag) &&
			!demands_override(&adapter, NULL, NULL, &diag) &&
			!subject_load(subject, &test, &diag) &&
			!judge_open(&judge, &trial, &adapter) &&
			!subject_write_named(subject, &subject->stated,
					     judge.path, &diag) &&
			!subject_write_symfs(subject, &subject->stated,
					     judge.symfs, &diag),
		"%s", diag.error);
	judge.check = adapter.checks;
	ck_assert_int_eq(judge_expect(&judge), 1);
	ck_assert_int_eq(judge_run(&judge), VERDICT_PASSED);
	ck_assert_int_eq(judge_compare(&judge, NULL),
			 *runs[_i].field ? VERDICT_WRONG : VERDICT_PASSED);
	ck_assert_str_eq(judge.field, runs[_i].field);
	ck_assert_int_eq(judge.is_empty, runs[_i].is_empty);
	judge_close(&judge);
	subject_release(subject);
	adapter_release(&adapter);
}
END_TEST

SUITE(stand_ins)
{
	tcase_add_loop_test(tests,
			    the_judge_names_the_field_and_notices_silence, 0,
			    ARRAY_SIZE(runs));
}
