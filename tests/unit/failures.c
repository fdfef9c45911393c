/* Whichever allocation or file operation fails, the caller is told why. */
#include "faults.h"
#include "helpers.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/outfile.h"
#include "cases/catalog.h"
#include "cases/export.h"
#include "check/check.h"
#include "compare/golden.h"
#include "defect/defects.h"
#include "diff/diff.h"
#include "mutate/mutate.h"
#include "pipeline/pipeline.h"
#include "print/print.h"
#include "random/workload.h"
#include "reduce/reduce.h"
#include "scenario/scenario.h"
#include "suite/suite.h"

/* A scenario, from one of three sources. */
struct origin {
	const char *path, *text, *defect;
	struct encoding choice;
};

static int load(const struct origin *source, struct scenario *scenario,
		struct diag *diag)
{
	if (source->path)
		return scenario_load(scenario, source->path, diag);
	if (source->text)
		return scenario_load_text(scenario, source->text,
					  strlen(source->text), "s.yaml", diag);
	if (source->defect)
		return defect_apply(defect_named(source->defect, diag),
				    scenario, diag);
	if (scenario_add_default(scenario, "pid", "1", diag) ||
	    scenario_add_default(scenario, "pid", "2", diag) ||
	    scenario_add_record(scenario, "sample", "{tid: 3}", diag) ||
	    scenario_add_record(scenario, "lost", "4", diag))
		return FAILURE;
	return scenario_end_flags(scenario, diag);
}

static int write_source(const struct origin *source, int fd, struct diag *diag)
{
	const struct destination to = { .fd = fd, .name = "s.data" };
	struct scenario scenario;
	struct encoding encoding;
	bool failed;

	scenario_init(&scenario);
	failed = load(source, &scenario, diag) ||
		 scenario_encoding(&scenario, &source->choice, &encoding,
				   diag) ||
		 scenario_write(&scenario, &encoding, &to, diag);
	scenario_release(&scenario);
	return failed ? FAILURE : 0;
}

static int generate(const void *source, struct sink *out, struct diag *diag)
{
	int fd = memory_file("", 0, diag);
	const bool failed = fd < 0 || write_source(source, fd, diag) ||
			    file_copy(fd, out, diag);

	file_close(&fd);
	return failed ? FAILURE : 0;
}

struct printing {
	struct recording recording;
	struct print_options options;
};

static int print(const void *context, struct sink *out, struct diag *diag)
{
	const struct printing *printing = context;

	return print_recording(&printing->recording, &printing->options, out,
			       diag);
}

static int check(const void *recording, struct sink *out, struct diag *diag)
{
	struct reader reader;
	int result = recording_read(recording, &reader, diag);

	if (!result)
		result = check_reader(&reader);
	reader_close(&reader);
	return result;
}

static void try_source(const struct origin *source, const char *name)
{
	struct diag diag = { 0 };
	struct printing printing = {
		.recording = { .name = "s.data",
			       .fd = memory_file("", 0, &diag) },
		.options = print_options_default(),
	};

	ck_assert_msg(!write_source(source, printing.recording.fd, &diag), "%s",
		      diag.error);
	assert_failures_are_reported(generate, source, name);
	assert_failures_are_reported(check, &printing.recording, name);
	printing.options.header = true;
	for (enum format format = 0; format < FORMATS; format++) {
		printing.options.format = format;
		assert_failures_are_reported(print, &printing, name);
	}
	recording_close(&printing.recording);
}

static const char *saved(const char *name, const char *text)
{
	const char *path = test_path(name);
	const struct origin source = { .text = text,
				       .choice = encoding_unchosen() };
	const int fd = open(path, O_RDWR | O_CREAT, 0600);
	struct diag diag = { 0 };

	ck_assert_msg(!write_source(&source, fd, &diag), "%s", diag.error);
	close(fd);
	return path;
}

static int diff(const void *options, struct sink *out, struct diag *diag)
{
	return diff_paths(options, out, diag) == FAILURE ? FAILURE : 0;
}

START_TEST(in_a_diff)
{
	const struct diff_options options = {
		.labels = { "a", "b" },
		.paths = { saved("a",
				 "{events: ['sched:sched_switch'], records: [lost, sample: {fields: {prev_pid: 1}}, auxtrace: '01']}"),
			   saved("b",
				 "{endian: big, events: ['sched:sched_switch'], records: [sample: {fields: {prev_pid: 2}}, comm]}") }
	};

	assert_failures_are_reported(diff, &options, "diff");
}
END_TEST

