/* An output that appears whole or not at all, and replaces no input. */
#ifndef PERFSYNTH_BASE_OUTFILE_H
#define PERFSYNTH_BASE_OUTFILE_H

#include "base/file.h"

struct outfile {
	/* It is seekable and empty, whatever the destination is. */
	int fd;
	const char *name;

	/* The caller may set these two after opening. */
	/* What is in the way becomes NAME.old. */
	bool keep_old;
	/*
	 * Says whether a file in a directory that is in the way is an earlier
	 * output. Without this function, no directory is replaced.
	 */
	bool (*is_earlier_output)(const struct outfile *out, const char *path);

	/* A stream gets a copy of @fd at the end. */
	bool is_stream;
	/* The stream, if the process was started with it open; or -1. */
	int inherited;
	/* Anything else is written as @temporary and renamed to @target. */
	char target[PATH_MAX];
	char temporary[PATH_MAX];
};

/* @path may be "-", a descriptor such as /dev/stdout, a device or a FIFO. */
int outfile_open(struct outfile *out, const char *path, struct diag *diag);
/* Makes an empty directory, and leaves out->fd to the caller. */
int outfile_open_directory(struct outfile *out, const char *path,
			   struct diag *diag);
/* Returns a descriptor for a new file in the directory. */
int outfile_add(struct outfile *out, const char *name, struct diag *diag);
/*
 * Puts the output in place if @result is 0, and drops it otherwise. Returns the
 * final result.
 */
int outfile_close(struct outfile *out, int result, struct diag *diag);

/* Whether what is written to @path cannot be taken back. */
bool outfile_is_stream(const char *path);
/* Fails now if writing @path later would replace what has been read so far. */
int outfile_check(const char *path, struct diag *diag);
/* Saves the whole of the seekable @fd. */
int outfile_copy(const char *path, int fd, struct diag *diag);
/* Saves a sink in memory, unless it has had an error. */
int outfile_save(const char *path, struct sink *bytes, struct diag *diag);

#endif
