/* From any source, through the edits that are asked for, to a perf.data file. */
#ifndef PERFSYNTH_PIPELINE_PIPELINE_H
#define PERFSYNTH_PIPELINE_PIPELINE_H

#include "downgrade/releases.h"
#include "keep/conditions.h"
#include "pipeline/source.h"

struct pipeline {
	const struct source *source;
	struct encoding choice;
	/* Drop non-zero fields that the chosen encoding has no place for. */
	bool force;
	/* Write a directory's records as one file. */
	bool flatten;
	/* The edits are made in this order. */
	bool repair;
	struct conditions keep;
	/* NULL for no release in particular. */
	const struct release *for_perf;
	bool scrub;
	/* With @keep: step over what is malformed, as verify does. */
	bool takes_faults;
	/* The side files go below this directory, unless it is NULL. */
	const char *symfs;
};

bool pipeline_has_edits(const struct pipeline *pipeline);

/* These return MALFORMED if a recording is, and is not repaired. */

/* Writes to @to, which is empty and seekable. */
int pipeline_write(const struct pipeline *pipeline,
		   const struct destination *to, struct diag *diag);
/* Writes @path whole or not at all; with @keep_old, PATH.old is what was there.
 */
int pipeline_save(const struct pipeline *pipeline, const char *path,
		  bool keep_old, struct diag *diag);
/*
 * Gives the result as a recording, for the caller to close whatever is
 * returned. One that nothing changes is given as it is, even if malformed.
 */
int pipeline_open(const struct pipeline *pipeline, struct recording *result,
		  struct diag *diag);

#endif
