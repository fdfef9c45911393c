/* The fields of the open file, by their paths. */
#include "api/paths.h"

static bool is_kind(const struct found *found, enum found_kind kind)
{
	return found->kind == kind ||
	       (found->kind == FOUND_STRING && kind == FOUND_BYTES);
}

static int find(struct perfsynth *handle, const char *key, enum found_kind kind,
		struct found *found)
{
	static const char *const nouns[] = { [FOUND_NUMBER] = "number",
					     [FOUND_STRING] = "string",
					     [FOUND_BYTES] = "bytes",
					     [FOUND_LIST] = "list" };
	const struct open_file *file = &handle->file;

	if (file->state == FILE_AT_RECORD &&
	    find_in_record(&file->record, key, found) && is_kind(found, kind))
		return 0;
	if (file->state != FILE_CLOSED && find_in_header(file, key, found) &&
	    is_kind(found, kind))
		return 0;
	if (file->state == FILE_AT_RECORD)
		return fail(&handle->diag, "the record has no %s '%.100s'",
			    nouns[kind], key);
	if (file->state == FILE_CLOSED)
		return fail(&handle->diag, "there is no record");
	return fail(&handle->diag,
		    "there is no record, and the header has no %s '%.100s'",
		    nouns[kind], key);
}

int perfsynth_number(struct perfsynth *handle, const char *key, uint64_t *value)
{
	struct found found;

	if (need_argument(handle, key, "key") ||
	    need_argument(handle, value, "value") ||
	    find(handle, key, FOUND_NUMBER, &found))
		return FAILURE;
	*value = found.num;
	return 0;
}

const char *perfsynth_string(struct perfsynth *handle, const char *key)
{
	struct found found;

	if (need_argument(handle, key, "key"))
		return NULL;
	if (handle->file.state == FILE_AT_RECORD && !strcmp(key, "event") &&
	    handle->file.record.event)
		return handle->file.record.event->name;
	if (find(handle, key, FOUND_STRING, &found))
		return NULL;
	return (const char *)found.bytes;
}

const void *perfsynth_bytes(struct perfsynth *handle, const char *key,
			    size_t *size)
{
	struct found found;

	if (need_argument(handle, key, "key") ||
	    need_argument(handle, size, "size") ||
	    find(handle, key, FOUND_BYTES, &found))
		return NULL;
	*size = (size_t)found.num;
	return found.bytes;
}

int perfsynth_count(struct perfsynth *handle, const char *key, size_t *count)
{
	struct found found;

	if (need_argument(handle, key, "key") ||
	    need_argument(handle, count, "count") ||
	    find(handle, key, FOUND_LIST, &found))
		return FAILURE;
	*count = (size_t)found.num;
	return 0;
}
