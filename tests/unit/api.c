/* The public header, as a reader's own tests would use it. */
#include "helpers.h"
#include "perfsynth.h"

START_TEST(records_are_read_back_by_key)
{
	struct perfsynth *handle = perfsynth_new();
	const void *data;
	uint64_t value;
	size_t size;

	ck_assert(!perfsynth_set(handle, "endian", "big") &&
		  !perfsynth_set(handle, "pipe", "true"));
	data = perfsynth_generate(
		handle,
		"records: [lost: {time: 2, lost: 3880}, comm: {time: 1, comm: a}]",
		&size);
	ck_assert_mem_eq(data, "2ELIFREP", 8);
	ck_assert_str_eq(
		perfsynth_print(handle, data, size),
		"PERF_RECORD_COMM: a:1000/1000\nPERF_RECORD_LOST lost 3880\n");
	ck_assert(!perfsynth_open(handle, data, size));
	ck_assert_int_eq(perfsynth_next(handle), RECORD_COMM);
	ck_assert_str_eq(perfsynth_string(handle, "comm"), "a");
	ck_assert_str_eq(perfsynth_string(handle, "event"), "cycles");
	ck_assert_int_eq(perfsynth_number(handle, "lost", &value), -1);
	ck_assert_int_eq(perfsynth_next(handle), RECORD_LOST);
	ck_assert(!perfsynth_number(handle, "lost", &value) && value == 3880);
	ck_assert(!perfsynth_number(handle, "time", &value) &&
		  value == 2000000000);
	ck_assert_int_eq(perfsynth_next(handle), 0);
	ck_assert_ptr_null(perfsynth_string(handle, "comm"));
	perfsynth_free(handle);
}
END_TEST

START_TEST(failures_say_why)
{
	struct perfsynth *handle = perfsynth_new();
	const void *data;
	size_t size;

	ck_assert_int_eq(perfsynth_set(handle, "endian", "middle"), -1);
	ck_assert_int_eq(perfsynth_next(handle), -1);
	ck_assert_ptr_null(
		perfsynth_generate(handle, "records: [lsot]", &size));
	ck_assert_ptr_nonnull(strstr(perfsynth_error(handle), "scenario:1:11"));
	ck_assert(!perfsynth_set(handle, "defect", "comm-unterminated"));
	data = perfsynth_generate(handle, "records: [lost]", &size);
	ck_assert_ptr_null(perfsynth_print(handle, data, size));
	ck_assert(!perfsynth_open(handle, data, size));
	ck_assert_int_eq(perfsynth_next(handle), RECORD_LOST);
	ck_assert_int_eq(perfsynth_next(handle), -1);
	ck_assert_ptr_nonnull(
		strstr(perfsynth_error(handle), "comm-unterminated"));
	ck_assert_int_eq(perfsynth_open(handle, "", 0), -1);
	perfsynth_free(handle);
}
END_TEST

START_TEST(a_mutant_depends_on_its_seed_alone)
{
	struct perfsynth *handle = perfsynth_new();
	size_t size, changed = 0;
	const void *data =
		perfsynth_generate(handle, "records: [comm, sample]", &size);

	for (unsigned int seed = 0; seed < 100; seed++) {
		uint8_t first[1024], second[1024];
		const size_t len = perfsynth_mutate(memcpy(first, data, size),
						    size, sizeof(first), seed);

		ck_assert_uint_eq(perfsynth_mutate(memcpy(second, data, size),
						   size, sizeof(second), seed),
				  len);
		ck_assert(len <= sizeof(first) && !memcmp(first, second, len));
		changed += len != size || memcmp(first, data, size) != 0;
	}
	ck_assert_uint_gt(changed, 70);
	perfsynth_free(handle);
}
END_TEST

START_TEST(a_null_handle_fails)
{
	uint64_t number;
	size_t size;

	ck_assert_int_eq(perfsynth_set(NULL, "pipe", "true"), -1);
	ck_assert_ptr_null(perfsynth_generate(NULL, "records: []", &size));
	ck_assert_ptr_null(perfsynth_print(NULL, "x", 1));
	ck_assert_int_eq(perfsynth_open(NULL, "x", 1), -1);
	ck_assert_int_eq(perfsynth_next(NULL), -1);
	ck_assert_int_eq(perfsynth_number(NULL, "pid", &number), -1);
	ck_assert_ptr_null(perfsynth_string(NULL, "comm"));
	ck_assert_uint_eq(perfsynth_mutate(NULL, 8, 8, 0), 0);
	perfsynth_free(NULL);
}
END_TEST

static void assert_refused(struct perfsynth *handle, bool failed,
			   const char *error)
{
	ck_assert(failed);
	ck_assert_str_eq(perfsynth_error(handle), error);
}

START_TEST(a_null_argument_is_named)
{
	struct perfsynth *handle = perfsynth_new();
	const void *data;
	uint64_t number;
	size_t size = 1;

	assert_refused(handle, perfsynth_set(handle, NULL, "true"),
		       "name is NULL");
	assert_refused(handle, perfsynth_set(handle, "pipe", NULL),
		       "value is NULL");
	assert_refused(handle, !perfsynth_generate(handle, NULL, &size),
		       "scenario is NULL");
	ck_assert_uint_eq(size, 0);
	assert_refused(handle, !perfsynth_generate(handle, "{}", NULL),
		       "size is NULL");
	assert_refused(handle, !perfsynth_print(handle, NULL, 1),
		       "data is NULL");
	data = perfsynth_generate(handle, "records: [comm]", &size);
	ck_assert(!perfsynth_open(handle, data, size) &&
		  perfsynth_next(handle) > 0);
	assert_refused(handle, perfsynth_number(handle, NULL, &number),
		       "key is NULL");
	assert_refused(handle, perfsynth_number(handle, "pid", NULL),
		       "value is NULL");
	assert_refused(handle, !perfsynth_string(handle, NULL), "key is NULL");
	assert_refused(handle, perfsynth_open(handle, NULL, 1), "data is NULL");
	assert_refused(handle, perfsynth_next(handle) < 0, "no file is open");
	ck_assert_ptr_null(perfsynth_print(handle, NULL, 0));
	ck_assert_ptr_null(strstr(perfsynth_error(handle), "NULL"));
	perfsynth_free(handle);
}
END_TEST

SUITE(api)
{
	tcase_add_test(tests, a_null_handle_fails);
	tcase_add_test(tests, a_null_argument_is_named);
	tcase_add_test(tests, records_are_read_back_by_key);
	tcase_add_test(tests, failures_say_why);
	tcase_add_test(tests, a_mutant_depends_on_its_seed_alone);
}
