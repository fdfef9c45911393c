/* The code that a workload with stacks runs. Private to random/. */
#ifndef PERFSYNTH_RANDOM_PROGRAMS_H
#define PERFSYNTH_RANDOM_PROGRAMS_H

#include "random/system.h"
#include "world/stack.h"

/* It must not move. All zeros may be released. */
struct programs {
	const struct workload *workload;
	struct world world;
	/* Every process has each at the same place: programs, libraries,
	 * kernel. */
	struct load *loads;
	struct call_stack stack;
};

int programs_make(struct programs *programs, const struct workload *workload,
		  const struct encoding *encoding, struct diag *diag);
void programs_release(struct programs *programs);
size_t programs_depth(const struct programs *programs);

/* Fills in a mapping of the kernel, or of one of a process's binaries. */
void programs_fill_mapping(const struct programs *programs,
			   const struct happening *happening,
			   const struct record *record);
/* Makes programs->stack a path down the program's tree of calls. */
void programs_draw_stack(struct programs *programs, uint32_t program,
			 struct rng *dice);
/* Adds that stack to the world's profile. */
int programs_count_stack(struct programs *programs, uint32_t program,
			 uint64_t weight, struct diag *diag);

#endif
