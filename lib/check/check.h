/* verify --check: everything that is wrong or odd in a file, and no records. */
#ifndef PERFSYNTH_CHECK_CHECK_H
#define PERFSYNTH_CHECK_CHECK_H

#include "decode/recording.h"

struct check_options {
	bool all_timed;
	/* Show the bytes around each finding. */
	bool verbose;
};

/* Findings go to @out; diag->faults and diag->warnings count them. */
int check_path(const char *path, const struct check_options *options,
	       struct sink *out, struct diag *diag);
/* Findings go to the reader's listener. */
int check_reader(struct reader *reader);

struct annotation {
	uint64_t offset;
	/* The fields near @offset, a line each. */
	struct sink text;
};

int annotate(const struct recording *recording, struct annotation *annotations,
	     size_t count, struct diag *diag);

#endif
