#include "arguments.h"

#include "cases/catalog.h"
#include "layout/limits.h"
#include "reference/reference.h"
#include "trace/catalogue.h"

#define IN(member) offsetof(struct arguments, member)
#define SCENARIO IN(source.scenario)
#define ENCODING IN(generation.pipeline.choice)

static const char usage[] =
	"Usage: gen [SCENARIO.yaml] [RECORD FLAGS] [OPTIONS]\n"
	"Write a Linux perf.data file.\n"
	"\n"
	"Examples:\n"
	"  gen --lost 3880\n"
	"  gen --pid 13810 --cpu 2 --comm mplayer --time 468011.402396 --lost 3880\n"
	"  gen --sample '{ip: 0x401000, callchain: [user, 0x401000, 0x402000]}'\n"
	"  gen --sample '{stack: [main, work, leaf]}' --call-graph dwarf --symfs root\n"
	"  gen case.yaml --endian big --abi legacy -o -\n"
	"  gen --random 1000000 --seed 7 -o big.data\n"
	"  gen --from killed.data --repair --scrub --endian big -o public.data\n"
	"  gen --from all.data --keep comm=make --keep time=1.5,2 -o make.data\n"
	"  gen --from new.data --for-perf 6.1 -o old.data\n"
	"  gen --defect comm-unterminated -o bad.data\n";

static int take_scenario(const struct given_option *given)
{
	struct arguments *arguments = given->arguments;
	struct scenario *scenario = &arguments->source.scenario;

	if (scenario->layers[LAYER_FILE])
		return fail(
			given->diag,
			"found a second scenario, '%s', expected one; the output's name goes after -o",
			given->text);
	return scenario_load(scenario, given->text, given->diag);
}

static int take_record(const struct given_option *given)
{
	return scenario_add_record(given->member, given->option->name,
				   given->text, given->diag);
}

static int take_default(const struct given_option *given)
{
	return scenario_add_default(given->member, given->option->name,
				    given->text, given->diag);
}

static int take_encoding(const struct given_option *given)
{
	return encoding_set(given->member, given->option->name, given->text,
			    given->diag);
}

/* As in --pipe and --no-pipe. */
static int take_encoding_switch(const struct given_option *given)
{
	const char *name = given->option->name;

	if (has_prefix(name, "no-"))
		return encoding_set(given->member, name + strlen("no-"),
				    "false", given->diag);
	return encoding_set(given->member, name, "true", given->diag);
}

static int take_zstd(const struct given_option *given)
{
	return encoding_set(given->member, "compress", "zstd", given->diag);
}

static int take_random(const struct given_option *given)
{
	struct arguments *arguments = given->arguments;

	arguments->random = true;
	return take_number(given);
}

static int take_mix(const struct given_option *given)
{
	return workload_set_mix(given->member, given->text, given->diag);
}

static int take_condition(const struct given_option *given)
{
	return conditions_add(given->member, given->text, given->diag);
}

static int take_release(const struct given_option *given)
{
	const struct release **release = given->member;

	*release = release_for(given->text, given->diag);
	return *release ? 0 : FAILURE;
}

static int take_defect(const struct given_option *given)
{
	const struct defect **defect = given->member;

	if (*defect)
		return fail(
			given->diag,
			"--defect: a file gets one defect; use a scenario's overrides for more");
	*defect = defect_named(given->text, given->diag);
	return *defect ? 0 : FAILURE;
}

static int take_case(const struct given_option *given)
{
	struct scenario *scenario = given->member;
	struct catalog catalog = { 0 };
	const struct test *test;
	int result = FAILURE;

	if (scenario->layers[LAYER_FILE])
		return fail(given->diag,
			    "--case: give one case or one scenario, not two");
	test = catalog_find_recipe(&catalog, given->text, given->diag);
	if (test)
		result = recipe_load(test->recipe, test->name, scenario,
				     given->diag);
	arena_release(&catalog.arena);
	return result;
}

static int list_defects(const struct given_option *given)
{
	for (size_t i = 0; defect_at(i); i++)
		sink_printf(given->member, "%-38s %s\n", defect_at(i)->name,
			    defect_at(i)->description);
	return OPTIONS_DONE;
}

static int list_tracepoints(const struct given_option *given)
{
	catalogue_list(given->member);
	return OPTIONS_DONE;
}

static int list_fields(const struct given_option *given)
{
	if (reference_list(given->text, given->member, given->diag))
		return FAILURE;
	return OPTIONS_DONE;
}

