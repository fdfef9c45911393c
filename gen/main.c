/* gen: writes perf.data files. */
#include "arguments.h"
#include "cases/export.h"

#define USUAL_MILLISECONDS 60000

static volatile sig_atomic_t interrupt;

static void note_signal(int number)
{
	tool_note_signal(&interrupt, number);
}

static bool exports(const struct arguments *arguments)
{
	return arguments->corpus || arguments->dictionary;
}

static int count_sources(const struct arguments *arguments)
{
	const struct scenario *scenario = &arguments->source.scenario;
	const bool has_scenario = scenario->layers[LAYER_FILE] ||
				  scenario->layers[LAYER_FLAGS] ||
				  arguments->defect;

	return has_scenario + arguments->random + (arguments->from != NULL) +
	       exports(arguments);
}

static bool shapes_a_world(const struct pipeline *pipeline)
{
	const struct encoding unchosen = encoding_unchosen();

	return pipeline->symfs ||
	       !encoding_same_world(&pipeline->choice, &unchosen);
}

static int check_combination(struct arguments *arguments)
{
	const struct generation *generation = &arguments->generation;
	const struct pipeline *pipeline = &generation->pipeline;
	const struct encoding unchosen = encoding_unchosen();
	const bool shapes_a_file =
		!encoding_equal(&pipeline->choice, &unchosen) ||
		pipeline_has_edits(pipeline) || generation->reduce_command ||
		generation->nr_mutants || generation->output;
	struct diag *diag = &arguments->tool.diag;

	if (!count_sources(arguments) && !pipeline->symfs)
		return fail(
			diag,
			"nothing to write; try 'gen --lost 3880', or see --help");
	if (count_sources(arguments) > 1)
		return fail(
			diag,
			"give only one of: a scenario, record flags or --defect; --random; --from; --corpus");
	if ((arguments->from || exports(arguments)) && shapes_a_world(pipeline))
		return fail(
			diag,
			"--symfs, --call-graph, --arch and --layout go with a scenario or with --random");
	if (exports(arguments) && shapes_a_file)
		return fail(
			diag,
			"--corpus and --dictionary take no -o, --mutate, edits or encoding flags");
	if (generation->reduce_command && generation->nr_mutants)
		return fail(diag, "give only one of --reduce and --mutate");
	return 0;
}

static int export(const struct arguments *arguments, struct diag *diag)
{
	if (arguments->dictionary &&
	    export_dictionary(arguments->dictionary, diag))
		return FAILURE;
	if (!arguments->corpus)
		return 0;
	return export_corpus(arguments->corpus, arguments->flat, diag);
}

static int complete_source(struct arguments *arguments, struct diag *diag)
{
	struct source *source = &arguments->source;

	if (arguments->from) {
		source->kind = SOURCE_RECORDING;
		return recording_open(&source->recording, arguments->from,
				      diag);
	}
	if (arguments->random)
		source->kind = SOURCE_WORKLOAD;
	source->workload.has_stacks =
		shapes_a_world(&arguments->generation.pipeline);
	if (arguments->defect)
		return defect_apply(arguments->defect, &source->scenario, diag);
	return 0;
}

static int run(struct arguments *arguments, int argc, char **argv)
{
	struct generation *generation = &arguments->generation;
	struct diag *diag = &arguments->tool.diag;
	const int parsed =
		options_parse(&gen_command_line, argc, argv, arguments, diag);

	if (parsed)
		return parsed == OPTIONS_DONE ? 0 : FAILURE;
	if (scenario_end_flags(&arguments->source.scenario, diag) ||
	    check_combination(arguments))
		return FAILURE;
	if (exports(arguments))
		return export(arguments, diag);
	if (complete_source(arguments, diag))
		return FAILURE;
	arguments->tool.faults_expected = generation->pipeline.repair ||
					  generation->pipeline.for_perf;
	generation->seed = arguments->source.workload.seed;
	return generate(generation, diag);
}

int main(int argc, char **argv)
{
	struct arguments arguments = {
		.generation = { .pipeline = { .source = &arguments.source,
					      .choice = encoding_unchosen() },
				.milliseconds = USUAL_MILLISECONDS },
	};
	int result;

	tool_start(&arguments.tool, "gen", note_signal, &interrupt);
	source_init(&arguments.source);
	arguments.source.workload.show_progress = true;
	result = run(&arguments, argc, argv);
	source_release(&arguments.source);
	conditions_release(&arguments.generation.pipeline.keep);
	return tool_finish(&arguments.tool, result);
}
