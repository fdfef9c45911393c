/* A mapping that is being read: which keys were taken, and which are wrong. */
#ifndef PERFSYNTH_SCENARIO_KEYS_H
#define PERFSYNTH_SCENARIO_KEYS_H

#include "base/text.h"
#include "layout/field.h"
#include "layout/limits.h"
#include "yaml/limits.h"
#include "yaml/node.h"

struct keys {
	/* One of these is NULL: a bare value stands for the main field. */
	const struct node *map;
	const struct node *bare;
	bool bare_taken;
	/* A merge can add as many keys again. */
	bool taken[2 * LIMIT_YAML_KEYS];
};

/* @node may be NULL. */
void keys_init(struct keys *keys, const struct node *node);
const struct node *keys_take(struct keys *keys, const char *name);
/* Takes @prefix and @suffix as one key. */
const struct node *keys_take_joined(struct keys *keys, const char *prefix,
				    const char *suffix);
/* By the field's name, or the bare value if it is the main field. */
const struct node *keys_take_field(struct keys *keys,
				   const struct field *field);
/* The first entry that was not taken, or NULL. */
const struct node *keys_left(const struct keys *keys);

/*
 * Fails if anything was not taken, and names the nearest of @scope's fields, of
 * @flags and of @others, which ends with NULL.
 */
int keys_finish(const struct keys *keys, const struct scope *scope,
		const struct flag *flags, const char *const *others,
		struct diag *diag);

#endif
