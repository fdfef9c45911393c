/* gen: writes perf.data files. */
#include <getopt.h>

#include "cases/export.h"
#include "help.h"
#include "layout/limits.h"
#include "tool/generate.h"
#include "tool/tool.h"

enum option_code {
	/* getopt's code for an argument that is no option. */
	OPT_SCENARIO = 1,
	OPT_RECORD = 256,
	OPT_DEFAULT,
	OPT_ENCODING,
	OPT_PIPE,
	OPT_NO_PIPE,
	OPT_NO_COMPRESS,
	OPT_ELF,
	OPT_SYMFS,
	OPT_RANDOM,
	OPT_SEED,
	OPT_WORKLOAD,
	OPT_MIX,
	OPT_FROM,
	OPT_FROM_SWITCH,
	OPT_REDUCE,
	OPT_TIMEOUT,
	OPT_DEFECT,
	OPT_LIST_DEFECTS,
	OPT_MUTATE,
	OPT_CORPUS,
	OPT_FLAT,
	OPT_DICTIONARY,
	OPT_VERSION,
};

static const struct option options[] = {
	{ "comm", required_argument, NULL, OPT_RECORD },
	{ "mmap", required_argument, NULL, OPT_RECORD },
	{ "mmap2", required_argument, NULL, OPT_RECORD },
	{ "fork", required_argument, NULL, OPT_RECORD },
	{ "exit", required_argument, NULL, OPT_RECORD },
	{ "lost", required_argument, NULL, OPT_RECORD },
	{ "read", required_argument, NULL, OPT_RECORD },
	{ "sample", required_argument, NULL, OPT_RECORD },
	{ "pid", required_argument, NULL, OPT_DEFAULT },
	{ "tid", required_argument, NULL, OPT_DEFAULT },
	{ "cpu", required_argument, NULL, OPT_DEFAULT },
	{ "time", required_argument, NULL, OPT_DEFAULT },
	{ "elf", no_argument, NULL, OPT_ELF },
	{ "endian", required_argument, NULL, OPT_ENCODING },
	{ "abi", required_argument, NULL, OPT_ENCODING },
	{ "bits", required_argument, NULL, OPT_ENCODING },
	{ "compress", required_argument, NULL, OPT_ENCODING },
	{ "attr-size", required_argument, NULL, OPT_ENCODING },
	{ "magic", required_argument, NULL, OPT_ENCODING },
	{ "header-size", required_argument, NULL, OPT_ENCODING },
	{ "pipe", no_argument, NULL, OPT_PIPE },
	{ "no-pipe", no_argument, NULL, OPT_NO_PIPE },
	{ "no-compress", no_argument, NULL, OPT_NO_COMPRESS },
	{ "output", required_argument, NULL, 'o' },
	{ "symfs", required_argument, NULL, OPT_SYMFS },
	{ "random", required_argument, NULL, OPT_RANDOM },
	{ "seed", required_argument, NULL, OPT_SEED },
	{ "cpus", required_argument, NULL, OPT_WORKLOAD },
	{ "threads", required_argument, NULL, OPT_WORKLOAD },
	{ "events", required_argument, NULL, OPT_WORKLOAD },
	{ "maps", required_argument, NULL, OPT_WORKLOAD },
	{ "depth", required_argument, NULL, OPT_WORKLOAD },
	{ "round", required_argument, NULL, OPT_WORKLOAD },
	{ "mix", required_argument, NULL, OPT_MIX },
	{ "from", required_argument, NULL, OPT_FROM },
	{ "from-all-timed", no_argument, NULL, OPT_FROM_SWITCH },
	{ "force", no_argument, NULL, OPT_FROM_SWITCH },
	{ "flatten", no_argument, NULL, OPT_FROM_SWITCH },
	{ "repair", no_argument, NULL, OPT_FROM_SWITCH },
	{ "scrub", no_argument, NULL, OPT_FROM_SWITCH },
	{ "reduce", required_argument, NULL, OPT_REDUCE },
	{ "timeout", required_argument, NULL, OPT_TIMEOUT },
	{ "defect", required_argument, NULL, OPT_DEFECT },
	{ "list-defects", no_argument, NULL, OPT_LIST_DEFECTS },
	{ "mutate", required_argument, NULL, OPT_MUTATE },
	{ "corpus", required_argument, NULL, OPT_CORPUS },
	{ "flat", no_argument, NULL, OPT_FLAT },
	{ "dictionary", required_argument, NULL, OPT_DICTIONARY },
	{ "help", no_argument, NULL, 'h' },
	{ "version", no_argument, NULL, OPT_VERSION },
	{ NULL },
};

