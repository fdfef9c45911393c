#include "base/outfile.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/inputs.h"
#include "base/text.h"

#define NEW_FILE (O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC)
/* This is as many as Linux follows. */
#define MOST_LINKS 40

/* The number of the descriptor that a path such as /dev/fd/1 names, or -1. */
static int named_descriptor(const char *path)
{
	char parent[PATH_MAX + 1];
	uint64_t number;

	snprintf(parent, sizeof(parent), "%.*s.", folder_length(path), path);
	if (!parse_unsigned(basename(path), &number) || number > INT_MAX ||
	    !same_file(parent, "/proc/self/fd"))
		return -1;
	return (int)number;
}

/* Unlike realpath(), this follows a dangling link and stops at a descriptor. */
static int follow_links(struct outfile *out, struct diag *diag)
{
	for (int links = 0; links <= MOST_LINKS; links++) {
		char link[PATH_MAX] = "", next[PATH_MAX];

		out->inherited = named_descriptor(out->target);
		if (out->inherited >= 0 ||
		    readlink(out->target, link, sizeof(link) - 1) < 0)
			return 0;
		if (path_format(next, diag, "%.*s%s",
				*link == '/' ? 0 : folder_length(out->target),
				out->target, link))
			return FAILURE;
		memcpy(out->target, next, sizeof(next));
	}
	errno = ELOOP;
	return fail_errno(diag, out->name);
}

/* Finds out where the bytes for @path go. */
static int locate(struct outfile *out, const char *path, struct diag *diag)
{
	struct stat status;

	*out = (struct outfile){ .fd = -1, .name = path, .inherited = -1 };
	if (!strcmp(path, "-")) {
		out->name = "standard output";
		out->inherited = STDOUT_FILENO;
	} else if (path_format(out->target, diag, "%s", path) ||
		   follow_links(out, diag)) {
		return FAILURE;
	}
	out->is_stream = out->inherited >= 0;
	if (out->is_stream || stat(path, &status))
		return 0;
	out->is_stream = !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
	/* A directory may have been named as "dir/" or "dir/.". */
	if (S_ISDIR(status.st_mode) && !realpath(path, out->target))
		return fail_errno(diag, path);
	return 0;
}

static int protect_inherited(const struct outfile *out, struct diag *diag)
{
	struct stat status;

	/* What we opened ourselves has FD_CLOEXEC, and is not the user's. */
	if (fcntl(out->inherited, F_GETFD) || fstat(out->inherited, &status)) {
		errno = EBADF;
		return fail_errno(diag, out->name);
	}
	return inputs_protect(diag, &status, out->name);
}

static int protect_entry(const struct outfile *out, const char *directory,
			 const char *name, struct diag *diag)
{
	char path[PATH_MAX];
	struct stat status;

	if (path_format(path, diag, "%s/%s", directory, name))
		return FAILURE;
	if (lstat(path, &status))
		return fail_errno(diag, path);
	if (inputs_protect(diag, &status, out->name))
		return FAILURE;
	if (S_ISREG(status.st_mode) && out->is_earlier_output(out, path))
		return 0;
	return fail(
		diag,
		"%s holds %s, which is no earlier output; nothing is replaced",
		directory, name);
}

static int protect_entries(const struct outfile *out, const char *path,
			   struct diag *diag)
{
	DIR *directory = opendir(path);
	const struct dirent *entry;
	int result = 0;

	if (!directory)
		return fail_errno(diag, path);
	while (!result && (entry = readdir(directory))) {
		if (strcmp(entry->d_name, ".") != 0 &&
		    strcmp(entry->d_name, "..") != 0)
			result = protect_entry(out, path, entry->d_name, diag);
	}
	closedir(directory);
	return result;
}

/* Fails unless whatever is at @path may make way for the output. */
static int protect(const struct outfile *out, const char *path,
		   struct diag *diag)
{
	struct stat status;

	if (lstat(path, &status))
		return 0;
	if (!S_ISDIR(status.st_mode))
		return inputs_protect(diag, &status, out->name);
	if (out->is_earlier_output)
		return protect_entries(out, path, diag);
	errno = EISDIR;
	return fail_errno(diag, out->name);
}

/* A directory can only be judged at the end, when the output is known. */
static int protect_early(const struct outfile *out, struct diag *diag)
{
	struct stat status;

	if (out->inherited >= 0)
		return protect_inherited(out, diag);
	if (stat(out->target, &status))
		return 0;
	if (access(out->target, W_OK))
		return fail_errno(diag, out->name);
	return inputs_protect(diag, &status, out->name);
}

