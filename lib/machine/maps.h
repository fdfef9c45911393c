/*
 * Address spaces as balanced trees that share nodes, so that a lookup or a new
 * mapping takes logarithmic time, and a fork constant time.
 */
#ifndef PERFSYNTH_MACHINE_MAPS_H
#define PERFSYNTH_MACHINE_MAPS_H

#include "base/arena.h"
#include "base/diag.h"

struct dso;
struct map_node;
struct origin;

struct map {
	uint64_t start;
	uint64_t end;
	uint64_t pgoff;
	/* The tree only carries this, for a machine or for a history. */
	union {
		struct dso *dso;
		struct origin *origin;
	};
};

/* Owns the nodes of all trees. All zeros is empty; so is a NULL tree. */
struct map_pool {
	struct arena arena;
	struct map_node *spare;
	size_t nr_spare;
	size_t nr_nodes;
	/* The nodes that were ever made or copied: a measure of work. */
	uint64_t nr_taken;
};

/* What the new map covers of older ones is cut away. */
int maps_insert(struct map_pool *pool, struct map_node **tree,
		const struct map *map, struct diag *diag);
/* Returns the map that holds @address, or NULL. */
const struct map *maps_find(const struct map_node *tree, uint64_t address);
/* Returns @tree for a second owner. A change by one does not reach the other. */
struct map_node *maps_share(struct map_node *tree);
/* Gives up one owner's share of a tree. */
void maps_drop(struct map_pool *pool, struct map_node *tree);

#endif
