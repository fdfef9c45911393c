/* The profile that a story states, to hold a reader's against. */
#ifndef PERFSYNTH_WORLD_PROFILE_H
#define PERFSYNTH_WORLD_PROFILE_H

#include "base/names.h"
#include "base/sink.h"

struct profile_line {
	const char *stack;
	uint64_t weight;
	uint64_t samples;
};

/* All zeros is empty. */
struct profile {
	struct arena arena;
	struct names stacks;
	struct profile_line *lines;
	size_t count;
	/* The names of the frames that are in the kernel, and that are inlined.
	 */
	struct names kernel, inlined;
	/* A sample has stated no stack, so the whole is not known. */
	bool is_partial;
};

/* A stack is spelt as its thread's name, and then its frames. */
void profile_add_name(struct sink *stack, const char *name);
void profile_add_frame(struct sink *stack, const char *name);
int profile_add(struct profile *profile, struct sink *stack, uint64_t weight,
		struct diag *diag);
/* Adds the last frame of @stack to one of the profile's sets of names. */
int profile_mark_frame(struct profile *profile, struct names *set,
		       struct sink *stack, struct diag *diag);
/* Makes the number of its samples the weight of each stack. */
void profile_weigh_by_samples(struct profile *profile);
/* As verify --format folded prints one. It must be the last thing done. */
void profile_print(struct profile *profile, struct sink *out);
void profile_release(struct profile *profile);

#endif