/* mkstemp() would ignore the umask. */
static int create_temporary(struct outfile *out, bool is_directory,
			    struct diag *diag)
{
	for (unsigned int attempt = 0;; attempt++) {
		char path[PATH_MAX];
		int made;

		if (path_format(path, diag, "%.*s.perfsynth-%d-%u",
				folder_length(out->target), out->target,
				getpid(), attempt))
			return FAILURE;
		if (is_directory)
			made = mkdir(path, 0777);
		else
			made = out->fd = open(path, NEW_FILE, 0666);
		if (made >= 0) {
			memcpy(out->temporary, path, sizeof(path));
			return 0;
		}
		if (errno != EEXIST)
			return fail_errno(diag, out->name);
	}
}

int outfile_open(struct outfile *out, const char *path, struct diag *diag)
{
	struct stat status;

	if (locate(out, path, diag) || protect_early(out, diag))
		return FAILURE;
	if (out->is_stream) {
		out->fd = scratch_file(diag);
		return out->fd < 0 ? FAILURE : 0;
	}
	if (create_temporary(out, false, diag))
		return FAILURE;
	if (!stat(out->target, &status) && S_ISREG(status.st_mode))
		fchmod(out->fd, status.st_mode & 0777);
	return 0;
}

int outfile_open_directory(struct outfile *out, const char *path,
			   struct diag *diag)
{
	if (locate(out, path, diag) || protect_early(out, diag))
		return FAILURE;
	if (out->is_stream) {
		errno = ENOTDIR;
		return fail_errno(diag, out->name);
	}
	return create_temporary(out, true, diag);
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

/* As rename(), but also over a directory, and of one over a file. */
static int replace(const char *from, const char *to, struct diag *diag)
{
	if (!rename(from, to))
		return 0;
	if ((errno != EISDIR && errno != ENOTDIR && errno != ENOTEMPTY &&
	     errno != EEXIST) ||
	    renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_EXCHANGE))
		return fail_errno(diag, to);
	remove_tree(from);
	return 0;
}

static int move_aside(const struct outfile *out, struct diag *diag)
{
	char old[PATH_MAX];

	if (!out->keep_old || access(out->target, F_OK))
		return 0;
	if (path_format(old, diag, "%s.old", out->target) ||
	    protect(out, old, diag))
		return FAILURE;
	return replace(out->target, old, diag);
}

static int move_into_place(struct outfile *out, struct diag *diag)
{
	const int fd = out->fd;

	out->fd = -1;
	if (close(fd))
		return fail_errno(diag, out->name);
	/* The run may have read more since the output was opened. */
	if (protect(out, out->target, diag) || move_aside(out, diag))
		return FAILURE;
	return replace(out->temporary, out->target, diag);
}

static int copy_to_stream(const struct outfile *out, struct diag *diag)
{
	int fd, result;

	if (out->inherited >= 0)
		return file_transfer(out->fd, out->inherited, out->name, diag);
	fd = open(out->name, O_WRONLY | O_CLOEXEC);
	if (fd < 0)
		return fail_errno(diag, out->name);
	result = file_transfer(out->fd, fd, out->name, diag);
	close(fd);
	return result;
}

int outfile_close(struct outfile *out, int result, struct diag *diag)
{
	if (!result && out->is_stream)
		result = copy_to_stream(out, diag);
	else if (!result)
		result = move_into_place(out, diag);
	file_close(&out->fd);
	if (result)
		remove_tree(out->temporary);
	return result;
}

bool outfile_is_stream(const char *path)
{
	struct diag ignored = { 0 };
	struct outfile out;

	return !locate(&out, path, &ignored) && out.is_stream;
}

int outfile_check(const char *path, struct diag *diag)
{
	struct outfile out;

	if (locate(&out, path, diag))
		return FAILURE;
	return protect_early(&out, diag);
}

int outfile_copy(const char *path, int fd, struct diag *diag)
{
	struct outfile out;

	if (outfile_open(&out, path, diag))
		return FAILURE;
	return outfile_close(&out, file_transfer(fd, out.fd, path, diag), diag);
}

int outfile_save(const char *path, struct sink *bytes, struct diag *diag)
{
	struct outfile out;

	if (sink_flush(bytes, diag) || outfile_open(&out, path, diag))
		return FAILURE;
	return outfile_close(
		&out, file_write(out.fd, path, bytes->data, bytes->len, diag),
		diag);
}