START_TEST(in_writing_and_reading)
{
	static const char *const cases[] = {
		"header-every-feature", "header-2009",
		"header-odd-order",	"pipe-build-id",
		"pipe-event-types",	"pipe-end-mark",
		"tool-auxtrace",	"tool-preamble",
		"zstd-spanning",	"zstd-compressed2",
		"symbols-pie",		"userdata-match",
		"deferred-merge",	"comm-odd-bytes",
		"comm-padding",		"events-unnamed",
		"unknown-feature",	"unknown-record",
		"branch-counters",	"sample-group-read",
		"stat-intervals",	"task-fork",
		"mmap-overlap",		"patch-2014-faults",
		"attr-from-the-future", "damaged-every-record",
	};
	static const char *const texts[] = {
		"{defaults: &d {callchain: [1]}, records: [defaults: {pid: 2}, sample: {<<: *d, event: a}, sample: {event: b}]}",
		"{records: [stat, mmap: '[kernel.kallsyms]_text', mmap: {pid: -1, filename: /a.ko}, ksymbol: {len: 1}, sample: {data_src: 1}]}",
		"{pipe: true, events: ['raw_syscalls:sys_exit', 'sched:sched_stat_runtime'], records: [sample: {fields: {ret: 1}}, sample: {event: 1}]}",
		"{events: [{type: 4}], features: {build_id: [/a]}, records: [mmap: /a, sample: {data_src: 1}], overrides: {'records[-1].pid': '=records[-2].tid'}}",
		"{pipe: true, records: [attr: {attr: {sample_type: [identifier]}, ids: [7]}, text: abc]}",
		"{compress: zstd, records: [compressed: {records: 1, data: '28b52ffd0048'}, lost]}",
		"{compress: zstd, records: [compressed: {records: 1}, lost: {sample_id.id: 1}, finished_round]}",
	};
	static const char *const defects[] = { "ids-duplicate",
					       "comm-unterminated",
					       "data-size-zero" };
	struct origin source = { .choice = encoding_unchosen() };
	char corpus[PATH_MAX], path[PATH_MAX];
	struct diag diag = { 0 };

	try_source(&source, "flags");
	for (size_t i = 0; i < ARRAY_SIZE(defects); i++) {
		source.defect = defects[i];
		try_source(&source, defects[i]);
	}
	for (size_t i = 0; i < ARRAY_SIZE(texts); i++) {
		source.text = texts[i];
		try_source(&source, texts[i]);
	}
	ck_assert_msg(!find_own_corpus(corpus, &diag), "%s", diag.error);
	source.path = path;
	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		ck_assert(!path_format(path, &diag, "%s/%s.yaml", corpus,
				       cases[i]));
		source.choice = encoding_unchosen();
		try_source(&source, cases[i]);
		source.choice.pipe = true;
		try_source(&source, cases[i]);
	}
}
END_TEST

struct files {
	const char *scenario, *root, *data, *golden, *kallsyms;
};

static int write_binaries(const void *context, struct sink *out,
			  struct diag *diag)
{
	const struct files *files = context;
	const struct encoding encoding = encoding_default();
	struct scenario scenario;
	bool failed;

	scenario_init(&scenario);
	failed = scenario_load(&scenario, files->scenario, diag) ||
		 scenario_write_side_files(&scenario, &encoding, files->root,
					   diag);
	scenario_release(&scenario);
	return failed ? FAILURE : 0;
}

static int compare_with_golden(const void *context, struct sink *out,
			       struct diag *diag)
{
	const struct files *files = context;
	struct print_options options = print_options_default();

	options.format = FORMAT_SCRIPT;
	options.symfs = files->root;
	options.kallsyms = files->kallsyms;
	return golden_check(files->data, &options, files->golden, false, out,
			    diag);
}

static int show_bytes(const void *context, struct sink *out, struct diag *diag)
{
	const struct check_options options = { .verbose = true };
	const struct files *files = context;

	return check_path(files->data, &options, out, diag);
}

START_TEST(with_files_beside_the_recording)
{
	static const char scenario[] =
		"{binaries: [{path: /a, symbols: [main]}], features: {build_id: [/b]}, records: [mmap: /a, sample: main, exit: 7,"
		"mmap: {pid: -1, start: 0xffffffff81000000, filename: '[kernel.kallsyms]_text'}, sample: 0xffffffff81000000]}";
	const struct files files = {
		.scenario = test_file("s.yaml", scenario),
		.root = test_path("root"),
		.data = test_path("perf.data"),
		.golden = test_file("golden", "other\n"),
		.kallsyms = test_file("kallsyms", "ffffffff81000000 T _text\n"),
	};
	int fd = file_from(scenario, NULL);
	struct diag diag = { 0 };

	ck_assert_int_eq(outfile_copy(files.data, fd, &diag), 0);
	assert_failures_are_reported(write_binaries, &files, "binaries");
	assert_failures_are_reported(compare_with_golden, &files, "golden");
	assert_failures_are_reported(show_bytes, &files, "bytes");
	file_close(&fd);
}
END_TEST

