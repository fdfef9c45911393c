/* What the reader makes of a file, as a scenario. Private to describe/. */
#ifndef PERFSYNTH_DESCRIBE_DRAFT_H
#define PERFSYNTH_DESCRIBE_DRAFT_H

#include "decode/recording.h"

#define ALL_BLOCKS UINT64_MAX

struct draft_options {
	/* The name of the file's first fault; "" if it has none. */
	const char *finding;
	/* Later compressed blocks are only bytes, without their records. */
	uint64_t nr_open_blocks;
};

/* These write the YAML to @out, which is not flushed. */
int draft_scenario(const struct recording *recording,
		   const struct draft_options *options, struct sink *out,
		   struct diag *diag);
/* The last resort: every byte in hex, with "header: false". */
int draft_raw(const struct recording *recording, const char *finding,
	      struct sink *out, struct diag *diag);

#endif
