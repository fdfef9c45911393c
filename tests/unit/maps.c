/* Address spaces and the hash table against plain arrays. */
#include "helpers.h"

#include "machine/maps.h"

#define SPACES 4
#define ADDRESSES 300

static void assert_matches(const struct map_node *tree, const uint64_t *offsets)
{
	for (uint64_t address = 0; address < ADDRESSES; address++) {
		const struct map *map = maps_find(tree, address);

		if ((map ? address - map->start + map->pgoff : 0) !=
		    offsets[address])
			ck_abort_msg("address %u", (unsigned int)address);
	}
}

START_TEST(forks_share_and_mappings_split)
{
	uint64_t offsets[SPACES][ADDRESSES] = { { 0 } };
	struct map_node *trees[SPACES] = { 0 };
	struct rng rng = { (uint64_t)_i };
	struct map_pool pool = { 0 };
	struct diag diag = { 0 };

	for (uint64_t step = 1; step < 800; step++) {
		const size_t space = rng_below(&rng, SPACES),
			     parent = rng_below(&rng, SPACES);
		struct map map = { rng_below(&rng, ADDRESSES), 0, 1000 * step };

		if (!rng_below(&rng, 30) && parent != space) {
			maps_drop(&pool, trees[space]);
			trees[space] = maps_share(trees[parent]);
			memcpy(offsets[space], offsets[parent],
			       sizeof(*offsets));
		}
		map.end = min_u64(
			ADDRESSES,
			map.start +
				rng_below(&rng, rng_below(&rng, 20) ? 6 : 100));
		ck_assert(!maps_insert(&pool, &trees[space], &map, &diag));
		for (uint64_t address = map.start; address < map.end; address++)
			offsets[space][address] =
				map.pgoff + address - map.start;
		for (size_t i = 0; i < SPACES; i++)
			assert_matches(trees[i], offsets[i]);
	}
	for (size_t i = 0; i < SPACES; i++)
		maps_drop(&pool, trees[i]);
	ck_assert_uint_eq(pool.nr_spare, pool.nr_nodes);
	arena_release(&pool.arena);
}
END_TEST

#define MANY_MAPS 4096
/* A balanced tree of so many maps has at most this many levels. */
#define MOST_LEVELS 16

/* The nodes that it takes to map @first to @last of a shared tree's pages. */
static uint64_t cost_in_a_child(struct map_pool *pool, struct map_node *parent,
				uint64_t first, uint64_t last)
{
	const struct map map = { .start = 16 * first + 1,
				 .end = 16 * last + 2 };
	struct map_node *child = maps_share(parent);
	const uint64_t before = pool->nr_taken;
	struct diag diag = { 0 };

	if (maps_insert(pool, &child, &map, &diag) ||
	    maps_find(child, map.end - 1)->start != map.start ||
	    maps_find(parent, map.start)->start != 16 * first)
		ck_abort_msg("maps %u to %u", (unsigned int)first,
			     (unsigned int)last);
	maps_drop(pool, child);
	return pool->nr_taken - before;
}

START_TEST(an_insert_is_logarithmic_whatever_it_covers)
{
	/* The parent's maps come upwards, downwards or scattered. */
	static const uint64_t strides[] = { 1, MANY_MAPS - 1, 1567 };
	struct map_node *parent = NULL;
	struct map_pool pool = { 0 };
	struct diag diag = { 0 };
	struct rng rng = { 1 };
	uint64_t worst = 0;

	for (uint64_t i = 0; i < MANY_MAPS; i++) {
		const uint64_t start = 16 * (i * strides[_i] % MANY_MAPS);
		const struct map map = { .start = start, .end = start + 8 };

		if (maps_insert(&pool, &parent, &map, &diag))
			ck_abort_msg("%s", diag.error);
	}
	for (uint64_t first = 0; first < MANY_MAPS; first += 7) {
		const uint64_t last =
			first + rng_below(&rng, MANY_MAPS - first);

		worst = max_u64(worst,
				cost_in_a_child(&pool, parent, first, last));
	}
	ck_assert_uint_gt(worst, 0);
	ck_assert_uint_le(worst, 4 * MOST_LEVELS);
	maps_drop(&pool, parent);
	ck_assert_uint_eq(pool.nr_spare, pool.nr_nodes);
	arena_release(&pool.arena);
}
END_TEST

START_TEST(a_table_forgets_only_what_is_removed)
{
	static bool present[20000];
	struct table table = { 0 };
	struct rng rng = { 1 };

	for (int step = 0; step < 60000; step++) {
		const size_t key = rng_below(&rng, ARRAY_SIZE(present));

		if (table_find(&table, key) !=
		    (present[key] ? &present[key] : NULL))
			ck_abort_msg("key %zu", key);
		present[key] = rng_below(&rng, 3);
		if (present[key])
			table_put(&table, key, &present[key]);
		else
			table_remove(&table, key);
	}
	table_release(&table);
}
END_TEST

SUITE(maps)
{
	tcase_add_loop_test(tests, forks_share_and_mappings_split, 0, 3);
	tcase_add_loop_test(tests, an_insert_is_logarithmic_whatever_it_covers,
			    0, 3);
	tcase_add_test(tests, a_table_forgets_only_what_is_removed);
}
