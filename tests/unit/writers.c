/* Who writes a file like a case's. */
#include "cases/writers.h"
#include "helpers.h"

/* A scenario in its own encoding, and who writes it. */
static const char *const files[][2] = {
	{ "records: [mmap2, sample]", "recorder" },
	{ "written_by: recorder", "recorder" },
	{ "written_by: nobody", "nobody" },
	{ "written_by: proposal", "proposal" },
	{ "written_by: simpleperf", "simpleperf" },
	{ "{written_by: hiperf, abi: legacy, records: [mmap2]}", "hiperf" },
	{ "{written_by: nobody, abi: all-timed}", "proposal" },
	{ "{written_by: recorder, attr_size: 160}", "nobody" },
	{ "records: [user_data]", "proposal" },
	{ "records: [sample: {user_data_id: 1}]", "proposal" },
	{ "attr_size: 88", "nobody" },
	{ "attr_size: 136", "recorder" },
	{ "{attr_size: 144, compress: zstd2}", "recorder" },
	{ "{abi: legacy, records: [sample: {raw: '00'}, time_conv]}",
	  "recorder" },
	{ "{abi: legacy, records: [mmap2]}", "nobody" },
	{ "{abi: legacy, records: [sample: {branch_stack: []}]}", "nobody" },
	{ "{abi: legacy, records: [read: {lost: 1}]}", "nobody" },
	{ "{abi: legacy, events: [cycles, instructions]}", "nobody" },
	{ "{abi: legacy, events: [cycles, instructions], records: [stat]}",
	  "recorder" },
	{ "{attr_size: 64, records: [read, finished_round]}", "recorder" },
	{ "{attr_size: 64, records: [mmap2]}", "nobody" },
	{ "{attr_size: 96, records: [mmap2]}", "recorder" },
	{ "{attr_size: 96, records: [id_index]}", "nobody" },
	{ "{attr_size: 104, records: [id_index]}", "recorder" },
	{ "{attr_size: 104, compress: zstd}", "nobody" },
	{ "{attr_size: 112, compress: zstd}", "recorder" },
	{ "{attr_size: 112, records: [sample: {phys_addr: 1}]}", "recorder" },
	{ "{attr_size: 112, records: [sample: {cgroup: 1}]}", "nobody" },
	{ "{magic: PERFFILE, attr_size: 64}", "nobody" },
	{ "{magic: PERFFILE, attr_size: 64, default_features: false}",
	  "recorder" },
	{ "{magic: PERFFILE, attr_size: 72}", "recorder" },
	{ "{magic: PERFFILE, attr_size: 72, features: {cache: []}}", "nobody" },
	{ "{magic: PERFFILE, attr_size: 96, records: [mmap2]}", "nobody" },
	{ "{magic: PERFFILE, attr_size: 96}", "nobody" },
	{ "{magic: PERFFILE, attr_size: 64, header_size: 72}", "recorder" },
	{ "{attr_size: 64, header_size: 72, records: [finished_round]}",
	  "nobody" },
	{ "header_size: 72", "nobody" },
};

static int load(struct subject *subject, const char *scenario,
		struct diag *diag)
{
	static struct test test = { .kind = TEST_CASE, .name = "case" };

	test.path = test_file("case.yaml", scenario);
	return subject_load(subject, &test, diag);
}

START_TEST(the_least_real_part_decides)
{
	struct diag diag = { 0 };
	struct subject subject;

	ck_assert_msg(!load(&subject, files[_i][0], &diag), "%s", diag.error);
	ck_assert_str_eq(
		written_by_name(subject_written_by(&subject, &subject.stated)),
		files[_i][1]);
	subject_release(&subject);
}
END_TEST

START_TEST(nobody_writes_a_defect)
{
	const struct test test = { .kind = TEST_DEFECT,
				   .name = "defect",
				   .defect = defect_at(0) };
	struct diag diag = { 0 };
	struct subject subject;

	ck_assert(!subject_load(&subject, &test, &diag));
	ck_assert_int_eq(subject_written_by(&subject, &subject.stated),
			 WRITTEN_BY_NOBODY);
	subject_release(&subject);
}
END_TEST

START_TEST(another_word_is_refused)
{
	struct diag diag = { 0 };
	struct subject subject;

	ck_assert_int_eq(load(&subject, "written_by: perf", &diag), FAILURE);
	ck_assert_ptr_nonnull(strstr(
		diag.error,
		"expected recorder, simpleperf, hiperf, nobody or proposal"));
	subject_release(&subject);
}
END_TEST

SUITE(writers)
{
	tcase_add_loop_test(tests, the_least_real_part_decides, 0,
			    ARRAY_SIZE(files));
	tcase_add_test(tests, nobody_writes_a_defect);
	tcase_add_test(tests, another_word_is_refused);
}
