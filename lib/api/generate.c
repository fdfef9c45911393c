/* Making files: from a scenario, beside it, and from another file. */
#include "api/handle.h"
#include "mutate/mutate.h"
#include "pipeline/pipeline.h"

/* Call source_release() whatever this returns. */
static int load_scenario(struct perfsynth *handle, const char *text,
			 struct source *source)
{
	source_init(source);
	if (scenario_load_text(&source->scenario, text, strlen(text),
			       "scenario", &handle->diag))
		return FAILURE;
	if (!handle->defect)
		return 0;
	return defect_apply(handle->defect, &source->scenario, &handle->diag);
}

static int generate_into(struct perfsynth *handle, const char *text,
			 struct sink *file)
{
	struct diag *diag = &handle->diag;
	struct destination to = { .fd = memory_file("", 0, diag),
				  .name = "file in memory" };
	struct source source;
	const struct pipeline pipeline = { .source = &source,
					   .choice = handle->choice };
	int result;

	if (to.fd < 0)
		return FAILURE;
	result = load_scenario(handle, text, &source);
	if (!result)
		result = pipeline_write(&pipeline, &to, diag);
	if (!result)
		result = file_copy(to.fd, file, diag);
	source_release(&source);
	file_close(&to.fd);
	return result;
}

const void *perfsynth_generate(struct perfsynth *handle, const char *text,
			       size_t *size)
{
	struct sink file = { 0 };
	bool failed;

	if (need_argument(handle, size, "size"))
		return NULL;
	/* @text may be the last result, so that is released afterwards. */
	failed = need_argument(handle, text, "scenario") ||
		 generate_into(handle, text, &file);
	sink_release(&handle->generated);
	handle->generated = file;
	*size = failed ? 0 : file.len;
	return failed ? NULL : sink_string(&handle->generated);
}

int perfsynth_side_files(struct perfsynth *handle, const char *scenario,
			 const char *directory)
{
	struct source source;
	int result;

	if (need_argument(handle, scenario, "scenario") ||
	    need_argument(handle, directory, "directory"))
		return FAILURE;
	if (!*directory)
		return fail(&handle->diag, "directory is empty");
	result = load_scenario(handle, scenario, &source);
	if (!result)
		result = source_write_side_files(&source, &handle->choice,
						 directory, &handle->diag);
	source_release(&source);
	return result;
}

size_t perfsynth_mutate(uint8_t *data, size_t size, size_t max_size,
			unsigned int seed)
{
	struct diag diag = { 0 };
	struct sink file = { 0 };

	if (!data)
		return 0;
	sink_bytes(&file, data, size);
	if (!file.error && !mutate(&file, max_size, seed, &diag)) {
		size = file.len;
		memcpy(data, file.data, size);
	}
	sink_release(&file);
	return size;
}
