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
	tcase_add_test(tests, a_table_forgets_only_what_is_removed);
}
