/* Functions in a scenario: declaring them, and finding them by name. */
#ifndef PERFSYNTH_SCENARIO_FUNCTIONS_H
#define PERFSYNTH_SCENARIO_FUNCTIONS_H

#include "world/processes.h"
#include "yaml/node.h"

#define MOST_TEXT_BYTES (64 * MIB)

/*
 * Adds those that a "symbols" list declares. *@next is where the first goes,
 * and then where the last one ends.
 */
int declare_functions(struct world *world, struct binary *binary,
		      const struct node *list, uint64_t *next,
		      struct diag *diag);

/* A function's name, and how far into it. */
struct function_ref {
	const char *name;
	bool has_offset;
	uint64_t offset;
};

/* Splits "name+offset" at its last '+'. False when memory runs out. */
bool split_offset(const char *text, struct arena *arena,
		  struct function_ref *ref);
/* As split_offset(), unless all of the text names a function. Fails if none has
 * the name. */
const struct definition *
find_function(const struct world *world, const struct node *node,
	      struct arena *arena, struct function_ref *ref, struct diag *diag);
/* Returns 1 with the address of "symbol+offset" in a process, or 0 if that is
 * not one. */
int address_of_symbol(struct world *world, const struct node *node,
		      uint32_t pid, struct arena *arena, uint64_t *address,
		      struct diag *diag);

#endif
