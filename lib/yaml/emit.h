/* Nodes to YAML, through libyaml. */
#ifndef PERFSYNTH_YAML_EMIT_H
#define PERFSYNTH_YAML_EMIT_H

#include <yaml.h>

#include "yaml/node.h"

/* Writes one document. The first error sticks until emitter_close(). */
struct emitter {
	yaml_emitter_t yaml;
	struct sink *out;
	/* Of the nodes since the last list was started. */
	uint64_t nr_items;
	/* Whether libyaml may have text that is not in @out yet. */
	bool holds_text;
	bool failed;
};

/* The document is a mapping, and is left open. */
void emitter_open(struct emitter *emitter, struct sink *out);
int emitter_close(struct emitter *emitter, struct diag *diag);
/* The outer @block_levels get a line for each item; the rest is on one line. */
void emit_node(struct emitter *emitter, const struct node *node,
	       unsigned int block_levels);
void emit_list_start(struct emitter *emitter, const char *key);
/*
 * Starts an item of that list, whose one line the caller then writes to the
 * sink. False while libyaml still holds the list's start back.
 */
bool emit_own_item(struct emitter *emitter);
void emit_list_end(struct emitter *emitter);

#endif
