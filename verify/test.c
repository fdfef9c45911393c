/* verify test: the suite, on ourselves or on another reader. */
#include <sched.h>

#include "base/text.h"
#include "commands.h"
#include "suite/suite.h"

#define MOST_OUTPUT_BYTES (64 * MIB)

enum option_code {
	OPT_CORPUS = OPT_OWN,
	OPT_UPDATE,
	OPT_READER,
	OPT_READER_FORMAT,
	OPT_RANDOM,
	OPT_SEED,
	OPT_KNOWN,
	OPT_SHARD,
	OPT_TIMEOUT,
	OPT_MEMORY,
	OPT_TAP,
	OPT_JUNIT,
	OPT_REPORT,
};

static const struct option own_options[] = {
	{ "skip", required_argument, NULL, 's' },
	{ "verbose", no_argument, NULL, 'v' },
	{ "jobs", required_argument, NULL, 'j' },
	{ "corpus", required_argument, NULL, OPT_CORPUS },
	{ "update", no_argument, NULL, OPT_UPDATE },
	{ "reader", required_argument, NULL, OPT_READER },
	{ "reader-format", required_argument, NULL, OPT_READER_FORMAT },
	{ "random", required_argument, NULL, OPT_RANDOM },
	{ "seed", required_argument, NULL, OPT_SEED },
	{ "known-failures", required_argument, NULL, OPT_KNOWN },
	{ "shard", required_argument, NULL, OPT_SHARD },
	{ "timeout", required_argument, NULL, OPT_TIMEOUT },
	{ "memory-limit", required_argument, NULL, OPT_MEMORY },
	{ "tap", no_argument, NULL, OPT_TAP },
	{ "junit", required_argument, NULL, OPT_JUNIT },
	{ "report", required_argument, NULL, OPT_REPORT },
	{ "help", no_argument, NULL, 'h' },
	{ NULL },
};

struct arguments {
	struct suite_options suite;
	struct print_options expect;
	bool has_print_option;
};

static int set_shard(struct suite_options *suite, char *text, struct diag *diag)
{
	const char *index = strsep(&text, "/");

	if (!text || !parse_unsigned(index, &suite->shard) ||
	    !parse_unsigned(text, &suite->shards) || !suite->shard ||
	    suite->shard > suite->shards)
		return fail(
			diag,
			"--shard: expected I/N with I from 1 to N, such as 2/4");
	return 0;
}

static int take_option(struct tool *tool, struct arguments *arguments, int code,
		       const char *name)
{
	struct suite_options *suite = &arguments->suite;
	uint64_t mebibytes;

	switch (code) {
	case 's':
		suite->skip = optarg;
		return 0;
	case 'v':
		suite->verbose = true;
		return 0;
	case 'j':
		return tool_number(tool, "jobs", optarg, 1, 256, &suite->jobs);
	case OPT_CORPUS:
		suite->corpus = optarg;
		return 0;
	case OPT_UPDATE:
		suite->update = true;
		return 0;
	case OPT_READER:
		if (suite->nr_readers == MOST_READERS)
			return fail(&tool->diag,
				    "more than %d readers, which is the limit",
				    MOST_READERS);
		suite->readers[suite->nr_readers++] = optarg;
		return 0;
	case OPT_READER_FORMAT:
		suite->expect = &arguments->expect;
		return print_options_set(&arguments->expect, "format", optarg,
					 &tool->diag);
	case OPT_RANDOM:
		return tool_number(tool, name, optarg, 1, 1000000,
				   &suite->random);
	case OPT_SEED:
		return tool_number(tool, name, optarg, 0, UINT64_MAX,
				   &suite->seed);
	case OPT_KNOWN:
		suite->known_failures = optarg;
		return 0;
	case OPT_SHARD:
		return set_shard(suite, optarg, &tool->diag);
	case OPT_TIMEOUT:
		return tool_duration(tool, name, optarg,
				     &suite->limits.milliseconds);
	case OPT_MEMORY:
		if (tool_number(tool, name, optarg, 0, UINT32_MAX, &mebibytes))
			return FAILURE;
		suite->limits.memory_bytes = mebibytes * MIB;
		return 0;
	case OPT_TAP:
		suite->tap = true;
		return 0;
	case OPT_JUNIT:
		suite->junit = optarg;
		return 0;
	case OPT_REPORT:
		suite->report = optarg;
		return 0;
	default:
		arguments->has_print_option = true;
		return take_print_option(&arguments->expect, code, name,
					 &tool->diag);
	}
}

static uint64_t count_cpus(void)
{
	cpu_set_t cpus;

	return sched_getaffinity(0, sizeof(cpus), &cpus) ?
		       1 :
		       min_u64((uint64_t)CPU_COUNT(&cpus), 64);
}

int test_command(struct tool *tool, int argc, char **argv)
{
	struct arguments arguments = { { .limits = { 10000, 4096 * MIB,
						     MOST_OUTPUT_BYTES },
					 .jobs = count_cpus() },
				       print_options_default() };
	struct suite_options *suite = &arguments.suite;
	struct option options[MOST_OPTIONS];
	int code, index = 0;

	list_options(options, own_options);
	while ((code = getopt_long(argc, argv, ":s:j:F:Gvh", options,
				   &index)) != -1) {
		if (code == '?' || code == ':')
			return tool_bad_option(tool, code, argv, options);
		if (code == 'h') {
			sink_text(&tool->out, verify_help);
			return 0;
		}
		if (take_option(tool, &arguments, code, options[index].name))
			return FAILURE;
	}
	if (suite->expect && !suite->nr_readers)
		return fail(&tool->diag, "--reader-format needs --reader");
	if (arguments.has_print_option && !suite->expect)
		return fail(
			&tool->diag,
			"in the suite, options for printing need --reader-format");
	if (suite->random && suite->corpus)
		return fail(&tool->diag,
			    "give only one of --random and --corpus");
	suite->list = optind < argc && !strcmp(argv[optind], "list");
	suite->selectors = argv + optind + suite->list;
	suite->nr_selectors = (size_t)(argc - optind - suite->list);
	return print_options_check(&arguments.expect, &tool->diag) ?
		       FAILURE :
		       suite_run(suite, &tool->out, &tool->diag);
}
