/* The public header, as a reader's own tests would use it. */
#include <inttypes.h>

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

static int list_sample(const struct perfsynth_sample *sample, void *context)
{
	const struct perfsynth_frame *frame;
	struct sink *out = context;

	sink_printf(out, "%s %d/%d %s %" PRIu64 " %" PRIu64,
		    perfsynth_sample_comm(sample), perfsynth_sample_pid(sample),
		    perfsynth_sample_tid(sample),
		    perfsynth_sample_event(sample),
		    perfsynth_sample_time(sample),
		    perfsynth_sample_weight(sample));
	for (size_t i = 0; (frame = perfsynth_sample_frame(sample, i)); i++) {
		const char *binary = perfsynth_frame_binary(frame);
		const char *function = perfsynth_frame_function(frame);

		sink_printf(out, ", %" PRIx64 " %s %s",
			    perfsynth_frame_address(frame),
			    function ? function : "-", binary ? binary : "-");
		ck_assert(!perfsynth_frame_file(frame) &&
			  !perfsynth_frame_line(frame) &&
			  !perfsynth_frame_inlined(frame));
	}
	sink_char(out, '\n');
	return perfsynth_sample_weight(sample) == 99;
}

static int resolve_records(const char *records, struct sink *out)
{
	struct perfsynth *handle = perfsynth_new();
	size_t size;
	const void *data = perfsynth_generate(handle, records, &size);
	const int result =
		perfsynth_resolve(handle, data, size, list_sample, out);

	if (result < 0)
		sink_text(out, perfsynth_error(handle));
	perfsynth_free(handle);
	return result;
}

START_TEST(samples_are_resolved)
{
	struct sink out = { 0 };

	ck_assert_int_eq(
		resolve_records(
			"records: [comm: {pid: 7, tid: 8, comm: app}, "
			"mmap: {pid: 7, filename: /app, start: 0x1000, len: 0x1000}, "
			"ksymbol: {addr: 0x9000, len: 16, name: prog}, "
			"sample: {misc: [guest_user], callchain: [1]}, "
			"sample: {pid: 7, tid: 8, time: 2, period: 5, "
			"callchain: [kernel, 0x9001, user, 0x1002, 3]}]",
			&out),
		0);
	ck_assert_str_eq(
		keep_text(&out),
		"app 7/8 cycles 2000000000 5, 9001 prog prog, 1002 - /app, 3 - -\n");
}
END_TEST

START_TEST(a_visitor_can_stop)
{
	struct sink out = { 0 };

	ck_assert_int_eq(
		resolve_records(
			"records: [sample: {ip: 1, time: 1, period: 99}, sample]",
			&out),
		1);
	ck_assert_str_eq(keep_text(&out),
			 ":1000 1000/1000 cycles 1000000000 99, 1 - -\n");
}
END_TEST

START_TEST(resolving_refuses_bad_arguments)
{
	struct perfsynth *handle = perfsynth_new();

	ck_assert_int_eq(perfsynth_resolve(NULL, "", 0, list_sample, NULL), -1);
	ck_assert_int_eq(perfsynth_resolve(handle, "", 0, NULL, NULL), -1);
	ck_assert_str_eq(perfsynth_error(handle), "visit is NULL");
	ck_assert_int_eq(perfsynth_resolve(handle, NULL, 1, list_sample, NULL),
			 -1);
	ck_assert_str_eq(perfsynth_error(handle), "data is NULL");
	ck_assert_int_eq(perfsynth_resolve(handle, "no file!", 8, list_sample,
					   NULL),
			 -1);
	ck_assert_ptr_nonnull(strstr(perfsynth_error(handle), "magic"));
	ck_assert(!perfsynth_sample_comm(NULL) &&
		  !perfsynth_sample_event(NULL) &&
		  !perfsynth_sample_pid(NULL) && !perfsynth_sample_tid(NULL) &&
		  !perfsynth_sample_time(NULL) &&
		  !perfsynth_sample_weight(NULL) &&
		  !perfsynth_sample_frame(NULL, 0));
	ck_assert(!perfsynth_frame_address(NULL) &&
		  !perfsynth_frame_binary(NULL) &&
		  !perfsynth_frame_function(NULL) &&
		  !perfsynth_frame_file(NULL) && !perfsynth_frame_line(NULL) &&
		  !perfsynth_frame_inlined(NULL));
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
	tcase_add_test(tests, samples_are_resolved);
	tcase_add_test(tests, a_visitor_can_stop);
	tcase_add_test(tests, resolving_refuses_bad_arguments);
	tcase_add_test(tests, failures_say_why);
	tcase_add_test(tests, a_mutant_depends_on_its_seed_alone);
}
