#include "tool/generate.h"

#include <unistd.h>

#include "mutate/mutate.h"
#include "reduce/reduce.h"

#define DEFAULT_OUTPUT "perf.data"
#define DEFAULT_MUTANTS "mutants"

/* perf record keeps the file that it would replace, and so do we. */
static bool keeps_old(const char *output)
{
	return !strcmp(basename(output), DEFAULT_OUTPUT);
}

static int save_mutants(const struct generation *job, struct diag *diag)
{
	struct pipeline one_file = job->pipeline;
	struct recording original;
	int result;

	one_file.flatten = true;
	result = pipeline_open(&one_file, &original, diag);
	if (!result)
		result = write_mutants(original.fd, job->nr_mutants, job->seed,
				       job->output, diag);
	recording_close(&original);
	return result;
}

static int save_reduced(const struct generation *job, struct diag *diag)
{
	const struct reduce_options options = {
		.command = job->reduce_command,
		.milliseconds = job->milliseconds,
		.output = job->output,
		.keep_old = keeps_old(job->output)
	};
	struct recording original;
	int result = pipeline_open(&job->pipeline, &original, diag);

	if (!result)
		result = reduce_by_command(&options, &original, diag);
	recording_close(&original);
	return result;
}

static int fit_to_stdout(struct generation *job, struct diag *diag)
{
	struct encoding *choice = &job->pipeline.choice;

	if (job->nr_mutants)
		return fail(diag,
			    "--mutate writes a directory, not standard output");
	if (isatty(STDOUT_FILENO))
		return fail(
			diag,
			"refusing to write binary data to a terminal; use -o FILE or a pipe");
	/* A reduction must stay the file that its command has judged. */
	if (choice->pipe == UNCHOSEN && !job->reduce_command)
		choice->pipe = true;
	return 0;
}

int generate(const struct generation *generation, struct diag *diag)
{
	struct generation job = *generation;

	if (!job.output)
		job.output = job.nr_mutants ? DEFAULT_MUTANTS : DEFAULT_OUTPUT;
	if (!strcmp(job.output, "-") && fit_to_stdout(&job, diag))
		return FAILURE;
	if (job.reduce_command)
		return save_reduced(&job, diag);
	if (job.nr_mutants)
		return save_mutants(&job, diag);
	return pipeline_save(&job.pipeline, job.output, keeps_old(job.output),
			     diag);
}
