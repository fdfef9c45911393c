#include "pipeline/pipeline.h"

#include <fcntl.h>
#include <unistd.h>

#include "downgrade/downgrade.h"
#include "keep/keep.h"
#include "repair/repair.h"
#include "scrub/scrub.h"

#define MOST_EDITS 4

bool pipeline_has_edits(const struct pipeline *pipeline)
{
	return pipeline->repair || pipeline->keep.count || pipeline->for_perf ||
	       pipeline->scrub;
}

static int edit_recording(const struct pipeline *pipeline,
			  const struct recording *recording,
			  const struct destination *to, struct diag *diag)
{
	struct edit edits[MOST_EDITS];
	struct rewrite rewrite = { .recording = recording,
				   .choice = pipeline->choice,
				   .force = pipeline->force,
				   .edits = edits };
	struct scrubber scrubber = { 0 };
	struct downgrade downgrade = { 0 };
	struct keeper keeper = { 0 };
	struct repair repair;
	int result;

	if (pipeline->repair)
		edits[rewrite.nr_edits++] =
			repair_edit(&repair, pipeline->force, diag);
	if (pipeline->keep.count) {
		edits[rewrite.nr_edits] =
			keep_edit(&keeper, &pipeline->keep, recording, diag);
		edits[rewrite.nr_edits++].takes_faults = pipeline->takes_faults;
	}
	if (pipeline->for_perf)
		edits[rewrite.nr_edits++] = downgrade_edit(
			&downgrade, pipeline->for_perf, &rewrite, diag);
	if (pipeline->scrub)
		edits[rewrite.nr_edits++] =
			scrub_edit(&scrubber, recording, diag);
	result = rewrite_to(&rewrite, to, diag);
	scrubber_release(&scrubber);
	downgrade_release(&downgrade);
	keeper_release(&keeper);
	return result;
}

/* Edits read a recording more than once, so another source becomes one first. */
static int edit_through_file(const struct pipeline *pipeline,
			     const struct destination *to, struct diag *diag)
{
	const struct pipeline unedited = { .source = pipeline->source,
					   .choice = pipeline->choice,
					   .flatten = !to->directory };
	const struct pipeline edits = { .choice = encoding_unchosen(),
					.repair = pipeline->repair,
					.keep = pipeline->keep,
					.for_perf = pipeline->for_perf,
					.scrub = pipeline->scrub };
	struct recording recording = { .fd = -1 };
	char directory[PATH_MAX], path[PATH_MAX];
	int result = FAILURE;

	if (!scratch_directory(directory, diag) &&
	    !path_format(path, diag, "%s/unedited", directory) &&
	    !pipeline_save(&unedited, path, false, diag) &&
	    !recording_open(&recording, path, diag)) {
		if (recording.fd >= 0)
			recording.name = "the unedited file";
		result = edit_recording(&edits, &recording, to, diag);
	}
	recording_close(&recording);
	remove_tree(directory);
	return result;
}

static int write_records(const struct pipeline *pipeline,
			 const struct destination *to, struct diag *diag)
{
	const struct source *source = pipeline->source;

	if (!pipeline_has_edits(pipeline) && !pipeline->force)
		return source_write(source, &pipeline->choice, to, diag);
	if (source->kind == SOURCE_RECORDING)
		return edit_recording(pipeline, &source->recording, to, diag);
	return edit_through_file(pipeline, to, diag);
}

int pipeline_write(const struct pipeline *pipeline,
		   const struct destination *to, struct diag *diag)
{
	const int result = write_records(pipeline, to, diag);

	if (result || !pipeline->symfs)
		return result;
	return source_write_side_files(pipeline->source, &pipeline->choice,
				       pipeline->symfs, diag);
}

int pipeline_save(const struct pipeline *pipeline, const char *path,
		  bool keep_old, struct diag *diag)
{
	struct destination to = { .fd = STDOUT_FILENO,
				  .name = "standard output" };
	struct file_form form;
	struct outfile out;

	if (source_form(pipeline->source, &pipeline->choice, &form, diag))
		return FAILURE;
	/* Such a run may never end, and its reader should not wait for that. */
	if (!strcmp(path, "-") && form.encoding.pipe &&
	    !pipeline_has_edits(pipeline) &&
	    source_can_stream(pipeline->source))
		return pipeline_write(pipeline, &to, diag);
	if (output_open(&out, path, form.is_directory && !pipeline->flatten,
			&to, diag))
		return FAILURE;
	out.keep_old = keep_old;
	return outfile_close(&out, pipeline_write(pipeline, &to, diag), diag);
}

static bool changes_nothing(const struct pipeline *pipeline)
{
	const struct encoding unchosen = encoding_unchosen();
	const struct source *source = pipeline->source;

	return source->kind == SOURCE_RECORDING &&
	       !pipeline_has_edits(pipeline) &&
	       encoding_equal(&pipeline->choice, &unchosen) &&
	       (source->recording.fd >= 0 || !pipeline->flatten);
}

int pipeline_open(const struct pipeline *pipeline, struct recording *result,
		  struct diag *diag)
{
	if (changes_nothing(pipeline)) {
		*result = pipeline->source->recording;
		if (result->fd < 0)
			return 0;
		result->fd = fcntl(result->fd, F_DUPFD_CLOEXEC, 0);
		return result->fd < 0 ? fail_errno(diag, result->name) : 0;
	}
	*result = (struct recording){ .name = "the generated file",
				      .fd = scratch_file(diag) };
	if (result->fd < 0)
		return FAILURE;
	return pipeline_write(pipeline,
			      &(struct destination){ .fd = result->fd,
						     .name = "temporary file" },
			      diag);
}
