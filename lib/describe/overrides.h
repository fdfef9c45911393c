/* The overrides that turn one file into another. Private to describe/. */
#ifndef PERFSYNTH_DESCRIBE_OVERRIDES_H
#define PERFSYNTH_DESCRIBE_OVERRIDES_H

#include "base/file.h"

/* Files that differ in more bytes are not the same but for some damage. */
#define MOST_DIFFERENCES 4096
#define TOO_DIFFERENT UINT64_MAX

/*
 * Writes the "overrides" key that makes @wanted of @made, unless they are
 * equal. *@cost is about how many bytes it changes, or TOO_DIFFERENT.
 */
int describe_overrides(int made, int wanted, struct sink *out, uint64_t *cost,
		       struct diag *diag);
/* Returns 1 if the two have the same bytes. */
int files_equal(int made, int wanted, struct diag *diag);

#endif
