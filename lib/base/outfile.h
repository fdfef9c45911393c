/* An output that appears whole or not at all. */
#ifndef PERFSYNTH_BASE_OUTFILE_H
#define PERFSYNTH_BASE_OUTFILE_H

#include "base/file.h"

struct outfile {
	/* Seekable and empty, whatever the destination is. */
	int fd;
	const char *name;
	/* Where it goes by rename; empty if it is copied to a stream. */
	char target[PATH_MAX];
	char temporary[PATH_MAX];
	bool directory;
};

/* @path may be "-", a device or a FIFO. */
int outfile_open(struct outfile *out, const char *path, struct diag *diag);
/* A directory whose main file, "data", is out->fd. */
int outfile_open_directory(struct outfile *out, const char *path,
			   struct diag *diag);
/* Returns a descriptor for one more file in the directory. */
int outfile_add(struct outfile *out, const char *name, struct diag *diag);

/* Empties a directory's main file and removes the others, to start again. */
int outfile_clear(struct outfile *out, struct diag *diag);

/*
 * Puts the output in place if @result is 0, and drops it otherwise. What
 * was there before becomes NAME.old if @keep_old. Returns the final result.
 */
int outfile_close(struct outfile *out, int result, bool keep_old,
		  struct diag *diag);

/* Saves the whole of the seekable @fd. */
int outfile_copy(const char *path, int fd, bool keep_old, struct diag *diag);
/* Saves a sink in memory, unless it has had an error. */
int outfile_save(const char *path, struct sink *bytes, struct diag *diag);

#endif
