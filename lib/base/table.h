/* A hash table from 64-bit keys to pointers that are not NULL. */
#ifndef PERFSYNTH_BASE_TABLE_H
#define PERFSYNTH_BASE_TABLE_H

#include "base/arena.h"
#include "base/rng.h"

struct table_slot {
	uint64_t key;
	void *value;
};

/* All zeros is an empty table. To visit every entry, walk @slots. */
struct table {
	struct table_slot *slots;
	size_t capacity;
	size_t count;
	/* Leaves as many of a hash's top bits as pick a slot. */
	unsigned int shift;
};

/* Fibonacci hashing, which spreads nearby keys such as tids evenly. */
static inline uint64_t hash_bits(uint64_t key, unsigned int bits)
{
	return key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - bits);
}

/* The slot that holds @key, or the free one where it would go. */
static inline struct table_slot *table_slot(const struct table *table,
					    uint64_t key)
{
	size_t at = (size_t)(hash_bits(key, 64) >> table->shift);

	for (;; at++) {
		struct table_slot *slot =
			&table->slots[at & (table->capacity - 1)];

		if (!slot->value || slot->key == key)
			return slot;
	}
}

static inline void *table_find(const struct table *table, uint64_t key)
{
	return table->count ? table_slot(table, key)->value : NULL;
}

/* Adds or replaces; false when memory runs out. */
bool table_put(struct table *table, uint64_t key, void *value);
/* For a table of numbers: the key's, which starts as 0. NULL without memory. */
uint64_t *table_number(struct table *table, uint64_t key, struct arena *arena);
void table_remove(struct table *table, uint64_t key);
void table_release(struct table *table);

#endif
