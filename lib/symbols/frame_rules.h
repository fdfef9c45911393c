/* How to get from a frame to its caller's, by .eh_frame or .debug_frame. */
#ifndef PERFSYNTH_SYMBOLS_FRAME_RULES_H
#define PERFSYNTH_SYMBOLS_FRAME_RULES_H

#include "layout/arch.h"
#include "symbols/expression.h"
#include "symbols/object.h"

/* libdw keeps longer expressions for as long as their file is open. */
#define SHORT_EXPRESSION 3

struct register_rule {
	size_t number;
	const Dwarf_Op *ops;
	size_t count;
	Dwarf_Op copy[SHORT_EXPRESSION];
};

struct frame_rules {
	/* The kernel made the frame, so its caller did not stop at a call. */
	bool is_signal;
	/* The frame says that it has no caller. */
	bool is_outermost;
	/* The return address is still in its register. */
	bool is_leaf;
	size_t return_register;
	struct register_rule cfa;
	/* Only the registers that the frame has changed have a rule. */
	size_t count;
	struct register_rule registers[];
};

/*
 * Finds the rules at an address of the object's own. *@rules is for the caller
 * to free(), or NULL if there are none.
 */
int frame_rules_find(struct object *object, const struct search *search,
		     const struct arch *arch, uint64_t address,
		     struct frame_rules **rules);
/* Makes @state the caller's, and gives its @pc; false if that cannot be done. */
bool frame_rules_step(const struct frame_rules *rules, const struct arch *arch,
		      struct frame_state *state, uint64_t *pc);

#endif
