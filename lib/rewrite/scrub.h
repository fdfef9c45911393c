/* Removing from a file what identifies a machine or its user. */
#ifndef PERFSYNTH_REWRITE_SCRUB_H
#define PERFSYNTH_REWRITE_SCRUB_H

#include "rewrite/rewrite.h"

/* Does @rewrite, which must have no edit of its own, and scrubs on the way. */
int scrub_to(const struct rewrite *rewrite, const struct destination *to,
	     struct diag *diag);

#endif