static int edit(const void *pipeline, struct sink *out, struct diag *diag)
{
	struct destination to = { .fd = memory_file("", 0, diag),
				  .name = "edited" };
	int result = FAILURE;

	if (to.fd >= 0)
		result = pipeline_write(pipeline, &to, diag);
	if (!result)
		result = file_copy(to.fd, out, diag);
	file_close(&to.fd);
	return result;
}

static int has_lost(void *diag, int fd)
{
	struct diag quiet = diag_quiet(diag);
	struct reader reader;
	struct record record;
	int result = reader_open_fd(&reader, fd, "trial", NULL, &quiet);

	while (!result && (result = reader_next(&reader, &record)) > 0)
		result = record.type == RECORD_LOST;
	reader_close(&reader);
	if (result == FAILURE)
		return diag_adopt(diag, &quiet, result);
	return result > 0;
}

static int shrink(const void *recording, struct sink *out, struct diag *diag)
{
	struct reduction reduction = { .holds = has_lost, .context = diag };
	int fd = reduce(&reduction, recording, diag);
	const bool failed = fd < 0 || file_copy(fd, out, diag);

	file_close(&fd);
	return failed ? FAILURE : 0;
}

static void record_into(struct source *source, const char *scenario)
{
	source_init(source);
	source->kind = SOURCE_RECORDING;
	source->recording.name = "s.data";
	source->recording.fd = file_from(scenario, NULL);
}

START_TEST(in_keeping_and_downgrading)
{
	static const char *const scenarios[] = {
		"{attr_size: 144, features: {build_id: [/a], e_machine: 62}, records: [mmap: {pid: -1, misc: kernel}, comm: a, mmap2: /a, fork: 7,"
		"sample: {pid: 7, callchain: [user_deferred, 1]}, callchain_deferred: {pid: 7, cookie: 1, callchain: [2]}, exit: 7]}",
		"{events: [{name: cycles, flags: [inherit], sample_type: [tid, id, read], read_format: [id]}], records: [comm: a, sample: {read: 1}]}",
	};
	struct pipeline pipeline = { .choice = encoding_unchosen() };
	struct diag diag = { 0 };
	struct source source;

	record_into(&source, scenarios[_i]);
	pipeline.source = &source;
	pipeline.for_perf = release_for("6.1", &diag);
	assert_failures_are_reported(edit, &pipeline, "for-perf");
	pipeline.for_perf = NULL;
	ck_assert(!conditions_add(&pipeline.keep, "comm=a", &diag));
	ck_assert(!conditions_add(&pipeline.keep, "event=cycles", &diag));
	assert_failures_are_reported(edit, &pipeline, "keep");
	conditions_release(&pipeline.keep);
	source_release(&source);
}
END_TEST

START_TEST(in_rewriting)
{
	static const char *const scenarios[] = {
		"{default_features: false, records: [comm, lost]}",
		"{compress: zstd, features: {build_id: [/a], cmdline: [a]}, records: [comm, mmap2, sample: {callchain: [1]}, auxtrace]}",
		"records: [sample: {event: 'raw_syscalls:sys_exit'}]",
	};
	struct pipeline pipeline = { .choice = encoding_unchosen() };
	struct source source;

	record_into(&source, scenarios[_i]);
	pipeline.source = &source;
	assert_failures_are_reported(edit, &pipeline, "copy");
	pipeline.scrub = true;
	assert_failures_are_reported(edit, &pipeline, "scrub");
	pipeline.repair = true;
	assert_failures_are_reported(edit, &pipeline, "repair of a file");
	pipeline.choice.pipe = true;
	assert_failures_are_reported(edit, &pipeline, "repair");
	if (!_i)
		assert_failures_are_reported(shrink, &source.recording,
					     "reduce");
	source_release(&source);
}
END_TEST

static int write_workload(const void *context, struct sink *out,
			  struct diag *diag)
{
	const struct encoding encoding =
		encoding_with(encoding_default(), context);
	struct destination to = { .fd = memory_file("", 0, diag),
				  .name = "random" };
	struct workload workload = workload_default();
	bool failed;

