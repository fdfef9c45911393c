/* gen --reduce: a reduction whose test is a shell command. */
#include <inttypes.h>

#include "base/progress.h"
#include "encode/output.h"
#include "reduce/reduce.h"

struct job {
	const struct reduce_options *options;
	struct reduction reduction;
	struct diag *diag;
	char directory[PATH_MAX];
	char file[PATH_MAX];
	uint64_t best_size;
	/* Whether the output holds a file; a stream gets only the last. */
	bool saved;
};

static int run_on(const struct job *job, const char *file,
		  struct outcome *outcome)
{
	const struct command command = { .script = job->options->command,
					 .file = file,
					 .output = -1,
					 .errors = -1,
					 .limits.milliseconds =
						 job->options->milliseconds };

	return process_run(&command, outcome, job->diag);
}

static int holds(void *context, int fd)
{
	struct job *job = context;
	struct outcome outcome;

	show_progress("run %" PRIu64 ": trying %" PRIu64
		      " bytes; the best has %" PRIu64,
		      job->reduction.runs, file_size(fd), job->best_size);
	if (outfile_copy(job->file, fd, job->diag) ||
	    run_on(job, job->file, &outcome))
		return FAILURE;
	return outcome_ok(&outcome);
}

static int save(struct job *job, int fd)
{
	struct destination to;
	struct outfile out;

	if (output_open(&out, job->options->output, false, &to, job->diag))
		return FAILURE;
	out.keep_old = job->options->keep_old && !job->saved;
	if (outfile_close(&out, file_transfer(fd, to.fd, to.name, job->diag),
			  job->diag))
		return FAILURE;
	job->best_size = file_size(fd);
	job->saved = true;
	return 0;
}

static int improved(void *context, int fd)
{
	struct job *job = context;

	if (job->saved && file_size(fd) >= job->best_size)
		return 0;
	job->best_size = file_size(fd);
	return outfile_is_stream(job->options->output) ? 0 : save(job, fd);
}

static int check_input(struct job *job, const struct recording *recording)
{
	struct outcome outcome;

	job->reduction.runs = 1;
	if ((recording->fd >= 0 &&
	     outfile_copy(job->file, recording->fd, job->diag)) ||
	    run_on(job, recording->fd < 0 ? recording->name : job->file,
		   &outcome))
		return FAILURE;
	if (outcome.ending == ENDED_BY_TIMEOUT)
		return fail(job->diag,
			    "the command timed out on %s itself; see --timeout",
			    recording->name);
	if (!outcome_ok(&outcome))
		return fail(
			job->diag,
			"the command must exit with 0 on %s itself, and ended with %s %d",
			recording->name,
			outcome.ending == ENDED_BY_EXIT ? "status" : "signal",
			outcome.code);
	return 0;
}

int reduce_by_command(const struct reduce_options *options,
		      const struct recording *recording, struct diag *diag)
{
	struct job job = { .options = options,
			   .reduction = { .holds = holds,
					  .improved = improved,
					  .context = &job },
			   .diag = diag };
	int best = FAILURE, result = FAILURE;

	if (!outfile_check(options->output, diag) &&
	    !scratch_directory(job.directory, diag) &&
	    !path_format(job.file, diag, "%s/perf.data", job.directory) &&
	    !check_input(&job, recording))
		best = reduce(&job.reduction, recording, diag);
	clear_progress();
	if (best >= 0 && job.saved && file_size(best) > job.best_size)
		result = 0;
	else if (best >= 0)
		result = save(&job, best);
	if (job.saved)
		diag_remark(diag,
			    "%s has %" PRIu64 " bytes after %" PRIu64
			    " runs of the command%s",
			    options->output, job.best_size, job.reduction.runs,
			    result ? ", and is the best so far" : "");
	file_close(&best);
	remove_tree(job.directory);
	return result;
}
