/* --diff: the records and fields in which two recordings differ. */
#ifndef PERFSYNTH_DIFF_DIFF_H
#define PERFSYNTH_DIFF_DIFF_H

#include "base/sink.h"

struct diff_options {
	/* Each is a file or a directory. One of them may be "-". */
	const char *paths[2];
	/* What the heading calls each. */
	const char *labels[2];
	/* As in struct read_options, for both. */
	bool all_timed;
};

/*
 * Returns 1 if the two differ, or 0 with nothing printed. What is malformed is
 * reported, and compared as bytes. The output is not flushed.
 */
int diff_paths(const struct diff_options *options, struct sink *out,
	       struct diag *diag);

#endif
