#include "arguments.h"

#include <stdio.h>

#include "base/text.h"
#include "cases/capabilities.h"

#define IN(member) offsetof(struct arguments, member)

static const char usage[] =
	"Usage: verify [FILE|DIR|-] [OPTIONS]\n"
	"  or:  verify test [list] [NUMBER|FRAGMENT...] [OPTIONS]\n"
	"Validate and print a Linux perf.data file, or run the test suite.\n"
	"\n"
	"Examples:\n"
	"  verify\n"
	"  verify lost.data --format script --show-lost-events\n"
	"  verify real.data --format summary\n"
	"  verify before.data --diff after.data\n"
	"  verify case.data --golden case.txt\n"
	"  verify broken.data --check -v\n"
	"  verify real.data --format yaml > real.yaml\n"
	"  verify test\n"
	"  verify test --reader perf -v lost\n"
	"  verify test --reader './my-reader {}'\n";

static int take_path(const struct given_option *given)
{
	struct arguments *arguments = given->arguments;

	if (arguments->path)
		return fail(
			given->diag,
			"found a second file, '%s', expected one; see --help",
			given->text);
	arguments->path = given->text;
	return 0;
}

static int take_selector(const struct given_option *given)
{
	struct arguments *arguments = given->arguments;
	struct suite_options *suite = &arguments->suite;

	if (!suite->list && !suite->nr_selectors &&
	    !strcmp(given->text, "list")) {
		suite->list = true;
		return 0;
	}
	suite->selectors = arena_grow(&arguments->arena, suite->selectors,
				      suite->nr_selectors,
				      sizeof(*suite->selectors));
	if (!suite->selectors)
		return fail_memory(given->diag);
	suite->selectors[suite->nr_selectors++] = given->text;
	return 0;
}

static int take_print_option(const struct given_option *given)
{
	struct arguments *arguments = given->arguments;

	arguments->has_print_option = true;
	if (strcmp(given->option->name, "abi") != 0)
		arguments->style_option = given->option->name;
	return print_options_set(&arguments->print, given->option->name,
				 given->text, given->diag);
}

static int take_condition(const struct given_option *given)
{
	return conditions_add(given->member, given->text, given->diag);
}

static int take_reader(const struct given_option *given)
{
	struct suite_options *suite = given->member;

	if (suite->nr_readers == MOST_READERS)
		return fail(given->diag,
			    "more than %d readers, which is the limit",
			    MOST_READERS);
	suite->readers[suite->nr_readers++] = given->text;
	return 0;
}

static int take_reader_format(const struct given_option *given)
{
	struct arguments *arguments = given->arguments;

	arguments->suite.expect = &arguments->print;
	return print_options_set(&arguments->print, "format", given->text,
				 given->diag);
}

static int take_capabilities(const struct given_option *given)
{
	if (capabilities_parse(given->member, given->text, given->diag))
		return fail_in(given->diag, "--%s", given->option->name);
	return 0;
}

static int take_report(const struct given_option *given)
{
	suite_add_report(given->member, given->text);
	return 0;
}

static int list_capabilities(const struct given_option *given)
{
	struct capabilities all;

	memset(&all, 0xff, sizeof(all));
	capabilities_spell(&all, "\n", given->member);
	sink_char(given->member, '\n');
	return OPTIONS_DONE;
}

static int take_shard(const struct given_option *given)
{
	struct suite_options *suite = given->member;
	char copy[64], *count = copy;
	const char *index;

	snprintf(copy, sizeof(copy), "%s", given->text);
	index = strsep(&count, "/");
	if (!count || !parse_unsigned(index, &suite->shard) ||
	    !parse_unsigned(count, &suite->shards) || !suite->shard ||
	    suite->shard > suite->shards)
		return fail(
			given->diag,
			"--shard: expected I/N with I from 1 to N, such as 2/4");
	return 0;
}