static int show_schema(const struct given_option *given)
{
	if (reference_schema(given->member, given->diag))
		return FAILURE;
	return OPTIONS_DONE;
}

static int show_help(const struct given_option *given)
{
	sink_text(given->member, usage);
	options_describe(gen_command_line.groups, gen_command_line.nr_groups,
			 given->member);
	sink_text(
		given->member,
		"\nExit status: 0 done; 1 the input file is malformed; 2 could not run.\n");
	return OPTIONS_DONE;
}

static const struct command_option records[] = {
	{ "comm", "NAME", "a thread gets its name", take_record, SCENARIO },
	{ "mmap", "FILE", "a file is mapped", take_record, SCENARIO },
	{ "mmap2", "FILE", "the same, with protection and identity",
	  take_record, SCENARIO },
	{ "fork", "PID", "a task starts", take_record, SCENARIO },
	{ "exit", "PID", "a task ends", take_record, SCENARIO },
	{ "lost", "N", "N records were lost", take_record, SCENARIO },
	{ "read", "VALUE", "a counter is read", take_record, SCENARIO },
	{ "sample", "IP", "a sample", take_record, SCENARIO },
	{ "pid", "N", "the process of the records after it", take_default,
	  SCENARIO },
	{ "tid", "N", "their thread", take_default, SCENARIO },
	{ "cpu", "N", "their CPU", take_default, SCENARIO },
	{ "time", "T", "the time of the first of them", take_default,
	  SCENARIO },
	{ "elf", NULL, "take a mapping's segment and build id from the file",
	  take_switch, IN(source.scenario.read_elf) },
};

static const struct command_option encodings[] = {
	{ "endian", "little|big", "byte order (little)", take_encoding,
	  ENCODING },
	{ "abi", "sample-id|legacy|all-timed",
	  "where records have their time (sample-id)", take_encoding,
	  ENCODING },
	{ "bits", "64|32", "the writer's word size (64)", take_encoding,
	  ENCODING },
	{ "pipe", NULL, "pipe mode", take_encoding_switch, ENCODING },
	{ "no-pipe", NULL, "a file with sections (the default)",
	  take_encoding_switch, ENCODING },
	{ "zstd", NULL, "zstd in COMPRESSED records", take_zstd, ENCODING,
	  'z' },
	{ "no-compress", NULL, "no compression (the default)",
	  take_encoding_switch, ENCODING },
	{ "compress", "none|zstd|zstd2",
	  "the same by name; zstd2 uses COMPRESSED2", take_encoding, ENCODING },
	{ "attr-size", "N", "bytes in an attr (128)", take_encoding, ENCODING },
	{ "magic", "PERFILE2|PERFFILE", "the file's first bytes (PERFILE2)",
	  take_encoding, ENCODING },
	{ "header-size", "104|72", "with or without header features (104)",
	  take_encoding, ENCODING },
};

static const struct command_option worlds[] = {
	{ "call-graph", "fp|dwarf|lbr", "how stacks are recorded (fp)",
	  take_encoding, ENCODING },
	{ "arch", "x86_64|i386|aarch64|arm|s390x|ppc64|ppc64le|riscv64",
	  "the machine, with its byte order and word size", take_encoding,
	  ENCODING },
	{ "layout", "ld|lld|ld-64k|lld-64k|two-segments",
	  "how its binaries are linked (ld)", take_encoding, ENCODING },
	{ "symfs", "DIR",
	  "write its binaries, other side files and the profile below DIR",
	  take_text, IN(generation.pipeline.symfs) },
};

static const struct command_option outputs[] = {
	{ "output", "FILE", "where to write (perf.data); - implies --pipe",
	  take_text, IN(generation.output), 'o' },
	{ "flatten", NULL, "write a directory's records as one file",
	  take_switch, IN(generation.pipeline.flatten) },
};

