/* The open file, record by record. */
#include "api/handle.h"
#include "base/text.h"

void close_file(struct perfsynth *handle)
{
	struct open_file *file = &handle->file;

	if (file->state == FILE_CLOSED)
		return;
	delivery_release(&file->delivery);
	reader_close(&file->reader);
	file->state = FILE_CLOSED;
}

static bool is_framing(const char *path)
{
	return has_prefix(path, "header.") ||
	       has_prefix(path, "feature_table.") ||
	       (has_prefix(path, "events[") &&
		(has_suffix(path, ".ids.offset") ||
		 has_suffix(path, ".ids.size")));
}

static void keep_framing(void *context, const struct spot *spot)
{
	struct open_file *file = context;
	struct arena *arena = &file->reader.header.arena;
	struct spot kept = *spot;

	if (file->lacks_memory || !spot->is_integer || !is_framing(spot->path))
		return;
	kept.path = arena_strdup(arena, spot->path);
	file->framing = arena_grow(arena, file->framing, file->nr_framing,
				   sizeof(kept));
	file->lacks_memory = !kept.path || !file->framing;
	if (!file->lacks_memory)
		file->framing[file->nr_framing++] = kept;
}

static int open_descriptor(struct perfsynth *handle, int fd, const char *name)
{
	struct open_file *file = &handle->file;
	const struct observer observer = { .visit = keep_framing,
					   .context = file };
	const struct read_options options = {
		.all_timed = handle->choice.abi == ABI_ALL_TIMED,
		.keep_payloads = true,
		.observer = &observer,
	};
	int result;

	*file = (struct open_file){
		.state = FILE_OPENED,
		.diag = diag_for_listener(handle),
		.delivery = { .reader = &file->reader, .order = ORDER_TIME },
	};
	if (handle->print.file_order)
		file->delivery.order = ORDER_FILE;
	result = reader_open_fd(&file->reader, fd, name, &options, &file->diag);
	file->reader.options.observer = NULL;
	if (!result && file->lacks_memory)
		result = fail_memory(&file->diag);
	if (!result)
		return 0;
	close_file(handle);
	diag_adopt(&handle->diag, &file->diag, result);
	return FAILURE;
}

int perfsynth_open(struct perfsynth *handle, const void *data, size_t size)
{
	/* The data may lie in the file that is open. */
	int fd = open_bytes(handle, data, size), result;

	if (!handle)
		return FAILURE;
	close_file(handle);
	if (fd < 0)
		return FAILURE;
	result = open_descriptor(handle, fd, "data");
	file_close(&fd);
	return result;
}

int perfsynth_open_fd(struct perfsynth *handle, int fd)
{
	if (!handle)
		return FAILURE;
	close_file(handle);
	return open_descriptor(handle, fd, "descriptor");
}

int perfsynth_next(struct perfsynth *handle)
{
	struct open_file *file;
	int result = 0;

	if (!handle)
		return FAILURE;
	file = &handle->file;
	if (file->state == FILE_CLOSED)
		return fail(&handle->diag, "no file is open");
	while (file->state != FILE_AT_END) {
		result = delivery_next(&file->delivery, &file->record);
		file->state = FILE_AT_RECORD;
		if (result <= 0)
			file->state = FILE_AT_END;
		else if (!record_type_of(file->record.type)->carrier)
			return (int)stored_record_number(file->record.type);
	}
	if (result < 0)
		close_file(handle);
	return diag_adopt(&handle->diag, &file->diag, result);
}

int take_all_records(struct perfsynth *handle)
{
	if (!handle)
		return FAILURE;
	if (handle->file.state == FILE_CLOSED)
		return fail(&handle->diag, "no file is open");
	if (handle->file.state != FILE_OPENED)
		return fail(&handle->diag,
			    "some records were read; open the file again");
	handle->file.state = FILE_AT_END;
	return 0;
}
