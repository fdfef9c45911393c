#include "pipeline/excerpt.h"

#include "pipeline/pipeline.h"

int excerpt_make(struct excerpt *excerpt, const char *path, bool all_timed,
		 const struct conditions *conditions, struct diag *diag)
{
	struct source source;
	const struct pipeline pipeline = { .source = &source,
					   .choice = encoding_unchosen(),
					   .keep = *conditions,
					   .takes_faults = true };
	int result = FAILURE;

	source_init(&source);
	source.kind = SOURCE_RECORDING;
	source.recording.options.all_timed = all_timed;
	if (!recording_open(&source.recording, path, diag) &&
	    !scratch_directory(excerpt->directory, diag) &&
	    !path_format(excerpt->path, diag, "%s/kept", excerpt->directory))
		result = pipeline_save(&pipeline, excerpt->path, false, diag);
	source_release(&source);
	return result;
}

void excerpt_remove(struct excerpt *excerpt)
{
	remove_tree(excerpt->directory);
}
