#include "base/table.h"

#include <stdlib.h>

static bool grow(struct table *table)
{
	struct table grown = *table;

	grown.capacity = table->capacity ? 2 * table->capacity : 32;
	grown.shift = 64 - (unsigned int)__builtin_ctzll(grown.capacity);
	grown.slots = calloc(grown.capacity, sizeof(*grown.slots));
	if (!grown.slots)
		return false;
	for (size_t i = 0; i < table->capacity; i++) {
		if (table->slots[i].value)
			*table_slot(&grown, table->slots[i].key) =
				table->slots[i];
	}
	free(table->slots);
	*table = grown;
	return true;
}

bool table_put(struct table *table, uint64_t key, void *value)
{
	struct table_slot *slot;

	/* Sparse while that is cheap: a second probe is a mispredicted branch. */
	if (table->count * (table->capacity < 4096 ? 16 : 2) >=
		    table->capacity &&
	    !grow(table))
		return false;
	slot = table_slot(table, key);
	table->count += !slot->value;
	*slot = (struct table_slot){ key, value };
	return true;
}

uint64_t *table_number(struct table *table, uint64_t key, struct arena *arena)
{
	uint64_t *number = table_find(table, key);

	if (number)
		return number;
	number = arena_alloc(arena, 1, sizeof(*number));
	return number && table_put(table, key, number) ? number : NULL;
}

void table_remove(struct table *table, uint64_t key)
{
	struct table_slot *slot = table->count ? table_slot(table, key) : NULL;

	if (!slot || !slot->value)
		return;
	slot->value = NULL;
	table->count--;
	/* What follows may have probed past the slot that is now free. */
	for (size_t at = (size_t)(slot - table->slots) + 1;; at++) {
		struct table_slot *next =
			&table->slots[at & (table->capacity - 1)];
		const struct table_slot moved = *next;

		if (!moved.value)
			return;
		next->value = NULL;
		*table_slot(table, moved.key) = moved;
	}
}

void table_release(struct table *table)
{
	free(table->slots);
	*table = (struct table){ 0 };
}
