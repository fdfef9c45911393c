/* verify: reads perf.data files, and tests programs that read them. */
#include <sched.h>
#include <unistd.h>

#include "arguments.h"
#include "check/check.h"
#include "compare/golden.h"
#include "diff/diff.h"
#include "pipeline/excerpt.h"

#define USUAL_MILLISECONDS 10000
#define USUAL_MEBIBYTES 4096
#define MOST_OUTPUT_BYTES (64 * MIB)
#define MOST_USUAL_JOBS 64

static volatile sig_atomic_t interrupt;

static void note_signal(int number)
{
	tool_note_signal(&interrupt, number);
}

static int refuse_terminal(const char *path, struct diag *diag)
{
	if (path && !strcmp(path, "-") && isatty(STDIN_FILENO))
		return fail(diag,
			    "refusing to read binary data from a terminal");
	return 0;
}

static int check_combination(struct arguments *arguments)
{
	const bool checks = arguments->check || arguments->strict;
	const char *other_path = arguments->other_path;
	struct diag *diag = &arguments->tool.diag;

	if (checks && arguments->golden)
		return fail(
			diag,
			"--check and --strict print no records to compare with --golden");
	if (checks && arguments->keep.count)
		return fail(
			diag,
			"--check and --strict judge the whole file, and take no --keep");
	if (other_path && (checks || arguments->golden))
		return fail(
			diag,
			"--diff goes with none of --check, --strict and --golden");
	if (other_path && arguments->style_option)
		return fail(diag, "--diff has one format, and takes no --%s",
			    arguments->style_option);
	if (other_path && !strcmp(other_path, "-") &&
	    !strcmp(arguments->path, "-"))
		return fail(diag, "only one of the two files can be '-'");
	if (refuse_terminal(arguments->path, diag))
		return FAILURE;
	return refuse_terminal(other_path, diag);
}

/* @path and @other_path are the files that were named, or their excerpts. */
static int verify_paths(struct arguments *arguments, const char *path,
			const char *other_path)
{
	const struct check_options checking = {
		.all_timed = arguments->print.all_timed,
		.verbose = arguments->verbose
	};
	const struct diff_options comparing = {
		.paths = { path, other_path },
		.labels = { arguments->path, arguments->other_path },
		.all_timed = arguments->print.all_timed
	};
	struct diag *diag = &arguments->tool.diag;
	struct sink *out = &arguments->tool.out;

	if (arguments->other_path)
		return diff_paths(&comparing, out, diag);
	/* A file's binaries are the host's, unless --symfs says otherwise. */
	if (!arguments->print.symfs)
		arguments->print.symfs = "";
	if (arguments->golden)
		return golden_check(path, &arguments->print, arguments->golden,
				    arguments->update, out, diag);
	if (!arguments->check && !arguments->strict)
		return print_path(path, &arguments->print, out, diag);
	if (check_path(path, &checking, out, diag))
		return FAILURE;
	return arguments->strict && diag->warnings;
}

static int verify_excerpts(struct arguments *arguments)
{
	const bool all_timed = arguments->print.all_timed;
	struct diag *diag = &arguments->tool.diag;
	struct excerpt first = { 0 }, other = { 0 };
	int result = excerpt_make(&first, arguments->path, all_timed,
				  &arguments->keep, diag);

	if (!result && arguments->other_path)
		result = excerpt_make(&other, arguments->other_path, all_timed,
				      &arguments->keep, diag);
	if (!result)
		result = verify_paths(arguments, first.path, other.path);
	excerpt_remove(&first);
	excerpt_remove(&other);
	return result;
}

static int verify_file(struct arguments *arguments)
{
	if (!arguments->path)
		arguments->path = "perf.data";
	if (check_combination(arguments))
		return FAILURE;
	if (arguments->keep.count)
		return verify_excerpts(arguments);
	return verify_paths(arguments, arguments->path, arguments->other_path);
}

static int verify_suite(struct arguments *arguments)
{
	struct suite_options *suite = &arguments->suite;
	struct diag *diag = &arguments->tool.diag;

	if (arguments->has_print_option && !suite->expect)
		return fail(
			diag,
			"in the suite, options for printing need --reader-format");
	if (suite->random && suite->corpus)
		return fail(diag, "give only one of --random and --corpus");
	suite->limits.memory_bytes = arguments->memory_mebibytes * MIB;
	return suite_run(suite, &arguments->tool.out, diag);
}

static int run(struct arguments *arguments, int argc, char **argv)
{
	const bool is_test = argc > 1 && !strcmp(argv[1], "test");
	const int parsed = parse_arguments(arguments,
					   is_test ? VERIFY_TEST : VERIFY_FILE,
					   argc - is_test, argv + is_test);

	if (parsed)
		return parsed == OPTIONS_DONE ? 0 : FAILURE;
	if (print_options_check(&arguments->print, &arguments->tool.diag))
		return FAILURE;
	return is_test ? verify_suite(arguments) : verify_file(arguments);
}

static uint64_t count_cpus(void)
{
	cpu_set_t cpus;

	if (sched_getaffinity(0, sizeof(cpus), &cpus))
		return 1;
	return min_u64((uint64_t)CPU_COUNT(&cpus), MOST_USUAL_JOBS);
}

int main(int argc, char **argv)
{
	struct arguments arguments = {
		.print = print_options_default(),
		.suite = { .limits = { .milliseconds = USUAL_MILLISECONDS,
				       .output_bytes = MOST_OUTPUT_BYTES },
			   .jobs = count_cpus() },
		.memory_mebibytes = USUAL_MEBIBYTES,
	};
	int result;

	tool_start(&arguments.tool, "verify", note_signal, &interrupt);
	result = run(&arguments, argc, argv);
	conditions_release(&arguments.keep);
	arena_release(&arguments.arena);
	return tool_finish(&arguments.tool, result);
}
