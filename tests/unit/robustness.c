/* Damaged input and a failing machine end in a finding or an error. */
#include <stdlib.h>
#include <unistd.h>

#include "helpers.h"

#include "cases/subject.h"
#include "check/check.h"
#include "mutate/mutate.h"
#include "perfsynth.h"
#include "pipeline/pipeline.h"
#include "print/print.h"

#define SCENARIO                                                                                                                   \
	"{features: {cmdline: [perf], build_id: [/a]}, events: [cycles, 'raw_syscalls:sys_exit'], records: [comm, mmap2, fork: 7," \
	"sample: {callchain: [user, 1, user_deferred, 2], read: [1, 2]}, sample: {event: 1}, finished_round,"                      \
	"callchain_deferred: {cookie: 2}, lost, exit: 7]}"

#define TRACEPOINTS \
	"{events: ['sched:sched_stat_runtime', 'raw_syscalls:sys_enter'], records: [comm, sample: {fields: {comm: a, runtime: 5}}, sample: {event: 1, fields: {id: 2}}]}"

enum kind {
	KIND_PLAIN,
	KIND_PIPE,
	KIND_COMPRESSED,
	KIND_TRACEPOINTS,
	KINDS,
};

static struct sink small_file(enum kind kind)
{
	const struct encoding choice = encoding_of(
		"pipe", kind == KIND_PIPE ? "true" : "false", "compress",
		kind == KIND_COMPRESSED ? "zstd" : "none", NULL);
	int fd = file_from(kind == KIND_TRACEPOINTS ? TRACEPOINTS : SCENARIO,
			   &choice);
	const struct sink bytes = bytes_of(fd);

	file_close(&fd);
	return bytes;
}

/* Each is one gen --from: a flag to choose, and the edits. */
static const struct {
	const char *key, *value;
	bool repair, scrub;
	const char *keep, *for_perf;
} rewrites[] = {
	{ NULL },
	{ "endian", "big" },
	{ "pipe", "true" },
	{ .repair = true },
	{ .scrub = true },
	{ "compress", "zstd", .repair = true, .scrub = true },
	{ .keep = "pid=1000" },
	{ .for_perf = "6.1" },
	{ .repair = true, .keep = "time=0,", .for_perf = "6.12" },
};

static void choose_edits(struct pipeline *pipeline, size_t row)
{
	struct diag diag = { 0 };

	pipeline->choice =
		encoding_of(rewrites[row].key, rewrites[row].value, NULL);
	pipeline->repair = rewrites[row].repair;
	pipeline->scrub = rewrites[row].scrub;
	if (rewrites[row].keep)
		conditions_add(&pipeline->keep, rewrites[row].keep, &diag);
	if (rewrites[row].for_perf) {
		pipeline->for_perf = release_for(rewrites[row].for_perf, &diag);
		pipeline->force = true;
	}
	if (*diag.error)
		ck_abort_msg("%s", diag.error);
}

static void count_message(void *count, const struct finding *finding)
{
	*(size_t *)count += finding->severity == SEVERITY_FAULT ||
			    !finding->name;
}

/* A result is small, and is well-formed or explained. */
static void rewrite_once(const struct recording *recording, size_t row)
{
	const struct source source = { .kind = SOURCE_RECORDING,
				       .recording = *recording };
	struct pipeline pipeline = { .source = &source };
	size_t messages = 0;
	struct diag diag = { .listen = count_message, .listener = &messages };
	struct destination to = { .fd = memory_file("", 0, &diag),
				  .name = "result" };
	char fault[MESSAGE_BYTES];
	int result;

	choose_edits(&pipeline, row);
	result = pipeline_write(&pipeline, &to, &diag);
	conditions_release(&pipeline.keep);
	if (file_size(to.fd) > 8 * file_size(recording->fd) + MIB)
		ck_abort_msg("rewrite %zu wrote too much", row);
	if (result == FAILURE && !*diag.error)
		ck_abort_msg("rewrite %zu failed with no message", row);
	if (result == MALFORMED && !messages)
		ck_abort_msg("rewrite %zu gave no reason", row);
	if (!result && is_well_formed(to.fd, fault, &diag) != 1)
		ck_abort_msg("rewrite %zu: %s", row, fault);
	file_close(&to.fd);
}

/* The rewrites take turns, unless EVERY_EDIT is in the environment. */
static void rewrite(const struct recording *recording, size_t turn)
{
	for (size_t row = 0; row < ARRAY_SIZE(rewrites); row++) {
		if (getenv("EVERY_EDIT") || row == turn % ARRAY_SIZE(rewrites))
			rewrite_once(recording, row);
	}
}

/* What would be exit status 0 or 1, in every format. Returns whether it is 1. */
static bool is_rejected(const uint8_t *bytes, size_t len, size_t turn)
{
	struct print_options options = print_options_default();
	struct diag diag = { 0 };
	struct recording recording = { "damaged",
				       memory_file(bytes, len, &diag) };
	struct sink text = { 0 };
	struct reader reader;
	int result = recording_read(&recording, &reader, &diag);

	if (!result)
		result = check_reader(&reader);
	reader_close(&reader);
	options.format = (enum format)(turn % FORMATS);
	if (result == FAILURE ||
	    print_recording(&recording, &options, &text, &diag))
		ck_abort_msg("%s", diag.error);
	sink_release(&text);
	rewrite(&recording, mix64(turn));
	recording_close(&recording);
	return diag.faults;
}