	workload.records = 1000;
	workload.round = 700;
	failed = to.fd < 0 || workload_write(&workload, &encoding, &to, diag) ||
		 file_copy(to.fd, out, diag);
	file_close(&to.fd);
	return failed ? FAILURE : 0;
}

START_TEST(in_a_workload)
{
	const struct encoding choice = encoding_of("compress", "zstd", NULL);

	assert_failures_are_reported(write_workload, &choice, "workload");
}
END_TEST

struct mutation {
	int fd;
	const char *directory, *last;
};

static int make_mutants(const void *context, struct sink *out,
			struct diag *diag)
{
	const struct mutation *mutation = context;

	if (write_mutants(mutation->fd, 30, 1, mutation->directory, diag))
		return FAILURE;
	return file_load(mutation->last, out, diag);
}

START_TEST(in_making_mutants)
{
	struct mutation mutation = {
		.fd = file_from("records: [comm, sample]", NULL),
		.directory = test_path("mutants"),
		.last = test_path("mutants/mutant-000029.data"),
	};

	assert_failures_are_reported(make_mutants, &mutation, "mutants");
	file_close(&mutation.fd);
}
END_TEST

static int write_dictionary(const void *path, struct sink *out,
			    struct diag *diag)
{
	return export_dictionary(path, diag) ? FAILURE :
					       file_load(path, out, diag);
}

START_TEST(in_the_dictionary)
{
	assert_failures_are_reported(write_dictionary, test_path("tokens"),
				     "dictionary");
}
END_TEST

static int run_suite(const void *context, struct sink *out, struct diag *diag)
{
	const struct suite_options *options = context;
	const int result = suite_run(options, out, diag);

	if (result < 0 ||
	    (options->junit && file_load(options->junit, out, diag)) ||
	    (options->report && file_load(options->report, out, diag)))
		return FAILURE;
	/* A test that cannot be run leaves its error behind. */
	*diag->error = '\0';
	return result;
}

#define FEW_ENCODINGS \
	"abi: sample-id, endian: little, bits: 64, compress: none, attr_size: 128"

START_TEST(in_the_suite)
{
	struct suite_options options = { .corpus = test_path(""),
					 .jobs = 1,
					 .verbose = true,
					 .update = true };

	test_file(
		"a.yaml",
		"{" FEW_ENCODINGS
		", records: [file: data.0, lost], goldens: {stats: {format: stats}}}");
	test_file("b.yaml",
		  "{" FEW_ENCODINGS
		  ", finding: record-type-zero, records: [record: {type: 0}]}");
	assert_failures_are_reported(run_suite, &options, "update");
	options.update = false;
	options.skip = "9";
	options.known_failures = test_file("known", "b other\n");
	options.junit = test_path("junit.xml");
	options.report = test_path("report.md");
	assert_failures_are_reported(run_suite, &options, "reports");
	options = (struct suite_options){ .corpus = options.corpus,
					  .list = true };
	assert_failures_are_reported(run_suite, &options, "list");
	options.random = 1;
	assert_failures_are_reported(run_suite, &options, "random");
}
END_TEST

START_TEST(in_judging_a_reader)
{
	struct suite_options options = { .corpus = test_path("."),
					 .jobs = 1,
					 .verbose = true,
					 .no_probes = true,
					 .nr_readers = 1 };

	test_file("a.yaml",
		  "{" FEW_ENCODINGS ", pipe: false, records: [lost: 7]}");
	options.readers[0] = test_file(
		".reader.yaml",
		"{name: mine, find: echo sh, version: echo 1, checks: [{run: echo}, "
		"{run: echo, filter: 'echo {lost: 7}', expect: {format: json}}, {run: echo, expect: {}}]}");
	assert_failures_are_reported(run_suite, &options, "reader");
	/* Each run starts a shell, so the probes get a reader of one check. */
	options.no_probes = false;
	options.readers[0] = "echo {}";
	assert_failures_are_reported(run_suite, &options, "probes");
}
END_TEST

SUITE(failures)
{
	tcase_add_test(tests, in_writing_and_reading);
	tcase_add_test(tests, in_a_diff);
	tcase_add_test(tests, with_files_beside_the_recording);
	tcase_add_loop_test(tests, in_rewriting, 0, 3);
	tcase_add_loop_test(tests, in_keeping_and_downgrading, 0, 2);
	tcase_add_test(tests, in_a_workload);
	tcase_add_test(tests, in_making_mutants);
	tcase_add_test(tests, in_the_dictionary);
	tcase_add_test(tests, in_the_suite);
	tcase_add_test(tests, in_judging_a_reader);
}
