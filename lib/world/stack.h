/* A stack of functions, and the fields of a sample that carry it. */
#ifndef PERFSYNTH_WORLD_STACK_H
#define PERFSYNTH_WORLD_STACK_H

#include "world/processes.h"

#define LBR_ENTRIES 32
/* Its DWARF stack still fits a record. */
#define MOST_FRAMES 1000

struct call_frame {
	/* Where the sample was taken, or where a call returns to. */
	uint64_t address;
	bool in_kernel;
	/* These are NULL for an address in no known function. */
	const struct load *load;
	const struct function *symbol;
};

struct call_stack {
	/* The outermost is first, and the kernel's are last. */
	struct call_frame *frames;
	size_t count;
	/* Unless it is 0, a later record with this cookie has the user's
	 * frames. */
	uint64_t cookie;
};

/* In @symbol's own code, or in that of @inlined if it is not NULL. */
struct call_frame frame_in(const struct load *load,
			   const struct function *symbol,
			   const struct function *inlined);
uint64_t frame_function_start(const struct call_frame *frame);
size_t stack_user_frames(const struct call_stack *stack);

/* Fails if the architecture does not have the call graph. */
int stack_check_world(const struct world *world, struct diag *diag);
/* Makes an attr sample what stacks of up to @depth frames need. */
void stack_prepare_attr(const struct world *world, size_t depth,
			struct value attr[ATTR_ROWS]);
/* Sets the cpumode, the ip, and the fields that the call graph uses. */
int stack_fill_sample(const struct world *world, const struct call_stack *stack,
		      struct record *sample, struct arena *arena,
		      struct diag *diag);

#endif
