#include "describe/members.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "base/text.h"
#include "model/container.h"

#define MOST_BYTES_IN_MEMORY (256 * KIB)

int open_member(const char *path, struct diag *diag)
{
	const int fd = file_open_regular(path, diag);

	if (fd < 0)
		return fail(diag, "%s: not a regular file that can be read",
			    path);
	return fd;
}

int working_file(uint64_t bytes, struct diag *diag)
{
	if (bytes <= MOST_BYTES_IN_MEMORY)
		return memory_file("", 0, diag);
	return scratch_file(diag);
}

static bool is_part(const char *name)
{
	return has_prefix(name, PART_PREFIX);
}

static int open_directory(struct members *members, const char *directory,
			  struct diag *diag)
{
	char main_file[PATH_MAX];
	size_t count;

	if (path_format(main_file, diag, "%s/" MAIN_FILE_NAME, directory) ||
	    list_directory(directory, is_part, &members->arena, &members->parts,
			   &count, diag))
		return FAILURE;
	for (size_t i = 0; i < count; i++) {
		const char *path = arena_printf(&members->arena, "%s/%s",
						directory, members->parts[i]);
		struct stat status;

		if (!path)
			return fail_memory(diag);
		if (!stat(path, &status) && S_ISREG(status.st_mode))
			members->parts[members->nr_parts++] = path;
	}
	members->fd = open_member(main_file, diag);
	return members->fd < 0 ? FAILURE : 0;
}

int members_open(struct members *members, const struct recording *recording,
		 struct diag *diag)
{
	*members = (struct members){ .fd = -1 };
	if (recording->fd < 0)
		return open_directory(members, recording->name, diag);
	members->fd = fcntl(recording->fd, F_DUPFD_CLOEXEC, 0);
	return members->fd < 0 ? fail_errno(diag, recording->name) : 0;
}

void members_close(struct members *members)
{
	file_close(&members->fd);
	arena_release(&members->arena);
}