static const struct command_option workloads[] = {
	{ "random", "N", "write N records", take_random,
	  IN(source.workload.records), .most = LIMIT_RECORDS },
	{ "seed", "S", "which workload, or which mutants (0)", take_number,
	  IN(source.workload.seed), .most = UINT64_MAX },
	{ "cpus", "N", "CPUs in the system (8)", take_number,
	  IN(source.workload.cpus), .least = 1, .most = 4096,
	  .needs = "random" },
	{ "threads", "N", "threads at a time (64)", take_number,
	  IN(source.workload.threads), .least = 1, .most = 1000000,
	  .needs = "random" },
	{ "events", "N", "events that are sampled (1)", take_number,
	  IN(source.workload.events), .least = 1, .most = 1000,
	  .needs = "random" },
	{ "maps", "N", "mappings for each program (4)", take_number,
	  IN(source.workload.maps), .least = 1, .most = 30000,
	  .needs = "random" },
	{ "depth", "N", "most frames in a callchain (0, for none)", take_number,
	  IN(source.workload.depth), .most = 1000, .needs = "random" },
	{ "round", "N", "records in a round (8000); 0 for no rounds",
	  take_number, IN(source.workload.round), .most = 1000000,
	  .needs = "random" },
	{ "mix", "LIST", "weights (sample=9980,fork=4,mmap=8,lost=4,read=4)",
	  take_mix, IN(source.workload), .needs = "random" },
};

static const struct command_option recordings[] = {
	{ "from", "FILE", "write it again, in the encoding that flags choose",
	  take_text, IN(from), .once = true },
	{ "from-all-timed", NULL,
	  "it is all-timed, though gen has not marked it so", take_switch,
	  IN(source.recording.options.all_timed), .needs = "from" },
	{ "force", NULL,
	  "drop data that the new encoding or perf has no place for; let --repair write what perf refuses",
	  take_switch, IN(generation.pipeline.force), .needs = "from" },
};

static const struct command_option edits[] = {
	{ "repair", NULL, "keep every whole record of a damaged file",
	  take_switch, IN(generation.pipeline.repair) },
	{ "keep", KEEP_ARGUMENT, KEEP_HELP, take_condition,
	  IN(generation.pipeline.keep) },
	{ "for-perf", "VERSION",
	  "with --from: make a file that this perf reads, 6.1 or later",
	  take_release, IN(generation.pipeline.for_perf), .needs = "from" },
	{ "scrub", NULL, "remove names, paths, build ids and addresses",
	  take_switch, IN(generation.pipeline.scrub) },
	{ "reduce", "'CMD {}'",
	  "find the smallest file for which CMD exits with 0", take_text,
	  IN(generation.reduce_command), .once = true },
	{ "timeout", "SECONDS", "for each run of CMD (60)", take_duration,
	  IN(generation.milliseconds) },
};

static const struct command_option corpora[] = {
	{ "defect", "NAME", "break the file in one named way", take_defect,
	  IN(defect) },
	{ "list-defects", NULL, "list those ways", list_defects, IN(tool.out) },
	{ "mutate", "N", "write N mutants into the directory -o (mutants)",
	  take_number, IN(generation.nr_mutants), .least = 1,
	  .most = 100000000 },
	{ "case", "NAME", "one of the suite's cases that has no scenario file",
	  take_case, SCENARIO },
	{ "corpus", "DIR", "write every case and defect, with a manifest",
	  take_text, IN(corpus) },
	{ "flat", NULL, "with --corpus: only data files, in one directory",
	  take_switch, IN(flat), .needs = "corpus" },
	{ "dictionary", "FILE", "write tokens for libFuzzer and AFL++",
	  take_text, IN(dictionary) },
};

static const struct command_option others[] = {
	{ "list-fields", "[RECORD]",
	  "list the fields and defaults of one record or feature, or of all",
	  list_fields, IN(tool.out) },
	{ "schema", NULL, "print a JSON Schema of scenarios, for editors",
	  show_schema, IN(tool.out) },
	{ "list-tracepoints", NULL, "list the tracepoints that need no format",
	  list_tracepoints, IN(tool.out) },
	{ "help", NULL, "show this text", show_help, IN(tool.out), 'h' },
	{ "version", NULL, "show the version", take_version, IN(tool.out) },
};

static const struct option_group groups[] = {
	OPTION_GROUP(
		"Records, in the order given; each takes its main value or a YAML mapping",
		records),
	OPTION_GROUP("Encoding", encodings),
	OPTION_GROUP("The world of a scenario or a random workload", worlds),
	OPTION_GROUP("Output", outputs),
	OPTION_GROUP("A random workload", workloads),
	OPTION_GROUP("From an existing file", recordings),
	OPTION_GROUP("Edits to any of these, made in this order", edits),
	OPTION_GROUP("Broken files and corpora", corpora),
	OPTION_GROUP("Others", others),
};

const struct command_line gen_command_line = { .groups = groups,
					       .nr_groups = ARRAY_SIZE(groups),
					       .take_operand = take_scenario };
