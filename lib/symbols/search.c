#include "symbols/search.h"

#include <elfutils/libdwelf.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/file.h"
#include "base/text.h"

#define DEBUG_FOLDER "/usr/lib/debug"
#define ID_PATH_BYTES (2 * BUILD_ID_MAX_BYTES + 2)

static const char no_elf_file[] = "it is no ELF file that can be read";

/* One file that is looked for in several places, until the first has it. */
struct quest {
	const struct search *search;
	/* The file must have this id; without one, this checksum if that is
	 * set. */
	struct build_id id;
	const uint32_t *checksum;
	struct elf_file *found;
	bool failed;
	/* The first file that was turned down, and why. */
	char rejected[PATH_MAX];
	const char *reason;
};

/* What comes before and after the part of a path that varies. */
struct affixes {
	const char *prefix;
	const char *suffix;
};

static void reject(struct quest *quest, const char *path, const char *reason)
{
	elf_file_close(quest->found);
	if (quest->reason)
		return;
	stpcpy(quest->rejected, path);
	quest->reason = reason;
}

static uint32_t checksum_of(const struct elf_file *file)
{
	size_t size = 0;
	const char *bytes = elf_rawfile(file->elf, &size);

	return (uint32_t)crc32_z(0, (const Bytef *)bytes, size);
}

PRINTF_LIKE(2, 3)
static void try_path(struct quest *quest, const char *format, ...)
{
	struct elf_file *file = quest->found;
	char path[PATH_MAX];
	va_list args;
	int result;

	va_start(args, format);
	result = vsnprintf(path, sizeof(path), format, args);
	va_end(args);
	if (file->elf || quest->failed || result >= PATH_MAX)
		return;
	result = elf_file_open(file, path, quest->search->diag);
	quest->failed = result == FAILURE;
	if (result == ELF_UNUSABLE)
		reject(quest, path, no_elf_file);
	if (result != ELF_OPENED)
		return;
	if (quest->id.len && !build_id_equal(&quest->id, &file->id))
		reject(quest, path, "its build id is not the recorded one");
	else if (!quest->id.len && quest->checksum &&
		 *quest->checksum != checksum_of(file))
		reject(quest, path, "its checksum is not the binary's");
}

static int conclude(const struct quest *quest)
{
	if (quest->failed)
		return FAILURE;
	if (quest->found->elf)
		elf_file_check_size(quest->found);
	else if (quest->reason)
		diag_remark(quest->search->diag,
			    "warning: %s: %s; no symbols are taken from it",
			    quest->rejected, quest->reason);
	return 0;
}

/* Spells an id as "ab/cdef". */
static const char *id_path(const struct build_id *id, char path[ID_PATH_BYTES])
{
	char *end = path;

	*end = '\0';
	for (size_t i = 0; i < id->len; i++)
		end += snprintf(end, 4, "%02x%s", id->bytes[i], i ? "" : "/");
	return path;
}

bool search_cache_path(const struct search *search, const struct build_id *id,
		       const char *name, char path[PATH_MAX])
{
	const char *base = search->root, *folder = "/.debug";
	char spelt[ID_PATH_BYTES];

	if (!*base) {
		base = getenv("PERF_BUILDID_DIR");
		if (base)
			folder = "";
		else
			base = getenv("HOME");
	}
	return base && id->len &&
	       snprintf(path, PATH_MAX, "%s%s/.build-id/%s%s%s", base, folder,
			id_path(id, spelt), *name ? "/" : "", name) < PATH_MAX;
}

static void try_cache(struct quest *quest, const char *name)
{
	char path[PATH_MAX];

	if (search_cache_path(quest->search, &quest->id, name, path))
		try_path(quest, "%s", path);
}

/* Before perf 4.8, the link in the cache led to the file and not to a folder. */
static void try_old_cache(struct quest *quest)
{
	const char *reason = quest->reason;

	try_cache(quest, "");
	quest->reason = reason;
}

