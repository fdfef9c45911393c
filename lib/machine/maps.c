#include "machine/maps.h"

#include "layout/limits.h"

/* More than three changes to the tallest tree can copy. */
#define SPARE_NODES 512

struct map_node {
	struct map map;
	struct map_node *child[2];
	uint32_t users;
	int32_t height;
};

static void give_back(struct map_pool *pool, struct map_node *node)
{
	node->child[0] = pool->spare;
	pool->spare = node;
	pool->nr_spare++;
}

/* Allocating ahead means that no change can fail half way. */
static int stock_up(struct map_pool *pool, struct diag *diag)
{
	struct map_node *nodes;

	if (pool->nr_spare >= SPARE_NODES)
		return 0;
	if (pool->nr_nodes >= LIMIT_MAPS)
		return fail(diag,
			    "more than %d live mappings, which is the limit",
			    LIMIT_MAPS);
	nodes = arena_alloc(&pool->arena, SPARE_NODES, sizeof(*nodes));
	if (!nodes)
		return fail_memory(diag);
	pool->nr_nodes += SPARE_NODES;
	for (size_t i = 0; i < SPARE_NODES; i++)
		give_back(pool, &nodes[i]);
	return 0;
}

static struct map_node *take(struct map_pool *pool,
			     const struct map_node *contents)
{
	struct map_node *node = pool->spare;

	pool->spare = node->child[0];
	pool->nr_spare--;
	*node = *contents;
	node->users = 1;
	return node;
}

struct map_node *maps_share(struct map_node *tree)
{
	if (tree)
		tree->users++;
	return tree;
}

void maps_drop(struct map_pool *pool, struct map_node *tree)
{
	if (!tree || --tree->users)
		return;
	maps_drop(pool, tree->child[0]);
	maps_drop(pool, tree->child[1]);
	give_back(pool, tree);
}

/* The node itself if no other tree has it, or else a copy. */
static struct map_node *own(struct map_pool *pool, struct map_node *node)
{
	if (node->users == 1)
		return node;
	node->users--;
	maps_share(node->child[0]);
	maps_share(node->child[1]);
	return take(pool, node);
}

static int32_t height(const struct map_node *node)
{
	return node ? node->height : 0;
}

static struct map_node *measure(struct map_node *node)
{
	const int32_t left = height(node->child[0]),
		      right = height(node->child[1]);

	node->height = 1 + (left > right ? left : right);
	return node;
}

/* Lifts the child on @side above @node, which must be owned. */
static struct map_node *rotate(struct map_pool *pool, struct map_node *node,
			       bool side)
{
	struct map_node *lifted = own(pool, node->child[side]);

	node->child[side] = lifted->child[!side];
	lifted->child[!side] = measure(node);
	return measure(lifted);
}

static struct map_node *balance(struct map_pool *pool, struct map_node *node)
{
	const bool side = height(node->child[1]) > height(node->child[0]);
	struct map_node *tall = node->child[side];

	if (!tall || tall->height <= height(node->child[!side]) + 1)
		return measure(node);
	if (height(tall->child[!side]) > height(tall->child[side]))
		node->child[side] = rotate(pool, own(pool, tall), !side);
	return rotate(pool, node, side);
}

static struct map_node *add(struct map_pool *pool, struct map_node *node,
			    const struct map *map)
{
	bool side;

	if (!node)
		return take(pool, &(struct map_node){ *map, .height = 1 });
	node = own(pool, node);
	side = map->start > node->map.start;
	node->child[side] = add(pool, node->child[side], map);
	return balance(pool, node);
}

static struct map_node *erase(struct map_pool *pool, struct map_node *node,
			      uint64_t start)
{
	bool side = start > node->map.start;

	node = own(pool, node);
	if (start == node->map.start && (!node->child[0] || !node->child[1])) {
		struct map_node *only = node->child[!node->child[0]];

		give_back(pool, node);
		return only;
	}
	if (start == node->map.start) {
		const struct map_node *next = node->child[1];

		while (next->child[0])
			next = next->child[0];
		node->map = next->map;
		start = next->map.start;
		side = true;
	}
	node->child[side] = erase(pool, node->child[side], start);
	return balance(pool, node);
}

static const struct map *overlapping(const struct map_node *node,
				     uint64_t first, uint64_t last)
{
	while (node && (last < node->map.start || first >= node->map.end))
		node = node->child[first >= node->map.end];
	return node ? &node->map : NULL;
}

const struct map *maps_find(const struct map_node *tree, uint64_t address)
{
	return overlapping(tree, address, address);
}

int maps_insert(struct map_pool *pool, struct map_node **tree,
		const struct map *map, struct diag *diag)
{
	const struct map *found;

	if (map->end <= map->start)
		return 0;
	while (!stock_up(pool, diag)) {
		struct map old;

		found = overlapping(*tree, map->start, map->end - 1);
		if (!found) {
			*tree = add(pool, *tree, map);
			return 0;
		}
		old = *found;
		*tree = erase(pool, *tree, old.start);
		if (old.start < map->start)
			*tree = add(pool, *tree,
				    &(struct map){ old.start, map->start,
						   old.pgoff, old.dso });
		if (old.end > map->end)
			*tree = add(pool, *tree,
				    &(struct map){
					    map->end, old.end,
					    old.pgoff + (map->end - old.start),
					    old.dso });
	}
	return FAILURE;
}