struct arguments {
	struct tool tool;
	struct generation generation;
	/* The last option that only makes sense with --random, or with --from. */
	const char *needs_random;
	const char *needs_from;
	const char *corpus;
	const char *dictionary;
	bool flat;
	/* An option has printed all that was asked for. */
	bool done;
};

static volatile sig_atomic_t interrupt;

static void note_signal(int number)
{
	interrupt = number;
}

static int set_workload(struct arguments *arguments, const char *name)
{
	struct workload *workload = &arguments->generation.workload;
	const struct {
		const char *name;
		uint64_t *value;
		uint64_t least, most;
	} sizes[] = {
		{ "cpus", &workload->cpus, 1, 4096 },
		{ "threads", &workload->threads, 1, 1000000 },
		{ "events", &workload->events, 1, 1000 },
		{ "maps", &workload->maps, 1, 30000 },
		{ "depth", &workload->depth, 0, 1000 },
		{ "round", &workload->round, 0, 1000000 },
	};
	size_t i = 0;

	while (i + 1 < ARRAY_SIZE(sizes) && strcmp(sizes[i].name, name) != 0)
		i++;
	arguments->needs_random = name;
	return tool_number(&arguments->tool, name, optarg, sizes[i].least,
			   sizes[i].most, sizes[i].value);
}

static void set_from_switch(struct arguments *arguments, const char *name)
{
	struct generation *generation = &arguments->generation;

	generation->all_timed_input |= !strcmp(name, "from-all-timed");
	generation->force |= !strcmp(name, "force");
	generation->flatten |= !strcmp(name, "flatten");
	generation->repair |= !strcmp(name, "repair");
	generation->scrub |= !strcmp(name, "scrub");
	if (strcmp(name, "flatten") != 0)
		arguments->needs_from = name;
}

static void print_information(struct arguments *arguments, int code)
{
	struct sink *out = &arguments->tool.out;

	arguments->done = true;
	if (code != OPT_LIST_DEFECTS)
		sink_text(out,
			  code == 'h' ? gen_help : PERFSYNTH_VERSION_TEXT "\n");
	for (size_t i = 0; code == OPT_LIST_DEFECTS && defect_at(i); i++)
		sink_printf(out, "%-38s %s\n", defect_at(i)->name,
			    defect_at(i)->description);
}

static int load_scenario(struct arguments *arguments, const char *path)
{
	struct scenario *scenario = &arguments->generation.scenario;

	if (scenario->layers[LAYER_FILE])
		return fail(
			&arguments->tool.diag,
			"found a second scenario, '%s', expected one; the output's name goes after -o",
			path);
	return scenario_load(scenario, path, &arguments->tool.diag);
}

static int take_option(struct arguments *arguments, int code, const char *name)
{
	struct generation *generation = &arguments->generation;
	struct tool *tool = &arguments->tool;

	switch (code) {
	case OPT_SCENARIO:
		return load_scenario(arguments, optarg);
	case OPT_RECORD:
		return scenario_add_record(&generation->scenario, name, optarg,
					   &tool->diag);
	case OPT_DEFAULT:
		return scenario_add_default(&generation->scenario, name, optarg,
					    &tool->diag);
	case OPT_ENCODING:
		return encoding_set(&generation->choice, name, optarg,
				    &tool->diag);
	case OPT_PIPE:
	case OPT_NO_PIPE:
		generation->choice.pipe = code == OPT_PIPE;
		return 0;
	case 'z':
	case OPT_NO_COMPRESS:
		generation->choice.compress = code == 'z' ? COMPRESS_ZSTD :
							    COMPRESS_NONE;
		return 0;
	case OPT_ELF:
		generation->scenario.read_elf = true;
		return 0;
	case 'o':
		generation->output = optarg;
		return *optarg ?
			       0 :
			       fail(&tool->diag,
				    "-o: found nothing, expected a file name");
	case OPT_SYMFS:
		generation->symfs = optarg;
		return *optarg ?
			       0 :
			       fail(&tool->diag,
				    "--symfs: found nothing, expected a directory");
	case OPT_RANDOM:
		generation->random = true;
		return tool_number(tool, name, optarg, 0, LIMIT_RECORDS,
				   &generation->workload.records);
	case OPT_SEED:
		return tool_number(tool, name, optarg, 0, UINT64_MAX,
				   &generation->workload.seed);
	case OPT_WORKLOAD:
		return set_workload(arguments, name);
	case OPT_MIX:
		arguments->needs_random = name;
		return workload_set_mix(&generation->workload, optarg,
					&tool->diag);
	case OPT_FROM:
		generation->from = optarg;
		return 0;
	case OPT_FROM_SWITCH:
		set_from_switch(arguments, name);
		return 0;
	case OPT_REDUCE:
		arguments->needs_from = name;
		generation->reduce = optarg;
		return 0;
	case OPT_TIMEOUT:
		return tool_duration(tool, name, optarg,
				     &generation->milliseconds);
	case OPT_DEFECT:
		if (generation->defect)
			return fail(
				&tool->diag,
				"--defect: a file gets one defect; use a scenario's overrides for more");
		generation->defect = defect_named(optarg, &tool->diag);
		return generation->defect ? 0 : FAILURE;
	case OPT_MUTATE:
		return tool_number(tool, name, optarg, 1, 100000000,
				   &generation->mutants);
	case OPT_CORPUS:
		arguments->corpus = optarg;
		return *optarg ?
			       0 :
			       fail(&tool->diag,
				    "--corpus: found nothing, expected a directory");
	case OPT_FLAT:
		arguments->flat = true;
		return 0;
	case OPT_DICTIONARY:
		arguments->dictionary = optarg;
		return 0;
	default:
		print_information(arguments, code);
		return 0;
	}
}