static void try_debug_folder(struct quest *quest)
{
	char spelt[ID_PATH_BYTES];

	if (quest->id.len)
		try_path(quest, "%s" DEBUG_FOLDER "/.build-id/%s.debug",
			 quest->search->root, id_path(&quest->id, spelt));
}

int search_binary(const struct search *search,
		  const struct wanted_binary *wanted, struct elf_file *found)
{
	struct quest quest = { .search = search,
			       .id = wanted->id,
			       .found = found };

	if (wanted->path)
		try_path(&quest, "%s%s", search->root, wanted->path);
	if (!wanted->is_code && quest.reason == no_elf_file)
		quest.reason = NULL;
	if (wanted->cache_name) {
		try_cache(&quest, wanted->cache_name);
		try_old_cache(&quest);
	}
	return conclude(&quest);
}

int search_vmlinux(const struct search *search,
		   const struct wanted_binary *wanted, const char *release,
		   struct elf_file *found)
{
	static const struct affixes by_release[] = {
		{ "/boot/vmlinux-", "" },
		{ DEBUG_FOLDER "/boot/vmlinux-", "" },
		{ DEBUG_FOLDER "/boot/vmlinux-", ".debug" },
		{ "/lib/modules/", "/build/vmlinux" },
		{ DEBUG_FOLDER "/lib/modules/", "/vmlinux" },
	};
	struct quest quest = { .search = search,
			       .id = wanted->id,
			       .found = found };
	const char *root = search->root;

	if (wanted->path)
		try_path(&quest, "%s%s", root, wanted->path);
	try_cache(&quest, wanted->cache_name);
	try_debug_folder(&quest);
	for (size_t i = 0; *release && i < ARRAY_SIZE(by_release); i++)
		try_path(&quest, "%s%s%s%s", root, by_release[i].prefix,
			 release, by_release[i].suffix);
	/* On this machine, only an id can show that these are the same kernel. */
	if (*root || quest.id.len) {
		try_path(&quest, "%s/vmlinux", *root ? root : ".");
		try_path(&quest, "%s/boot/vmlinux", root);
	}
	return conclude(&quest);
}

static void try_debuglink(struct quest *quest, const char *path,
			  const char *link)
{
	static const struct affixes around_folder[] = {
		{ "", "" },
		{ "", ".debug/" },
		{ DEBUG_FOLDER, "" },
	};

	/* A link may have the binary's own name, for a file in another folder. */
	for (size_t i = !strcmp(link, basename(path));
	     i < ARRAY_SIZE(around_folder); i++)
		try_path(quest, "%s%s%.*s%s%s", quest->search->root,
			 around_folder[i].prefix, folder_length(path), path,
			 around_folder[i].suffix, link);
}

int search_debug_file(const struct search *search,
		      const struct elf_file *binary, const char *path,
		      struct elf_file *found)
{
	uint32_t checksum;
	const char *link = dwelf_elf_gnu_debuglink(binary->elf, &checksum);
	struct quest quest = { .search = search,
			       .id = binary->id,
			       .checksum = link ? &checksum : NULL,
			       .found = found };

	if (!search->root)
		return 0;
	try_debug_folder(&quest);
	if (path && link)
		try_debuglink(&quest, path, link);
	try_cache(&quest, "debug");
	if (path) {
		try_path(&quest, "%s" DEBUG_FOLDER "%s.debug", search->root,
			 path);
		try_path(&quest, "%s" DEBUG_FOLDER "%s", search->root, path);
	}
	return conclude(&quest);
}

int search_shared_dwarf(const struct search *search,
			const struct elf_file *debug, const char *name,
			const struct build_id *id, struct elf_file *found)
{
	struct quest quest = { .search = search, .id = *id, .found = found };
	char real[PATH_MAX];

	if (!search->root)
		return 0;
	try_debug_folder(&quest);
	if (*name == '/')
		try_path(&quest, "%s%s", search->root, name);
	else if (realpath(debug->path, real))
		try_path(&quest, "%.*s%s", folder_length(real), real, name);
	return conclude(&quest);
}
