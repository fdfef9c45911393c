/* The story of a world's tasks: what they are called, and what they have
 * loaded. */
#ifndef PERFSYNTH_WORLD_PROCESSES_H
#define PERFSYNTH_WORLD_PROCESSES_H

#include "model/record.h"
#include "world/world.h"

/* A binary in a process's memory. */
struct load {
	const struct binary *binary;
	/* Added to an address of linking, it gives the one at run time. */
	uint64_t bias;
	uint32_t pid;
	uint64_t time;
	/* Which exec it came after. */
	uint32_t exec;
	/* What the process, or an ancestor of it, had loaded before. */
	struct load *earlier;
	const struct load *earlier_jit;
};

/* Follows FORK and COMM records, and ignores the others. */
int world_follow(struct world *world, const struct record *record,
		 struct diag *diag);
/* Takes @load's binary, bias, pid and time. */
int world_load(struct world *world, const struct load *load, struct diag *diag);
/* Where a loader would put the binary. */
uint64_t world_choose_bias(const struct world *world,
			   const struct binary *binary, uint32_t pid);
/* NULL if the process has no such load; without @even_stale, none since its
 * exec. */
const struct load *world_find_load(struct world *world,
				   const struct binary *binary, uint32_t pid,
				   bool even_stale);
/* Appends the name that a profile gives the thread. */
void world_thread_name(const struct world *world, uint32_t tid,
		       struct sink *out);

#endif
