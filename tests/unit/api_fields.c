/* Fields by their paths, findings, descriptors and side files. */
#include <inttypes.h>
#include <unistd.h>

#include "base/text.h"
#include "cases/subject.h"
#include "helpers.h"
#include "perfsynth.h"

static struct perfsynth *open_scenario(const char *scenario)
{
	struct perfsynth *handle = perfsynth_new();
	size_t size;
	const void *data = perfsynth_generate(handle, scenario, &size);

	ck_assert_msg(data && !perfsynth_open(handle, data, size), "%s",
		      perfsynth_error(handle));
	return handle;
}

static uint64_t number(struct perfsynth *handle, const char *key)
{
	uint64_t value;

	ck_assert_msg(!perfsynth_number(handle, key, &value), "%s",
		      perfsynth_error(handle));
	return value;
}

static size_t count(struct perfsynth *handle, const char *key)
{
	size_t items;

	ck_assert_msg(!perfsynth_count(handle, key, &items), "%s",
		      perfsynth_error(handle));
	return items;
}

static void assert_bytes(struct perfsynth *handle, const char *key,
			 const char *expected)
{
	size_t size;
	const void *bytes = perfsynth_bytes(handle, key, &size);

	ck_assert_msg(bytes, "%s", perfsynth_error(handle));
	ck_assert_uint_eq(size, strlen(expected));
	ck_assert_mem_eq(bytes, expected, size);
}

static const char *const encodings[] = { "endian: little", "endian: big",
					 "pipe: true", "compress: zstd" };

START_TEST(nested_fields_are_reached_in_every_encoding)
{
	struct perfsynth *handle = open_scenario(format_text(
		"{%s, events: [{name: cycles, read_format: [group, id], "
		"sample_regs_user: 0x5}], records: ["
		"mmap2: {pid: 7, filename: /a, build_id: '616263', time: 1}, "
		"sample: {time: 2, misc: [kernel], callchain: [kernel, 0x10, 0x20], "
		"read: [5, 6], regs_user: [8, 9], raw: '64656667', "
		"branch_stack: [{from: 1, to: 2}, {from: 3, to: 4}]}]}",
		encodings[_i]));

	ck_assert_uint_eq(count(handle, "events"), 1);
	ck_assert_str_eq(perfsynth_string(handle, "events[0].name"), "cycles");
	ck_assert_uint_eq(number(handle, "events[-1].attr.sample_regs_user"),
			  5);
	ck_assert_int_eq(perfsynth_next(handle), RECORD_MMAP2);
	ck_assert_mem_eq(perfsynth_bytes(handle, "build_id", &(size_t){ 0 }),
			 "abc", 3);
	assert_bytes(handle, "filename", "/a");
	ck_assert_uint_eq(number(handle, "sample_id.time"), 1000000000);
	ck_assert_int_eq(perfsynth_next(handle), RECORD_SAMPLE);
	ck_assert_uint_eq(number(handle, "misc"), MISC_KERNEL);
	ck_assert_uint_eq(count(handle, "callchain"), 3);
	ck_assert_uint_eq(number(handle, "callchain.nr"), 3);
	ck_assert_uint_eq(number(handle, "callchain[1]"), 0x10);
	ck_assert_uint_eq(number(handle, "callchain[-1]"), 0x20);
	ck_assert_uint_eq(number(handle, "read.values[1].value"), 6);
	ck_assert_uint_eq(count(handle, "regs_user"), 2);
	ck_assert_uint_eq(number(handle, "regs_user[1]"), 9);
	ck_assert_uint_eq(count(handle, "branch_stack"), 2);
	ck_assert_uint_eq(number(handle, "branch_stack[1].to"), 4);
	assert_bytes(handle, "raw", "defg");
	ck_assert_int_eq(perfsynth_next(handle), 0);
	ck_assert_uint_eq(count(handle, "events[0].ids"), 1);
	perfsynth_free(handle);
}
END_TEST

static const char *const wrong_paths[] = {
	"callchain[2]",	  "callchain[-3]",
	"callchain[-0]",  "callchain[]",
	"callchain[1",	  "callchain[1]x",
	"callchain",	  "callchain[ 1]",
	"ip[0]",	  "ipx",
	"addr",		  "",
	"sample_id.time", "events[1].attr.size",
	"events[0].attr", "events[0]",
	"features",	  "features.cpudesc.text.size",
	"header",	  "callchain[99999999999999999999]",
};

