/* The files that a reader needs beside a recording. */
#ifndef PERFSYNTH_WORLD_SIDE_FILES_H
#define PERFSYNTH_WORLD_SIDE_FILES_H

#include "world/processes.h"

/* These are below the root. */
#define PROFILE_PATH "/profile.folded"
#define PERF_MAP_FORMAT "/tmp/perf-%" PRIu32 ".map"
#define JITDUMP_FORMAT "%s/jit-%" PRIu32 ".dump"

/*
 * Writes every binary and the profile below @root, and nowhere else. The
 * world's story must have been told to its end.
 */
int write_side_files(struct world *world, const char *root, struct diag *diag);

#endif
