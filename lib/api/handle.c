/* The handle, its options, and printing. */
#include "api/handle.h"

#include <stdlib.h>

#include "base/text.h"

struct perfsynth *perfsynth_new(void)
{
	struct perfsynth *handle = calloc(1, sizeof(*handle));

	if (handle) {
		handle->choice = encoding_unchosen();
		handle->print = print_options_default();
	}
	return handle;
}

void perfsynth_free(struct perfsynth *handle)
{
	if (!handle)
		return;
	close_file(handle);
	sink_release(&handle->generated);
	sink_release(&handle->text);
	arena_release(&handle->arena);
	free(handle);
}

const char *perfsynth_error(const struct perfsynth *handle)
{
	return handle ? handle->diag.error : "out of memory";
}

int need_argument(struct perfsynth *handle, const void *argument,
		  const char *name)
{
	if (!handle)
		return FAILURE;
	return argument ? 0 : fail(&handle->diag, "%s is NULL", name);
}

int open_bytes(struct perfsynth *handle, const void *data, size_t size)
{
	if (need_argument(handle, size ? data : "", "data"))
		return FAILURE;
	return memory_file(size ? data : "", size, &handle->diag);
}

int perfsynth_set(struct perfsynth *handle, const char *name, const char *value)
{
	const char *copy;

	if (need_argument(handle, name, "name") ||
	    need_argument(handle, value, "value"))
		return FAILURE;
	copy = arena_strdup(&handle->arena, value);

	if (!copy)
		return fail_memory(&handle->diag);
	if (name_equal(name, "defect")) {
		handle->defect = *value ? defect_named(value, &handle->diag) :
					  NULL;
		return handle->defect || !*value ? 0 : FAILURE;
	}
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		if (name_equal(name, encoding_key(member)))
			return encoding_set(&handle->choice, name, value,
					    &handle->diag);
	}
	return print_options_set(&handle->print, name, copy, &handle->diag);
}

const char *perfsynth_print(struct perfsynth *handle, const void *data,
			    size_t size)
{
	struct diag quiet = diag_for_listener(handle);
	struct recording recording = { .name = "data",
				       .fd = open_bytes(handle, data, size) };
	int result;

	if (recording.fd < 0)
		return NULL;
	result = print_options_check(&handle->print, &quiet);
	sink_release(&handle->text);
	handle->text = (struct sink){ 0 };
	if (!result)
		result = print_recording(&recording, &handle->print,
					 &handle->text, &quiet);
	recording_close(&recording);
	sink_string(&handle->text);
	if (diag_adopt(&handle->diag, &quiet, result) ||
	    sink_flush(&handle->text, &handle->diag))
		return NULL;
	return sink_string(&handle->text);
}
