#include "cases/symfs_store.h"

#include <sys/stat.h>

static bool is_entry(const char *name)
{
	return strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

/* Appends every name and every file's bytes, in the order of the names. */
static int flatten(const char *path, struct arena *arena, struct sink *out,
		   struct diag *diag)
{
	char inner[PATH_MAX];
	struct stat status;
	const char **names;
	size_t count;

	if (lstat(path, &status))
		return fail_errno(diag, path);
	if (!S_ISDIR(status.st_mode))
		return file_load(path, out, diag);
	if (list_directory(path, is_entry, arena, &names, &count, diag))
		return FAILURE;
	for (size_t i = 0; i < count; i++) {
		sink_printf(out, "%s(", names[i]);
		if (path_format(inner, diag, "%s/%s", path, names[i]) ||
		    flatten(inner, arena, out, diag))
			return FAILURE;
		sink_char(out, ')');
	}
	return 0;
}

static int hash_side_files(const struct subject *subject,
			   const struct encoding *encoding, uint64_t *hash,
			   struct diag *diag)
{
	struct arena arena = { 0 };
	struct sink bytes = { 0 };
	char scratch[PATH_MAX];
	int result;

	if (scratch_directory(scratch, diag))
		return FAILURE;
	result = source_write_side_files(&subject->source, encoding, scratch,
					 diag);
	if (!result)
		result = flatten(scratch, &arena, &bytes, diag);
	remove_tree(scratch);
	arena_release(&arena);
	*hash = 0;
	for (size_t i = 0; i < bytes.len; i++)
		*hash = mix64(*hash + bytes.data[i] + 1);
	return sink_close(&bytes, result, diag);
}

int symfs_store_add(struct symfs_store *store, const struct subject *subject,
		    const struct encoding *encoding, const char **path,
		    struct diag *diag)
{
	char full[PATH_MAX], *kept;
	uint64_t hash;

	if (hash_side_files(subject, encoding, &hash, diag))
		return FAILURE;
	kept = table_find(&store->paths, hash);
	if (kept) {
		*path = kept;
		return 0;
	}
	kept = arena_strdup(&store->arena, *path);
	if (!kept || !table_put(&store->paths, hash, kept))
		return fail_memory(diag);
	if (path_format(full, diag, "%s/%s", store->root, kept))
		return FAILURE;
	return source_write_side_files(&subject->source, encoding, full, diag);
}

void symfs_store_release(struct symfs_store *store)
{
	table_release(&store->paths);
	arena_release(&store->arena);
}
