/* The walker that turns YAML into values. */
#ifndef PERFSYNTH_SCENARIO_FILL_H
#define PERFSYNTH_SCENARIO_FILL_H

#include "scenario/keys.h"
#include "scenario/presets.h"

struct world;

struct filler {
	struct arena *arena;
	struct diag *diag;
	struct presets presets;
	/* Values by key for the outermost scope, where it has none; or NULL. */
	const struct node *defaults;
	/* To resolve "main+0x10"; or NULL. */
	struct world *world;
	/* To resolve the names of registers; or NULL. */
	const struct arch *arch;
};

/* Fills every present field, from @keys or by default. */
int fill_scope(struct filler *filler, const struct scope *scope,
	       struct keys *keys);
/* Fills one field if @keys has it, and then returns 1. */
int fill_field(struct filler *filler, const struct scope *scope, size_t row,
	       struct keys *keys);
int fill_number(struct filler *filler, const struct field *field,
		const struct node *node, uint64_t *value);
/* Whether the value of a field that has parts gives names, and no number. */
bool states_parts(const struct node *node);
/* A list of names, or a number. @more is a second list of names, or NULL. */
int fill_flags(const struct flag *flags, const struct flag *more,
	       const struct node *node, uint64_t most, uint64_t *word,
	       struct diag *diag);
/* Applies keys that are named like a flag, such as "exec: true". */
int fill_flag_keys(const struct flag *flags, struct keys *keys, uint64_t *word,
		   struct diag *diag);
/* Leaves @value alone if @node is NULL. */
int fill_hex(struct filler *filler, const struct node *node,
	     struct value *value);

#endif
