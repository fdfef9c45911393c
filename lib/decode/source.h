/* An input that can be read more than once, even if it is a stream. */
#ifndef PERFSYNTH_DECODE_SOURCE_H
#define PERFSYNTH_DECODE_SOURCE_H

#include "decode/reader.h"

struct source {
	const char *name;
	/* -1 for a directory, which is opened by its name. */
	int fd;
	struct read_options options;
};

int source_open(struct source *source, const char *path, struct diag *diag);
void source_close(struct source *source);
/* Call reader_close() whatever this returns. */
int source_read(const struct source *source, struct reader *reader,
		struct diag *diag);

/*
 * Reads the file quietly, and returns 1 if it is well-formed. @fault, which may
 * be NULL, gets the first fault.
 */
int is_well_formed(int fd, char fault[MESSAGE_BYTES], struct diag *diag);

#endif
