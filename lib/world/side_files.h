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

/* The contents of the side files that are no ELF. */
void put_symbols(const struct world *world, const struct binary *binary,
		 struct sink *out);
void put_kallsyms(const struct world *world, struct sink *out);
void put_module_list(const struct world *world, struct sink *out);
void put_perf_map(const struct load *load, struct sink *out);
void put_jitdump(const struct load *load, struct sink *out);

#endif
