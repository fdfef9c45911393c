#include "machine/listed.h"

#include <stdio.h>

#include "base/text.h"

void module_name_of(const char *path, char name[MODULE_NAME_BYTES])
{
	const char *base = basename(path), *suffix = strstr(base, ".ko");

	if (!suffix) {
		snprintf(name, MODULE_NAME_BYTES, "%s", base);
		return;
	}
	snprintf(name, MODULE_NAME_BYTES, "[%.*s]", (int)(suffix - base), base);
	for (char *dash = name; (dash = strchr(dash, '-'));)
		*dash = '_';
}

void listed_release(struct listed *listed)
{
	names_release(&listed->positions);
	arena_release(&listed->arena);
	*listed = (struct listed){ 0 };
}

/* The host's kernel and modules are also found by the names that perf gives. */
static bool index_entry(struct listed *listed, const struct scope *entry)
{
	const char *path = scope_text(entry, "filename"), *key;
	char name[MODULE_NAME_BYTES];

	if ((scope_num(entry, "misc") & MISC_CPUMODE) == MISC_KERNEL) {
		module_name_of(path, name);
		key = KERNEL_NAME;
		if (*name == '[' && !has_prefix(name, KERNEL_MAP_PREFIX))
			key = arena_strdup(&listed->arena, name);
		if (!key || !names_add(&listed->positions, key, listed->count))
			return false;
	}
	return names_add(&listed->positions, path, listed->count);
}

/* In a pipe, records add to the list or replace it. */
static int index_entries(struct listed *listed, const struct scope *list,
			 struct diag *diag)
{
	if (listed->values != list->values) {
		listed_release(listed);
		listed->values = list->values;
	}
	for (; listed->count < scope_count(list, "files"); listed->count++) {
		const struct scope entry =
			scope_item(list, "files", listed->count);

		if (!index_entry(listed, &entry))
			return fail_memory(diag);
	}
	return 0;
}

int listed_find(struct listed *listed, const struct header *header,
		const char *name, struct listed_binary *found,
		struct diag *diag)
{
	const struct scope list = header_feature(header, FEATURE_BUILD_ID);
	uint64_t len = BUILD_ID_MAX_BYTES;
	struct scope entry;
	size_t position;

	*found = (struct listed_binary){ 0 };
	if (index_entries(listed, &list, diag))
		return FAILURE;
	position = names_find(&listed->positions, name);
	if (position == NO_POSITION)
		return 0;
	entry = scope_item(&list, "files", position);
	if (scope_num(&entry, "misc") & MISC_BUILD_ID_SIZE)
		len = scope_num(&entry, "build_id_size");
	found->path = scope_text(&entry, "filename");
	found->id = build_id_from(scope_find(&entry, "build_id")->bytes, len);
	return 0;
}
