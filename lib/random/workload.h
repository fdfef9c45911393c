/* A made-up but plausible recording of any size. */
#ifndef PERFSYNTH_RANDOM_WORKLOAD_H
#define PERFSYNTH_RANDOM_WORKLOAD_H

#include "encode/writer.h"

#define USUAL_ROUND 8000

enum activity {
	ACTIVITY_SAMPLE,
	/* One thread exits, and another is forked in its place. */
	ACTIVITY_FORK,
	ACTIVITY_MMAP,
	ACTIVITY_LOST,
	ACTIVITY_READ,
	ACTIVITIES,
};

struct workload {
	uint64_t records;
	uint64_t seed;
	uint64_t cpus;
	uint64_t threads;
	uint64_t events;
	/* For each program that starts. */
	uint64_t maps;
	/* The most frames in a callchain; 0 for no callchains. */
	uint64_t depth;
	/* Records between two FINISHED_ROUND; 0 for a file without them. */
	uint64_t round;
	uint64_t weights[ACTIVITIES];
	/* Samples are in the functions of binaries, not at just any address. */
	bool has_stacks;
	bool show_progress;
};

struct workload workload_default(void);
/* "sample=9000,lost=10": what is not named keeps its weight. */
int workload_set_mix(struct workload *workload, const char *mix,
		     struct diag *diag);
int workload_write(const struct workload *workload,
		   const struct encoding *encoding,
		   const struct destination *to, struct diag *diag);

/* For one with stacks: its binaries and its profile, below @root. */
int workload_write_side_files(const struct workload *workload,
			      const struct encoding *encoding, const char *root,
			      struct diag *diag);

#endif
