#include "base/names.h"

#include <string.h>

#include "base/text.h"

struct named {
	const char *name;
	size_t position;
};

/* The key under which the name is, or would be. */
static uint64_t key_of(const struct names *names, const char *name)
{
	const struct named *entry;
	uint64_t key = hash_text(name);

	while ((entry = table_find(&names->table, key)) &&
	       strcmp(entry->name, name) != 0)
		key++;
	return key;
}

size_t names_find(const struct names *names, const char *name)
{
	const struct named *entry =
		table_find(&names->table, key_of(names, name));

	return entry ? entry->position : NO_POSITION;
}

bool names_replace(struct names *names, const char *name, size_t position)
{
	const struct named named = { name, position };
	struct named *entry = arena_copy(&names->arena, &named, sizeof(named));

	return entry && table_put(&names->table, key_of(names, name), entry);
}

bool names_add(struct names *names, const char *name, size_t position)
{
	return names_find(names, name) != NO_POSITION ||
	       names_replace(names, name, position);
}

void names_release(struct names *names)
{
	table_release(&names->table);
	arena_release(&names->arena);
}