static int check_combination(struct arguments *arguments)
{
	const struct generation *generation = &arguments->generation;
	const struct scenario *scenario = &generation->scenario;
	const struct encoding unchosen = encoding_unchosen();
	const bool has_scenario = scenario->layers[LAYER_FILE] ||
				  scenario->layers[LAYER_FLAGS] ||
				  generation->defect || generation->symfs;
	const bool exports = arguments->corpus || arguments->dictionary;
	const bool encodes = !encoding_equal(&generation->choice, &unchosen);
	const int sources = has_scenario + generation->random +
			    (generation->from != NULL) + exports;
	struct diag *diag = &arguments->tool.diag;

	if (arguments->needs_random && !generation->random)
		return fail(diag, "--%s needs --random",
			    arguments->needs_random);
	if (arguments->needs_from && !generation->from)
		return fail(diag, "--%s needs --from FILE",
			    arguments->needs_from);
	if (arguments->flat && !arguments->corpus)
		return fail(diag, "--flat needs --corpus DIR");
	if (!sources)
		return fail(
			diag,
			"nothing to write; try 'gen --lost 3880', or see --help");
	if (sources > 1)
		return fail(
			diag,
			"give only one of: a scenario, record flags or --defect; --random; --from; --corpus");
	if (exports && (encodes || generation->output || generation->mutants))
		return fail(
			diag,
			"--corpus and --dictionary take no -o, --mutate or encoding flags");
	if (generation->reduce && (encodes || generation->repair ||
				   generation->scrub || generation->mutants))
		return fail(
			diag,
			"--reduce works alone; convert, repair or scrub in a run of its own");
	return 0;
}

static int run(struct arguments *arguments, int argc, char **argv)
{
	struct tool *tool = &arguments->tool;
	int code, index = 0;

	while (!arguments->done &&
	       (code = getopt_long(argc, argv, "-:o:zh", options, &index)) !=
		       -1) {
		if (code == '?' || code == ':')
			return tool_bad_option(tool, code, argv, options);
		if (take_option(arguments, code, options[index].name))
			return FAILURE;
	}
	if (arguments->done)
		return 0;
	for (; optind < argc; optind++) {
		if (load_scenario(arguments, argv[optind]))
			return FAILURE;
	}
	if (scenario_end_flags(&arguments->generation.scenario, &tool->diag) ||
	    check_combination(arguments) ||
	    (arguments->dictionary &&
	     export_dictionary(arguments->dictionary, &tool->diag)))
		return FAILURE;
	if (arguments->corpus)
		return export_corpus(arguments->corpus, arguments->flat,
				     &tool->diag);
	tool->faults_expected = arguments->generation.repair;
	return arguments->dictionary ?
		       0 :
		       generate(&arguments->generation, &tool->diag);
}

int main(int argc, char **argv)
{
	struct arguments arguments = {
		.generation = { .workload = workload_default(),
				.choice = encoding_unchosen(),
				.milliseconds = 60000 },
	};
	int result;

	tool_start(&arguments.tool, "gen", note_signal, &interrupt);
	scenario_init(&arguments.generation.scenario);
	arguments.generation.workload.show_progress = true;
	result = run(&arguments, argc, argv);
	scenario_release(&arguments.generation.scenario);
	return tool_finish(&arguments.tool, result);
}
