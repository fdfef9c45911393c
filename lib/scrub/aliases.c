#include "scrub/aliases.h"

#include <inttypes.h>

#include "base/text.h"

#define SERIAL_BYTES 4

/* These mean something to a reader, and are the same on every machine. */
static const char *const public_names[] = {
	"",
	"[kernel.kallsyms]",
	"[kernel.kallsyms]_text",
	"[kernel.kallsyms]_stext",
	"[guest.kernel.kallsyms]",
	"[guest.kernel.kallsyms]_text",
	"[guest.kernel.kallsyms]_stext",
	"[vdso]",
	"[vvar]",
	"[vsyscall]",
	"[heap]",
	"[stack]",
	"//anon",
	"{anon_group}",
	"msec",
};

/* Counts from 1, in the order of first sight. Gives 0 when memory runs out. */
static uint64_t number_of(struct aliases *aliases, uint64_t hash)
{
	uint64_t *number =
		table_number(&aliases->numbers, hash, &aliases->arena);

	if (!number)
		return 0;
	if (!*number)
		*number = aliases->numbers.count;
	return *number;
}

const char *alias_of_name(struct aliases *aliases, const char *name,
			  struct arena *arena)
{
	uint64_t number;

	if (text_is_among(name, public_names, ARRAY_SIZE(public_names)))
		return arena_strdup(arena, name);
	number = number_of(aliases, hash_text(name));
	if (!number)
		return NULL;
	if (*name == '[')
		return arena_printf(arena, "[N%" PRIu64 "]", number);
	return arena_printf(arena, "%sN%" PRIu64, *name == '/' ? "/" : "",
			    number);
}

const uint8_t *alias_of_build_id(struct aliases *aliases, const uint8_t *id,
				 size_t len, struct arena *arena)
{
	uint8_t *alias = arena_alloc(arena, len, 1);
	uint64_t hash = 0, number;

	if (!alias || all_zero(id, len))
		return alias;
	/* Zeros add nothing, so a short id equals its padded form. */
	for (size_t i = 0; i < len; i++)
		hash += mix64(i << 8 | id[i]) * id[i];
	number = number_of(aliases, hash);
	if (!number)
		return NULL;
	for (size_t i = 0; i < min_u64(len, SERIAL_BYTES); i++)
		alias[i] = (uint8_t)(number >> 8 * i);
	return alias;
}

void aliases_release(struct aliases *aliases)
{
	table_release(&aliases->numbers);
	arena_release(&aliases->arena);
}
