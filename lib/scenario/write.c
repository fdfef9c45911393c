/* A scenario to a perf.data file and to its side files. */
#include "scenario/player.h"
#include "world/side_files.h"

struct job {
	struct writer writer;
	struct diag *diag;
};

static int begin(void *context, struct header *header)
{
	struct job *job = context;

	job->writer.header = header;
	return writer_open(&job->writer, &header->encoding, job->diag);
}

static int take(void *context, const struct record *record)
{
	return writer_record(&((struct job *)context)->writer, record);
}

static int end(void *context, int result)
{
	return writer_close(&((struct job *)context)->writer, result);
}

static int write_once(const struct scenario *scenario,
		      const struct encoding *encoding,
		      const struct destination *to, bool keep_blocks,
		      struct diag *diag)
{
	struct job job = { .writer = { .to = *to,
				       .keep_blocks = keep_blocks,
				       .from_directory =
					       scenario->survey.has_parts },
			   .diag = diag };
	const struct record_consumer consumer = {
		.begin = begin, .take = take, .end = end, .context = &job
	};
	bool implied = true, has_header = true;

	if (node_bool(scenario_get(scenario, "default_features"), &implied,
		      diag) ||
	    node_bool(scenario_get(scenario, "header"), &has_header, diag) ||
	    node_unsigned(scenario_get(scenario, "block_size"), 512 * KIB,
			  &job.writer.block_size, diag))
		return FAILURE;
	job.writer.keep_features = keep_blocks && !implied;
	job.writer.records_only = !has_header;
	return scenario_play(scenario, encoding, &consumer, diag);
}

int scenario_write(const struct scenario *scenario,
		   const struct encoding *encoding,
		   const struct destination *to, struct diag *diag)
{
	const struct encoding unchosen = encoding_unchosen();
	struct encoding stated;
	int result;

	if (scenario_encoding(scenario, &unchosen, &stated, diag))
		return FAILURE;
	result = write_once(scenario, encoding, to,
			    scenario->survey.has_blocks && encoding->compress &&
				    stated.compress == encoding->compress,
			    diag);
	/* The records were edited since their blocks were stored. */
	if (result == STALE_BLOCK) {
		result = destination_clear(to, diag);
		if (!result)
			result =
				write_once(scenario, encoding, to, false, diag);
	}
	if (result || scenario->skip_overrides)
		return result;
	return scenario_apply_overrides(scenario, to, diag);
}

struct side_job {
	const char *root;
	struct diag *diag;
};

static int ignore(void *context, const struct record *record)
{
	const struct side_job *job = context;

	return diag_check_interrupt(job->diag);
}

static int save_world(void *context, struct world *world)
{
	const struct side_job *job = context;

	return write_side_files(world, job->root, job->diag);
}

int scenario_write_side_files(const struct scenario *scenario,
			      const struct encoding *encoding, const char *root,
			      struct diag *diag)
{
	struct side_job job = { .root = root, .diag = diag };
	const struct record_consumer consumer = { .take = ignore,
						  .context = &job,
						  .take_world = save_world };

	if (!scenario_has_world(scenario))
		return make_directories(root, diag);
	return scenario_play(scenario, encoding, &consumer, diag);
}
