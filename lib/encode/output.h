/* Where a recording is written: a file, a stream or a directory. */
#ifndef PERFSYNTH_ENCODE_OUTPUT_H
#define PERFSYNTH_ENCODE_OUTPUT_H

#include "base/outfile.h"

struct destination {
	/* It is seekable, unless the encoding is a pipe. */
	int fd;
	const char *name;
	/* With this, FORM_PART records start new files; without, nothing. */
	struct outfile *directory;
};

/*
 * Opens @out and points @to at it. outfile_close() then replaces an earlier
 * recording of either form, but no directory that holds anything else.
 */
int output_open(struct outfile *out, const char *path, bool is_directory,
		struct destination *to, struct diag *diag);
/* Undoes all that was written, to start again. */
int destination_clear(const struct destination *to, struct diag *diag);

#endif