START_TEST(a_wrong_path_is_named)
{
	struct perfsynth *handle =
		open_scenario("records: [sample: {callchain: [1, 2]}]");
	uint64_t value;

	ck_assert_int_eq(perfsynth_next(handle), RECORD_SAMPLE);
	ck_assert_int_eq(perfsynth_number(handle, wrong_paths[_i], &value), -1);
	ck_assert_str_eq(perfsynth_error(handle),
			 format_text("the record has no number '%s'",
				     wrong_paths[_i]));
	perfsynth_free(handle);
}
END_TEST

/* Reads a file twice over: as overrides see it, and through the handle. */
struct comparison {
	struct perfsynth *handle;
	const uint8_t *file;
	size_t nr_compared;
};

static void compare_spot(void *context, const struct spot *spot)
{
	struct comparison *comparison = context;
	const char *key = spot->path;
	const uint8_t *bytes;
	size_t size;

	if (has_prefix(key, "records[")) {
		key = strchr(key, '.') + 1;
		if (spot->field == &record_header_layout.fields[HEADER_TYPE])
			ck_assert_uint_eq(perfsynth_next(comparison->handle),
					  spot->value);
		if (spot->field == &record_header_layout.fields[HEADER_TYPE] ||
		    spot->field == &record_header_layout.fields[HEADER_SIZE])
			return;
	}
	comparison->nr_compared++;
	if (spot->is_integer) {
		uint64_t value = 0;

		if (perfsynth_number(comparison->handle, key, &value) ||
		    value != spot->value)
			ck_abort_msg("%s is %" PRIu64, spot->path, value);
		return;
	}
	if (spot->field->role == PADDING || spot->field->kind == F_INTS)
		return;
	bytes = perfsynth_bytes(comparison->handle, key, &size);
	if (!bytes || size > spot->len ||
	    memcmp(bytes, comparison->file + spot->offset, size) != 0)
		ck_abort_msg("%s differs", spot->path);
}

static void compare_file(int fd)
{
	struct sink bytes = bytes_of(fd);
	struct comparison comparison = { .handle = perfsynth_new(),
					 .file = bytes.data };
	const struct observer observer = { compare_spot, &comparison };
	const struct read_options options = { .observer = &observer };
	struct diag diag = { 0 };
	struct reader reader;

	ck_assert(!perfsynth_set(comparison.handle, "file-order", "true"));
	ck_assert(!perfsynth_open_fd(comparison.handle, fd));
	ck_assert(!reader_open_fd(&reader, fd, "file", &options, &diag));
	ck_assert(!reader_skip_to_end(&reader));
	ck_assert_uint_gt(comparison.nr_compared, 30);
	reader_close(&reader);
	perfsynth_free(comparison.handle);
	sink_release(&bytes);
	close(fd);
}

static const char *const rich_cases[] = {
	"derived-features-long",
	"derived-features-short",
	"derived-sample-group-id",
	"derived-sample-with-stack_user",
	"derived-branch_counters-then-regs_user",
	"derived-mmap2",
	"derived-id_index",
	"derived-cpu_map",
	"derived-auxtrace",
	"derived-attr-newest"
};

START_TEST(every_path_of_overrides_is_reached)
{
	struct catalog catalog = { 0 };
	struct diag diag = { 0 };
	const struct test *test =
		catalog_find_recipe(&catalog, rich_cases[_i], &diag);
	const int fd = memory_file("", 0, &diag);
	struct subject subject;

	ck_assert_msg(test && !subject_load(&subject, test, &diag) &&
			      !subject_write(&subject, &subject.stated, fd,
					     &diag),
		      "%s", diag.error);
	compare_file(fd);
	subject_release(&subject);
	arena_release(&catalog.arena);
}
END_TEST

START_TEST(tracing_data_is_reached)
{
	const struct encoding big = encoding_of("endian", "big", NULL);

	compare_file(file_from("{event_types: [{config: 1, name: a}], records: "
			       "[sample: {event: 'sched:sched_switch'}]}",
			       &big));
}
END_TEST