START_TEST(every_prefix_is_read_or_rejected)
{
	struct sink file = small_file(_i);
	size_t rejected = 0;

	for (size_t len = 0; len < file.len; len++)
		rejected += is_rejected(file.data, len, len);
	/* A pipe that is cut between two records is a shorter pipe. */
	ck_assert_uint_ge(rejected, _i == KIND_PIPE ? file.len - 30 : file.len);
	ck_assert(!is_rejected(file.data, file.len, 0));
	sink_release(&file);
}
END_TEST

/* MUTANTS in the environment asks for a longer run. */
START_TEST(mutants_are_read_or_rejected)
{
	const char *asked = getenv("MUTANTS");
	const uint64_t count =
		(asked ? strtoull(asked, NULL, 10) + KINDS - 1 : 3000) / KINDS;
	struct sink original = small_file(_i), mutant = { 0 };
	struct diag diag = { 0 };
	uint64_t rejected = 0;

	for (uint64_t seed = 0; seed < count; seed++) {
		if (seed % 4 == 0) {
			mutant.len = 0;
			sink_bytes(&mutant, original.data, original.len);
		}
		ck_assert_msg(!mutate(&mutant, 65536, seed, &diag), "%s",
			      diag.error);
		rejected += is_rejected(mutant.data, mutant.len, seed);
	}
	/* A mutator that knows the fields gives both kinds. */
	ck_assert_uint_gt(rejected, count / 10);
	ck_assert_uint_lt(rejected, count - count / 10);
	sink_release(&original);
	sink_release(&mutant);
}
END_TEST

START_TEST(malformed_cases_are_rewritten_or_refused)
{
	struct catalog catalog = { 0 };
	struct diag diag = { 0 };
	char corpus[PATH_MAX];

	ck_assert(!find_own_corpus(corpus, &diag) &&
		  !catalog_add_cases(&catalog, corpus, &diag) &&
		  !catalog_add_defects(&catalog, &diag));
	for (size_t i = 0; i < catalog.count; i++) {
		struct recording recording = { .name = catalog.tests[i].name,
					       .fd = memory_file("", 0,
								 &diag) };
		struct subject subject;

		ck_assert(!subject_load(&subject, &catalog.tests[i], &diag));
		subject.stated.endian = _i;
		ck_assert(!subject.finding ||
			  !subject_write(&subject, &subject.stated,
					 recording.fd, &diag));
		for (size_t row = 0;
		     subject.finding && row < ARRAY_SIZE(rewrites); row++)
			rewrite_once(&recording, row);
		subject_release(&subject);
		recording_close(&recording);
	}
	arena_release(&catalog.arena);
}
END_TEST

static const char *generate_and_print(struct perfsynth *handle)
{
	size_t size;
	const void *data = perfsynth_generate(handle, SCENARIO, &size);

	return data ? perfsynth_print(handle, data, size) : NULL;
}

START_TEST(any_allocation_may_fail)
{
	static const char *const formats[] = { "fprintf", "script", "stats",
					       "threads", "json",   "yaml" };
	struct perfsynth *handle = perfsynth_new();
	bool reached = true;
	char *expected;

	ck_assert(!perfsynth_set(handle, "format", formats[_i / 2]) &&
		  !perfsynth_set(handle, "compress", _i % 2 ? "zstd" : "none"));
	ck_assert(!perfsynth_set(handle, "pipe", _i % 2 ? "true" : "false"));
	expected = strdup(generate_and_print(handle));
	for (size_t count = 1; reached; count++) {
		const char *text;

		fail_allocation(count);
		text = generate_and_print(handle);
		reached = allocation_has_failed();
		fail_allocation(0);
		if (text)
			ck_assert_msg(!strcmp(text, expected),
				      "allocation %zu changed the text", count);
		else
			ck_assert_msg(strstr(perfsynth_error(handle), "memory"),
				      "%zu: %s", count,
				      perfsynth_error(handle));
	}
	free(expected);
	perfsynth_free(handle);
}
END_TEST

START_TEST(a_file_that_shrinks_is_an_error)
{
	int fd = file_from("records: [sample: {repeat: 20000}]", NULL);
	struct diag diag = { 0 };
	struct reader reader;

	ck_assert(!reader_open_fd(&reader, fd, "shrinking", NULL, &diag));
	ck_assert(!ftruncate(fd, 4096));
	ck_assert_int_eq(reader_skip_to_end(&reader), FAILURE);
	ck_assert_str_eq(diag.error,
			 "shrinking: the file shrank while it was read");
	reader_close(&reader);
	file_close(&fd);
}
END_TEST

SUITE(robustness)
{
	tcase_add_loop_test(tests, every_prefix_is_read_or_rejected, 0, KINDS);
	tcase_add_loop_test(tests, mutants_are_read_or_rejected, 0, KINDS);
	tcase_add_loop_test(tests, malformed_cases_are_rewritten_or_refused, 0,
			    2);
	tcase_add_loop_test(tests, any_allocation_may_fail, 0, 12);
	tcase_add_test(tests, a_file_that_shrinks_is_an_error);
}
