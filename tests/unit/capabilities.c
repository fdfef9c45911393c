/* What each file is said to need. */
#include "helpers.h"

#include "cases/capabilities.h"
#include "cases/subject.h"

static struct capabilities needs_of_probe(size_t number, bool for_profile)
{
	const struct test test = { .kind = TEST_PROBE,
				   .name = "probe",
				   .capability = number,
				   .for_profile = for_profile };
	struct diag diag = { 0 };
	struct capabilities needs;
	struct subject subject;

	ck_assert_msg(!subject_load(&subject, &test, &diag), "%s", diag.error);
	needs = capabilities_needed(&subject, &subject.stated);
	subject_release(&subject);
	return needs;
}

/* Otherwise a reader that lacks it would still be judged on such files. */
START_TEST(each_probe_needs_its_own_capability)
{
	char name[CAPABILITY_NAME_BYTES];

	for (size_t number = 0; number < CAPABILITY_NUMBERS; number++) {
		struct capabilities needs;

		if (!capability_name(number, name) ||
		    !capability_has_probe(number, _i))
			continue;
		needs = needs_of_probe(number, _i);
		ck_assert_msg(capabilities_have(&needs, number), "%s", name);
	}
}
END_TEST

START_TEST(the_plainest_file_needs_only_its_sample)
{
	struct capabilities sample = { 0 }, needs;
	struct diag diag = { 0 };
	struct sink names = { 0 };

	ck_assert(!capabilities_parse(&sample, "sample", &diag));
	needs = needs_of_probe(capabilities_next(&sample, 0), false);
	capabilities_spell(&needs, " ", &names);
	ck_assert_str_eq(sink_string(&names),
			 "sample sample.ip sample.tid sample.time");
	sink_release(&names);
}
END_TEST

SUITE(capabilities)
{
	tcase_add_loop_test(tests, each_probe_needs_its_own_capability, 0, 2);
	tcase_add_test(tests, the_plainest_file_needs_only_its_sample);
}