static int show_help(const struct given_option *given);

static const struct command_option checks[] = {
	{ "input", "FILE", "the file, as perf takes it (perf.data)", take_path,
	  .letter = 'i' },
	{ "golden", "FILE", "compare the text with FILE, and show a diff",
	  take_text, IN(golden), .once = true },
	{ "update", NULL, "write the golden instead", take_switch, IN(update),
	  .needs = "golden" },
	{ "diff", "FILE",
	  "show the records and fields in which FILE differs, whatever the two encodings",
	  take_text, IN(other_path), .once = true },
	{ "keep", KEEP_ARGUMENT, KEEP_HELP, take_condition, IN(keep) },
	{ "check", NULL, "show only what is wrong or odd", take_switch,
	  IN(check) },
	{ "strict", NULL, "as --check, and fail on what is only odd",
	  take_switch, IN(strict) },
	{ "verbose", NULL, "show the bytes around a fault", take_switch,
	  IN(verbose), 'v' },
};

static const struct command_option tests[] = {
	{ "skip", "LIST", "skip the tests with these numbers, as in 2,5",
	  take_text, IN(suite.skip), 's' },
	{ "verbose", NULL, "show why a test failed", take_switch,
	  IN(suite.verbose), 'v' },
	{ "corpus", "DIR", "run the cases in DIR", take_text, IN(suite.corpus),
	  .once = true },
	{ "update", NULL,
	  "write the goldens, or with --reader the known failures", take_switch,
	  IN(suite.update) },
	{ "reader", "NAME|PATH|'CMD {}'",
	  "test another reader; may be given several times", take_reader,
	  IN(suite) },
	{ "reader-format", "script|stats|json|folded",
	  "compare CMD's output with that format", take_reader_format,
	  .needs = "reader" },
	{ "require", "all|LIST",
	  "keys that the reader's JSON must have, such as mmap2,sample.callchain",
	  take_text, IN(suite.require), .needs = "reader", .once = true },
	{ "types", "LIST", "compare only these record types in its JSON",
	  take_text, IN(suite.types), .needs = "reader", .once = true },
	{ "without", "LIST",
	  "capabilities that the reader does not claim, as in big,pipe",
	  take_capabilities, IN(suite.without), .needs = "reader" },
	{ "with", "LIST",
	  "other recorders whose files it claims: simpleperf, hiperf",
	  take_capabilities, IN(suite.with), .needs = "reader" },
	{ "list-capabilities", NULL, "list their names", list_capabilities,
	  IN(tool.out) },
	{ "no-probes", NULL,
	  "judge runs even if they need what the reader lacks", take_switch,
	  IN(suite.no_probes), .needs = "reader" },
	{ "random", "N", "test N random files, and shrink each that fails",
	  take_number, IN(suite.random), .least = 1, .most = 1000000 },
	{ "seed", "S", "the first of those files (0)", take_number,
	  IN(suite.seed), .most = UINT64_MAX },
	{ "large", NULL, "add two files of gigabytes, written under $TMPDIR",
	  take_switch, IN(suite.large) },
	{ "known-failures", "FILE", "expect the failures that FILE lists",
	  take_text, IN(suite.known_failures), .once = true },
	{ "allow-fixed", NULL, "let a known failure pass, and only say so",
	  take_switch, IN(suite.allow_fixed), .needs = "known-failures" },
	{ "run", "PATTERN",
	  "try only such runs of a reader, as in 'script/big*'", take_text,
	  IN(suite.only_runs), .needs = "reader", .once = true },
	{ "no-defects", NULL, "leave out the defects", take_switch,
	  IN(suite.no_defects) },
	{ "shard", "I/N", "run every Nth test, from number I", take_shard,
	  IN(suite) },
	{ "jobs", "N", "tests at a time (the number of CPUs)", take_number,
	  IN(suite.jobs), 'j', .least = 1, .most = 256 },
	{ "timeout", "SECONDS", "for one run of a reader (10)", take_duration,
	  IN(suite.limits.milliseconds) },
	{ "memory-limit", "MIB",
	  "of a reader's address space (4096); 0 for none", take_number,
	  IN(memory_mebibytes), .most = UINT32_MAX },
	{ "tap", NULL, "print the results as TAP", take_switch, IN(suite.tap) },
	{ "junit", "FILE", "also write them as JUnit XML", take_text,
	  IN(suite.junit) },
	{ "report", "FILE",
	  "also write a report, as Markdown or as a page if FILE ends in .html; give it twice for both",
	  take_report, IN(suite) },
};

