/* What a case's scenario says of its stacks, beyond the folded profile. */
#ifndef PERFSYNTH_READERS_STORY_H
#define PERFSYNTH_READERS_STORY_H

#include "cases/subject.h"
#include "world/profile.h"

/* Replaces @profile with that of the side files that were written last. */
int story_profile(const struct subject *subject, struct profile *profile,
		  struct diag *diag);

#endif
