#include "base/outfile.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

#define NEW_FILE (O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC)

/* mkstemp() would ignore the umask. */
static int create_temporary(struct outfile *out, struct diag *diag)
{
	const char *slash = strrchr(out->target, '/');
	const int parent_len = slash ? (int)(slash + 1 - out->target) : 0;

	for (unsigned int attempt = 0;; attempt++) {
		if (path_format(out->temporary, diag, "%.*s.perfsynth-%d-%u",
				parent_len, out->target, getpid(), attempt))
			break;
		if (out->directory ? !mkdir(out->temporary, 0777) :
				     (out->fd = open(out->temporary, NEW_FILE,
						     0666)) >= 0)
			return 0;
		if (errno != EEXIST) {
			diag_set_errno(diag, out->name);
			break;
		}
	}
	*out->temporary = '\0';
	return FAILURE;
}

static int begin(struct outfile *out, const char *path, struct diag *diag)
{
	/* Through a symbolic link, not over it. */
	if (!realpath(path, out->target) &&
	    path_format(out->target, diag, "%s", path))
		return FAILURE;
	return create_temporary(out, diag);
}

int outfile_open(struct outfile *out, const char *path, struct diag *diag)
{
	struct stat status;
	const bool exists = !stat(path, &status);

	*out = (struct outfile){ .fd = -1, .name = path };
	if (!strcmp(path, "-") ||
	    (exists && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))) {
		out->fd = scratch_file(diag);
		return out->fd < 0 ? FAILURE : 0;
	}
	if (exists && access(path, W_OK))
		return fail_errno(diag, path);
	if (begin(out, path, diag))
		return FAILURE;
	if (exists && S_ISREG(status.st_mode))
		fchmod(out->fd, status.st_mode & 0777);
	return 0;
}

int outfile_open_directory(struct outfile *out, const char *path,
			   struct diag *diag)
{
	*out = (struct outfile){ .fd = -1, .name = path, .directory = true };
	if (begin(out, path, diag))
		return FAILURE;
	out->fd = outfile_add(out, "data", diag);
	return out->fd < 0 ? outfile_close(out, FAILURE, false, diag) : 0;
}

int outfile_add(struct outfile *out, const char *name, struct diag *diag)
{
	char path[PATH_MAX];
	int fd;

	if (path_format(path, diag, "%s/%s", out->temporary, name))
		return FAILURE;
	fd = open(path, NEW_FILE, 0666);
	return fd < 0 ? fail_errno(diag, name) : fd;
}

int outfile_clear(struct outfile *out, struct diag *diag)
{
	DIR *directory = opendir(out->temporary);

	if (!directory)
		return fail_errno(diag, out->name);
	for (const struct dirent *entry; (entry = readdir(directory));) {
		if (has_prefix(entry->d_name, "data."))
			unlinkat(dirfd(directory), entry->d_name, 0);
	}
	closedir(directory);
	return file_clear(out->fd, diag);
}

static int is_foreign(const struct dirent *entry)
{
	const char *name = entry->d_name;

	return strcmp(name, ".") != 0 && strcmp(name, "..") != 0 &&
	       strcmp(name, "data") != 0 && !has_prefix(name, "data.");
}

/* A directory may be replaced only if it holds a recording and no more. */
static bool is_recording_directory(const char *path)
{
	char main_file[PATH_MAX + sizeof("/data")];
	struct dirent **entries;
	const int count = scandir(path, &entries, is_foreign, NULL);
	bool recording;
	int fd;

	if (count < 0)
		return false;
	for (int i = 0; i < count; i++)
		free(entries[i]);
	free(entries);
	snprintf(main_file, sizeof(main_file), "%s/data", path);
	fd = file_open_regular(main_file);
	recording = !count && file_has_perf_magic(fd);
	file_close(&fd);
	return recording;
}

/* rename(), also of a file over a recording's directory and the reverse. */
static int replace(const char *from, const char *to)
{
	struct stat status;
	int cause;

	if (!rename(from, to))
		return 0;
	cause = errno;
	if (is_recording_directory(to) ||
	    (cause == ENOTDIR && !stat(to, &status) &&
	     S_ISREG(status.st_mode))) {
		if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_EXCHANGE))
			return -1;
		remove_tree(from);
		return 0;
	}
	errno = cause;
	return -1;
}

static int move_into_place(struct outfile *out, bool keep_old,
			   struct diag *diag)
{
	const int fd = out->fd;
	char old[PATH_MAX];
	struct stat status;

	out->fd = -1;
	if (close(fd))
		return fail_errno(diag, out->name);
	if (keep_old && !stat(out->target, &status) &&
	    (S_ISREG(status.st_mode) || is_recording_directory(out->target))) {
		if (path_format(old, diag, "%s.old", out->target))
			return FAILURE;
		if (replace(out->target, old))
			return fail_errno(diag, old);
	}
	if (replace(out->temporary, out->target))
		return fail_errno(diag, out->name);
	return 0;
}

static int copy_to_stream(const struct outfile *out, struct diag *diag)
{
	const bool to_stdout = !strcmp(out->name, "-");
	const int fd = to_stdout ? STDOUT_FILENO :
				   open(out->name, O_WRONLY | O_CLOEXEC);
	int result;

	if (fd < 0)
		return fail_errno(diag, out->name);
	result = file_transfer(out->fd, fd,
			       to_stdout ? "standard output" : out->name, diag);
	if (!to_stdout)
		close(fd);
	return result;
}

int outfile_close(struct outfile *out, int result, bool keep_old,
		  struct diag *diag)
{
	if (!result)
		result = *out->temporary ?
				 move_into_place(out, keep_old, diag) :
				 copy_to_stream(out, diag);
	file_close(&out->fd);
	if (result)
		remove_tree(out->temporary);
	return result;
}

int outfile_copy(const char *path, int fd, bool keep_old, struct diag *diag)
{
	struct outfile out;

	if (outfile_open(&out, path, diag))
		return FAILURE;
	return outfile_close(&out, file_transfer(fd, out.fd, path, diag),
			     keep_old, diag);
}

int outfile_save(const char *path, struct sink *bytes, struct diag *diag)
{
	struct outfile out;

	if (sink_flush(bytes, diag) || outfile_open(&out, path, diag))
		return FAILURE;
	return outfile_close(
		&out, file_write(out.fd, path, bytes->data, bytes->len, diag),
		false, diag);
}
