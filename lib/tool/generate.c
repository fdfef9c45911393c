#include "tool/generate.h"

#include <unistd.h>

#include "mutate/mutate.h"
#include "rewrite/reduce.h"
#include "rewrite/scrub.h"

#define DEFAULT_OUTPUT "perf.data"
#define DEFAULT_MUTANTS "mutants"

struct job {
	struct generation *generation;
	struct diag *diag;
	struct recording recording;
	struct rewrite rewrite;
	struct encoding encoding;
	bool is_directory;
	const char *output;
	bool keep_old;
};

static int choose_encoding(struct job *job)
{
	struct generation *generation = job->generation;

	if (generation->from) {
		job->recording.options.all_timed = generation->all_timed_input;
		job->rewrite = (struct rewrite){ &job->recording,
						 generation->choice,
						 generation->force,
						 generation->repair };
		if (recording_open(&job->recording, generation->from,
				   job->diag) ||
		    rewrite_target(&job->rewrite, &job->encoding,
				   &job->is_directory, job->diag))
			return FAILURE;
	} else if (generation->random) {
		job->encoding =
			encoding_with(encoding_default(), &generation->choice);
	} else {
		if ((generation->defect &&
		     defect_apply(generation->defect, &generation->scenario,
				  job->diag)) ||
		    scenario_encoding(&generation->scenario,
				      &generation->choice, &job->encoding,
				      job->diag))
			return FAILURE;
		job->is_directory = scenario_is_directory(&generation->scenario,
							  &job->encoding);
	}
	job->is_directory &= !generation->flatten && !generation->mutants;
	return 0;
}

static int write_to(const struct job *job, const struct destination *to)
{
	const struct generation *generation = job->generation;

	if (generation->scrub)
		return scrub_to(&job->rewrite, to, job->diag);
	if (generation->from)
		return rewrite_to(&job->rewrite, to, job->diag);
	if (generation->random)
		return workload_write(&generation->workload, &job->encoding, to,
				      job->diag);
	if (scenario_write(&generation->scenario, &job->encoding, to,
			   job->diag))
		return FAILURE;
	return generation->symfs ?
		       scenario_write_binaries(&generation->scenario,
					       &job->encoding,
					       generation->symfs, job->diag) :
		       0;
}

static int write_output(const struct job *job)
{
	struct outfile out;
	struct destination to = { STDOUT_FILENO, "standard output" };

	/* Nothing but a write can fail here, and it may never end. */
	if (job->generation->random && !strcmp(job->output, "-") &&
	    job->encoding.pipe)
		return write_to(job, &to);
	if (output_open(&out, job->output, job->is_directory, &to, job->diag))
		return FAILURE;
	out.keep_old = job->keep_old;
	return outfile_close(&out, write_to(job, &to), job->diag);
}

static int mutate_output(const struct job *job)
{
	const struct generation *generation = job->generation;
	const struct encoding unchosen = encoding_unchosen();
	/* A file is taken as it is, even a malformed one. */
	const bool as_it_is = job->recording.fd >= 0 &&
			      encoding_equal(&generation->choice, &unchosen) &&
			      !generation->repair && !generation->scrub;
	struct destination to = { as_it_is ? -1 : scratch_file(job->diag),
				  "temporary file" };
	int result = as_it_is ? 0 : to.fd < 0 ? FAILURE : write_to(job, &to);

	if (!result)
		result = write_mutants(as_it_is ? job->recording.fd : to.fd,
				       generation->mutants,
				       generation->workload.seed, job->output,
				       job->diag);
	file_close(&to.fd);
	return result;
}

static int run(struct job *job)
{
	struct generation *generation = job->generation;

	if (!strcmp(job->output, "-")) {
		if (generation->mutants)
			return fail(
				job->diag,
				"--mutate writes a directory, not standard output");
		if (isatty(STDOUT_FILENO))
			return fail(
				job->diag,
				"refusing to write binary data to a terminal; use -o FILE or a pipe");
		if (generation->choice.pipe == UNCHOSEN)
			generation->choice.pipe = true;
	}
	if (choose_encoding(job))
		return FAILURE;
	if (generation->reduce)
		return reduce_by_command(
			&(struct reduce_options){ generation->reduce,
						  generation->milliseconds,
						  job->output, job->keep_old },
			&job->recording, job->diag);
	return generation->mutants ? mutate_output(job) : write_output(job);
}

int generate(struct generation *generation, struct diag *diag)
{
	struct job job = { generation, diag, .recording.fd = -1,
			   .output = generation->output };
	int result;

	if (!job.output)
		job.output = generation->mutants ? DEFAULT_MUTANTS :
						   DEFAULT_OUTPUT;
	job.keep_old = !strcmp(basename(job.output), DEFAULT_OUTPUT);
	result = run(&job);
	recording_close(&job.recording);
	return result;
}
