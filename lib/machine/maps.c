#include "machine/maps.h"

#include "layout/limits.h"

/* More than one insert into the tallest tree can copy. */
#define SPARE_NODES 1024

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
	pool->nr_taken++;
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

static bool taller_side(const struct map_node *node)
{
	return height(node->child[1]) > height(node->child[0]);
}

static bool leans_too_far(const struct map_node *node, bool side)
{
	return height(node->child[side]) > height(node->child[!side]) + 1;
}

/* Balances an owned node whose children's heights differ by two at most. */
static struct map_node *balance(struct map_pool *pool, struct map_node *node)
{
	const bool side = taller_side(node);
	struct map_node *tall = node->child[side];

	if (!leans_too_far(node, side))
		return measure(node);
	if (height(tall->child[!side]) > height(tall->child[side]))
		node->child[side] = rotate(pool, own(pool, tall), !side);
	return rotate(pool, node, side);
}

/*
 * Balances an owned node whose children have any heights. It sinks along the
 * taller child's inner edge, one step for each level of difference.
 */
static struct map_node *join(struct map_pool *pool, struct map_node *node)
{
	const bool side = taller_side(node);
	struct map_node *top;

	if (!leans_too_far(node, side))
		return measure(node);
	top = own(pool, node->child[side]);
	node->child[side] = top->child[!side];
	top->child[!side] = join(pool, node);
	return balance(pool, top);
}

/* Keeps the part of a map on @side of @address. False if there is none. */
static bool trim(struct map *map, uint64_t address, bool side)
{
	if (!side) {
		map->end = min_u64(map->end, address);
	} else if (map->start < address) {
		map->pgoff += address - map->start;
		map->start = address;
	}
	return map->start < map->end;
}

/*
 * Keeps what lies below @address, or with @side what lies from there on. The
 * rest goes in whole subtrees, so a shared one is not even visited.
 */
static struct map_node *cut(struct map_pool *pool, struct map_node *node,
			    uint64_t address, bool side)
{
	struct map_node *kept;

	if (!node)
		return NULL;
	node = own(pool, node);
	if (trim(&node->map, address, side)) {
		node->child[!side] =
			cut(pool, node->child[!side], address, side);
		return join(pool, node);
	}
	kept = maps_share(node->child[side]);
	maps_drop(pool, node);
	return cut(pool, kept, address, side);
}

static struct map_node *insert(struct map_pool *pool, struct map_node *node,
			       const struct map *map)
{
	struct map_node fresh = { .map = *map };

	if (node &&
	    (map->end <= node->map.start || map->start >= node->map.end)) {
		const bool side = map->start >= node->map.end;

		node = own(pool, node);
		node->child[side] = insert(pool, node->child[side], map);
		return join(pool, node);
	}
	fresh.child[0] = cut(pool, maps_share(node), map->start, false);
	fresh.child[1] = cut(pool, node, map->end, true);
	return join(pool, take(pool, &fresh));
}

const struct map *maps_find(const struct map_node *tree, uint64_t address)
{
	while (tree && (address < tree->map.start || address >= tree->map.end))
		tree = tree->child[address >= tree->map.end];
	return tree ? &tree->map : NULL;
}

int maps_insert(struct map_pool *pool, struct map_node **tree,
		const struct map *map, struct diag *diag)
{
	if (map->end <= map->start)
		return 0;
	if (stock_up(pool, diag))
		return FAILURE;
	*tree = insert(pool, *tree, map);
	return 0;
}
