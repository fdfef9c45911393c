/* What --keep leaves of a recording, in a temporary file for verify to read. */
#ifndef PERFSYNTH_PIPELINE_EXCERPT_H
#define PERFSYNTH_PIPELINE_EXCERPT_H

#include "base/file.h"
#include "keep/conditions.h"

/* All zeros is none. */
struct excerpt {
	char directory[PATH_MAX];
	char path[PATH_MAX];
};

/*
 * Reads @path, which may be "-", and reports its findings. Returns MALFORMED
 * only if no record can be read. Call excerpt_remove() whatever this returns.
 */
int excerpt_make(struct excerpt *excerpt, const char *path, bool all_timed,
		 const struct conditions *conditions, struct diag *diag);
void excerpt_remove(struct excerpt *excerpt);

#endif
