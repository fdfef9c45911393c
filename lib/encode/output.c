#include "encode/output.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"
#include "model/container.h"

static bool has_main_file_beside(const char *path)
{
	char main_file[PATH_MAX + sizeof(MAIN_FILE_NAME)];
	bool found;
	int fd;

	snprintf(main_file, sizeof(main_file), "%.*s" MAIN_FILE_NAME,
		 folder_length(path), path);
	fd = open(main_file, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW);
	found = file_has_perf_magic(fd);
	file_close(&fd);
	return found;
}

/* perf numbers its parts; another name is ours only if we write it again. */
static bool belongs_to_recording(const struct outfile *out, const char *path)
{
	const char *name = basename(path);
	char successor[2 * PATH_MAX];
	uint64_t number;

	if (!has_main_file_beside(path))
		return false;
	if (!strcmp(name, MAIN_FILE_NAME))
		return true;
	if (has_prefix(name, PART_PREFIX) &&
	    parse_unsigned(name + strlen(PART_PREFIX), &number))
		return true;
	snprintf(successor, sizeof(successor), "%s/%s", out->temporary, name);
	return !access(successor, F_OK);
}

static int open_directory(struct outfile *out, const char *path,
			  struct diag *diag)
{
	if (outfile_is_stream(path))
		return fail(
			diag,
			"%s cannot take a directory; --flatten writes one file",
			path);
	if (outfile_open_directory(out, path, diag))
		return FAILURE;
	out->fd = outfile_add(out, MAIN_FILE_NAME, diag);
	if (out->fd < 0)
		return outfile_close(out, FAILURE, diag);
	return 0;
}

int output_open(struct outfile *out, const char *path, bool is_directory,
		struct destination *to, struct diag *diag)
{
	if (is_directory ? open_directory(out, path, diag) :
			   outfile_open(out, path, diag))
		return FAILURE;
	out->is_earlier_output = belongs_to_recording;
	*to = (struct destination){ .fd = out->fd,
				    .name = path,
				    .directory = is_directory ? out : NULL };
	return 0;
}

static bool is_part(const char *name)
{
	return has_prefix(name, PART_PREFIX);
}

static int remove_parts(const char *directory, struct diag *diag)
{
	struct arena arena = { 0 };
	const char **names;
	size_t count;
	int result = list_directory(directory, is_part, &arena, &names, &count,
				    diag);

	for (size_t i = 0; !result && i < count; i++) {
		char path[PATH_MAX];

		result = path_format(path, diag, "%s/%s", directory, names[i]);
		if (!result && unlink(path))
			result = fail_errno(diag, path);
	}
	arena_release(&arena);
	return result;
}

int destination_clear(const struct destination *to, struct diag *diag)
{
	if (to->directory && remove_parts(to->directory->temporary, diag))
		return FAILURE;
	return file_clear(to->fd, diag);
}
