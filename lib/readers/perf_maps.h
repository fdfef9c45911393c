/* Lending /tmp/perf-PID.map to readers, which look for a JIT's names there. */
#ifndef PERFSYNTH_READERS_PERF_MAPS_H
#define PERFSYNTH_READERS_PERF_MAPS_H

#include "cases/subject.h"

#define MOST_PERF_MAPS 64

/* The files that we have made. All zeros is none. */
struct perf_maps {
	struct {
		uint32_t pid;
		int fd;
	} files[MOST_PERF_MAPS];
	size_t count;
};

/*
 * If the case has a JIT, moves it to pids that have neither a process nor a
 * file, and makes those files. Call perf_maps_remove() whatever this returns.
 */
int perf_maps_reserve(struct perf_maps *maps, struct subject *subject,
		      struct diag *diag);
/* Gives the files the contents of their namesakes below @symfs. */
int perf_maps_fill(const struct perf_maps *maps, const char *symfs,
		   struct diag *diag);
void perf_maps_remove(struct perf_maps *maps);

#endif