static const struct command_option others[] = {
	{ "help", NULL, "show this text", show_help, IN(tool.out), 'h' },
	{ "version", NULL, "show the version", take_version, IN(tool.out) },
};

enum group {
	GROUP_FILE,
	GROUP_PRINT,
	GROUP_SCRIPT,
	GROUP_TEST,
	GROUP_OTHERS,
	GROUPS,
};

static const char *help_with_values(const struct print_option *option,
				    struct arena *arena)
{
	struct sink text = { 0 };
	const char *help;

	print_option_values(option, &text);
	help = arena_printf(arena, "%s%s%s", option->help, text.len ? ": " : "",
			    sink_string(&text));
	sink_release(&text);
	return help;
}

/* The library's options for printing become rows like our own. */
static int add_print_options(struct option_group *group, bool for_script,
			     struct arena *arena)
{
	struct command_option *rows = NULL;
	const struct print_option *option;

	for (size_t i = 0; (option = print_option_at(i)); i++) {
		const char *help = help_with_values(option, arena);

		if (option->for_script != for_script)
			continue;
		rows = arena_grow(arena, rows, group->count, sizeof(*rows));
		if (!rows || !help)
			return FAILURE;
		rows[group->count++] =
			(struct command_option){ .name = option->name,
						 .argument = option->argument,
						 .help = help,
						 .take = take_print_option,
						 .letter = option->letter };
	}
	group->options = rows;
	return 0;
}

static int list_groups(struct arguments *arguments,
		       struct option_group groups[GROUPS])
{
	const struct option_group own[GROUPS] = {
		[GROUP_FILE] = OPTION_GROUP("Checking a file", checks),
		[GROUP_PRINT] = { "Printing" },
		[GROUP_SCRIPT] = { "For the script format, as in perf script" },
		[GROUP_TEST] = OPTION_GROUP("The suite", tests),
		[GROUP_OTHERS] = OPTION_GROUP("Others", others),
	};

	memcpy(groups, own, sizeof(own));
	if (add_print_options(&groups[GROUP_PRINT], false, &arguments->arena) ||
	    add_print_options(&groups[GROUP_SCRIPT], true, &arguments->arena))
		return fail_memory(&arguments->tool.diag);
	return 0;
}

static int show_help(const struct given_option *given)
{
	struct option_group groups[GROUPS];

	if (list_groups(given->arguments, groups))
		return FAILURE;
	sink_text(given->member, usage);
	options_describe(groups, GROUPS, given->member);
	sink_text(
		given->member,
		"\nExit status: 0 fine; 1 a check failed; 2 could not run.\n");
	return OPTIONS_DONE;
}

int parse_arguments(struct arguments *arguments, enum verify_command command,
		    int argc, char **argv)
{
	const bool is_test = command == VERIFY_TEST;
	struct option_group groups[GROUPS];
	const struct command_line line = {
		.groups = groups,
		.nr_groups = GROUPS,
		.take_operand = is_test ? take_selector : take_path
	};

	if (list_groups(arguments, groups))
		return FAILURE;
	groups[is_test ? GROUP_FILE : GROUP_TEST].count = 0;
	return options_parse(&line, argc, argv, arguments,
			     &arguments->tool.diag);
}