static void list_finding(const struct perfsynth_finding *finding, void *context)
{
	sink_printf(context, "%s %s %s\n", perfsynth_finding_severity(finding),
		    perfsynth_finding_name(finding),
		    perfsynth_finding_field(finding));
	ck_assert_ptr_nonnull(
		strstr(perfsynth_finding_message(finding),
		       format_text("offset %" PRIu64 " ",
				   perfsynth_finding_offset(finding))));
}

START_TEST(a_listener_hears_what_check_finds)
{
	struct perfsynth *handle = open_scenario(
		"{records: [sample, finished_round, finished_round, lost], "
		"overrides: {'records[3].size': +=8}}");
	struct sink heard = { 0 };

	ck_assert(!perfsynth_listen(handle, list_finding, &heard));
	ck_assert_int_eq(perfsynth_check(handle), 1);
	ck_assert_ptr_nonnull(
		strstr(perfsynth_error(handle), "record-size-past-end"));
	ck_assert_int_eq(perfsynth_check(handle), -1);
	ck_assert_str_eq(perfsynth_error(handle),
			 "some records were read; open the file again");
	ck_assert_int_eq(perfsynth_open(handle, "not a perf.data file", 20),
			 -1);
	ck_assert_int_eq(perfsynth_check(handle), -1);
	ck_assert_str_eq(perfsynth_error(handle), "no file is open");
	ck_assert_str_eq(keep_text(&heard), "warning sample-outside-maps ip\n"
					    "error record-size-past-end size\n"
					    "error header-magic magic\n");
	perfsynth_free(handle);

	handle = open_scenario("records: [sample]");
	ck_assert_int_eq(perfsynth_check(handle), 0);
	perfsynth_free(handle);

	handle = open_scenario("features: {cache: {version: 2}}");
	ck_assert_int_eq(perfsynth_check(handle), 1);
	ck_assert_ptr_nonnull(strstr(perfsynth_error(handle),
				     "feature-cache-version-unknown"));
	perfsynth_free(handle);
}
END_TEST

static int list_functions(const struct perfsynth_sample *sample, void *context)
{
	const struct perfsynth_frame *frame;

	for (size_t i = 0; (frame = perfsynth_sample_frame(sample, i)); i++)
		sink_printf(context, "%s ", perfsynth_frame_function(frame));
	return 0;
}

START_TEST(a_stream_is_resolved_with_its_side_files)
{
	const char *scenario =
		"{pipe: true, binaries: [{path: /app, symbols: [main, work]}], "
		"records: [sample: {stack: [main, work]}]}";
	struct perfsynth *handle = perfsynth_new();
	struct sink functions = { 0 };
	size_t size;
	const void *data = perfsynth_generate(handle, scenario, &size);
	int ends[2];

	ck_assert(!pipe(ends));
	ck_assert_int_eq(write(ends[1], data, size), size);
	close(ends[1]);
	ck_assert(!perfsynth_side_files(handle, scenario, test_path("root")));
	ck_assert(!perfsynth_set(handle, "symfs", test_path("root")));
	ck_assert(!perfsynth_open_fd(handle, ends[0]));
	close(ends[0]);
	ck_assert(!perfsynth_visit(handle, list_functions, &functions));
	ck_assert_str_eq(keep_text(&functions), "work main ");
	ck_assert_int_eq(perfsynth_next(handle), 0);

	ck_assert_int_eq(perfsynth_open_fd(handle, -1), -1);
	ck_assert_str_eq(perfsynth_error(handle),
			 "descriptor: Bad file descriptor");
	ck_assert_int_eq(perfsynth_side_files(handle, scenario, ""), -1);
	perfsynth_free(handle);
}
END_TEST

SUITE(api_fields)
{
	tcase_add_loop_test(tests, nested_fields_are_reached_in_every_encoding,
			    0, ARRAY_SIZE(encodings));
	tcase_add_loop_test(tests, a_wrong_path_is_named, 0,
			    ARRAY_SIZE(wrong_paths));
	tcase_add_loop_test(tests, every_path_of_overrides_is_reached, 0,
			    ARRAY_SIZE(rich_cases));
	tcase_add_test(tests, tracing_data_is_reached);
	tcase_add_test(tests, a_listener_hears_what_check_finds);
	tcase_add_test(tests, a_stream_is_resolved_with_its_side_files);
}
