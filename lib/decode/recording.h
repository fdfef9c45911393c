/* A perf.data file that can be read more than once, even from a stream. */
#ifndef PERFSYNTH_DECODE_RECORDING_H
#define PERFSYNTH_DECODE_RECORDING_H

#include "decode/reader.h"

struct recording {
	const char *name;
	/* -1 for a directory, which is opened by its name. */
	int fd;
	struct read_options options;
};

int recording_open(struct recording *recording, const char *path,
		   struct diag *diag);
void recording_close(struct recording *recording);
/* Call reader_close() whatever this returns. */
int recording_read(const struct recording *recording, struct reader *reader,
		   struct diag *diag);

/*
 * Reads the file quietly, and returns 1 if it is well-formed. @fault, which may
 * be NULL, gets the first fault.
 */
int is_well_formed(int fd, char fault[MESSAGE_BYTES], struct diag *diag);

#endif
