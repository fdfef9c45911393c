#include "world/side_files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <zlib.h>

#include "base/outfile.h"
#include "world/symbol_lists.h"

/* With --symfs, perf looks nowhere else. */
#define VMLINUX_PATH "/vmlinux"
/* An ELF file's section names and headers fit in so much of its end. */
#define TAIL_BYTES 4096
/* Binaries of version 0.1.0 have these section names, and no signature. */
#define OLD_SIGNATURE ".note.gnu.build-id\0.text\0.symtab\0.strtab\0.shstrtab"

struct directory {
	const char *root;
	struct diag *diag;
};

static int check_kind(const char *path, mode_t mode, bool wants_directory,
		      struct diag *diag)
{
	if (!S_ISDIR(mode) && !S_ISREG(mode))
		return fail(
			diag,
			"%s is a link or a special file; nothing is written through it",
			path);
	if (S_ISDIR(mode) == wants_directory)
		return 0;
	errno = wants_directory ? ENOTDIR : EISDIR;
	return fail_errno(diag, path);
}

/* Makes the directories from @root_len on, refusing to follow a link. */
static int prepare_path(char *path, size_t root_len, struct diag *diag)
{
	for (char *slash = path + root_len; slash;) {
		struct stat status;

		slash = strchr(slash + 1, '/');
		if (slash)
			*slash = '\0';
		if (slash && mkdir(path, 0777) && errno != EEXIST)
			return fail_errno(diag, path);
		if (!lstat(path, &status) &&
		    check_kind(path, status.st_mode, slash != NULL, diag))
			return FAILURE;
		if (slash)
			*slash = '/';
	}
	return 0;
}

static int locate(const struct directory *directory, const char *name,
		  char path[PATH_MAX])
{
	if (path_format(path, directory->diag, "%s%s", directory->root, name))
		return FAILURE;
	return prepare_path(path, strlen(directory->root), directory->diag);
}

/* The root may be a copy of a real machine's, whose binaries must stay. */
static int protect_real_binary(const char *path, struct diag *diag)
{
	struct diag untracked = { 0 };
	int fd = file_open_regular(path, &untracked);
	const uint64_t size = fd < 0 ? 0 : file_size(fd);
	char tail[TAIL_BYTES];
	const int64_t len =
		size ? file_read_at(fd, tail, sizeof(tail),
				    size - min_u64(size, sizeof(tail))) :
		       0;

	file_close(&fd);
	if (len < 0)
		return fail_errno(diag, path);
	if (!len ||
	    memmem(tail, (size_t)len, ELF_SIGNATURE, sizeof(ELF_SIGNATURE)) ||
	    memmem(tail, (size_t)len, OLD_SIGNATURE, sizeof(OLD_SIGNATURE)))
		return 0;
	return fail(diag,
		    "%s is no binary that gen wrote; refusing to replace it",
		    path);
}

static int checksum(int fd, uint32_t *crc, struct diag *diag)
{
	struct sink bytes = { 0 };
	const int result = file_copy(fd, &bytes, diag);

	*crc = (uint32_t)crc32_z(0, bytes.data, bytes.len);
	sink_release(&bytes);
	return result;
}

/* @crc may be NULL. */
static int save_elf(const struct directory *directory, const char *name,
		    const struct binary *binary,
		    const struct elf_options *options, uint32_t *crc)
{
	struct diag *diag = directory->diag;
	char path[PATH_MAX];
	struct outfile out;
	int result;

	if (locate(directory, name, path) || outfile_check(path, diag) ||
	    protect_real_binary(path, diag) || outfile_open(&out, path, diag))
		return FAILURE;
	result = image_write(&binary->image, options, out.fd, diag);
	if (result)
		diag_prefix_error(diag, "%s", binary->path);
	if (!result && crc)
		result = checksum(out.fd, crc, diag);
	return outfile_close(&out, result, diag);
}

/* Releases @text. */
static int save_text(const struct directory *directory, const char *name,
		     struct sink *text)
{
	char path[PATH_MAX];
	int result = locate(directory, name, path);

	if (!result)
		result = outfile_save(path, text, directory->diag);
	sink_release(text);
	*text = (struct sink){ 0 };
	return result;
}

static void spell_build_id(const struct binary *binary,
			   char digits[2 * BUILD_ID_MAX_BYTES + 1])
{
	const struct image *image = &binary->image;

	for (size_t i = 0; i < image->build_id_len; i++)
		snprintf(digits + 2 * i, 3, "%02x", image->build_id[i]);
}

static int name_by_build_id(const struct binary *binary, const char *prefix,
			    const char *suffix, char name[PATH_MAX],
			    struct diag *diag)
{
	char digits[2 * BUILD_ID_MAX_BYTES + 1] = "";

	spell_build_id(binary, digits);
	return path_format(name, diag, "%s/.build-id/%.2s/%s%s", prefix, digits,
			   digits + 2, suffix);
}

static int save_debug_file(const struct directory *directory,
			   const struct binary *binary, char name[PATH_MAX],
			   struct elf_options *stripped)
{
	const struct elf_options options = { .contents = CONTENTS_DEBUG };

	if (binary->debug_file == DEBUG_FILE_BY_BUILD_ID) {
		if (name_by_build_id(binary, "/usr/lib/debug", ".debug", name,
				     directory->diag))
			return FAILURE;
		return save_elf(directory, name, binary, &options, NULL);
	}
	if (path_format(name, directory->diag, "%s.debug", binary->path))
		return FAILURE;
	stripped->debuglink = strrchr(name, '/') + 1;
	return save_elf(directory, name, binary, &options,
			&stripped->debuglink_crc);
}

/* perf files it by path and links to that by id; readers look in either place. */
static int save_in_cache(const struct directory *directory,
			 const struct binary *binary, const char *path,
			 const struct elf_options *options)
{
	const char *last = strcmp(path, VDSO_PATH) ? "/elf" : "/vdso";
	char digits[2 * BUILD_ID_MAX_BYTES + 1] = "", name[PATH_MAX];

	spell_build_id(binary, digits);
	if (name_by_build_id(binary, "/.debug", last, name, directory->diag) ||
	    save_elf(directory, name, binary, options, NULL) ||
	    path_format(name, directory->diag, "/.debug/%s/%s%s",
			path + (*path == '/'), digits, last))
		return FAILURE;
	return save_elf(directory, name, binary, options, NULL);
}

static int save_binary(const struct directory *directory,
		       const struct binary *binary)
{
	struct elf_options options = { .contents = binary->is_stripped ?
							   CONTENTS_STRIPPED :
							   CONTENTS_ALL };
	char debug_name[PATH_MAX];
	const char *name = binary->kind == BINARY_KERNEL ? VMLINUX_PATH :
							   binary->path;

	if (binary->debug_file &&
	    save_debug_file(directory, binary, debug_name, &options))
		return FAILURE;
	if (!binary->is_cached)
		return save_elf(directory, name, binary, &options, NULL);
	return save_in_cache(directory, binary, name, &options);
}

static int save_kernel_lists(const struct directory *directory,
			     const struct world *world)
{
	struct sink text = { 0 };

	put_kallsyms(world, &text);
	if (save_text(directory, "/proc/kallsyms", &text))
		return FAILURE;
	put_module_list(world, &text);
	return save_text(directory, "/proc/modules", &text);
}

static int save_guest_list(const struct directory *directory,
			   const struct world *world)
{
	const struct binary *guest = world_find_binary(world, GUEST_PATH);
	struct sink text = { 0 };

	if (!guest)
		return 0;
	put_symbols(world, guest, &text);
	return save_text(directory, "/guest/proc/kallsyms", &text);
}

static int save_jit_file(const struct directory *directory,
			 const struct world *world, const struct load *load)
{
	struct sink text = { 0 };
	char name[PATH_MAX];

	if (world->jitdump_directory) {
		if (path_format(name, directory->diag, JITDUMP_FORMAT,
				world->jitdump_directory, load->pid))
			return FAILURE;
		put_jitdump(load, &text);
		if (save_text(directory, name, &text))
			return FAILURE;
	}
	if (path_format(name, directory->diag, PERF_MAP_FORMAT, load->pid))
		return FAILURE;
	put_perf_map(load, &text);
	return save_text(directory, name, &text);
}

static bool has_file(const struct world *world, const struct binary *binary)
{
	if (binary->kind == BINARY_KERNEL || binary->kind == BINARY_MODULE)
		return world->has_kernel_files;
	return binary->kind == BINARY_USER;
}

int write_side_files(struct world *world, const char *root, struct diag *diag)
{
	const struct directory directory = { .root = root, .diag = diag };
	struct sink profile = { 0 };

	if (make_directories(root, diag))
		return FAILURE;
	for (size_t i = 0; i < world->nr_binaries; i++) {
		const struct binary *binary = world->binaries[i];

		if (has_file(world, binary) && save_binary(&directory, binary))
			return FAILURE;
	}
	if (world->kallsyms && save_kernel_lists(&directory, world))
		return FAILURE;
	if (save_guest_list(&directory, world))
		return FAILURE;
	for (const struct load *load = world->jit_loads; load;
	     load = load->earlier_jit) {
		if (load == world_find_load(world, load->binary, load->pid,
					    true) &&
		    save_jit_file(&directory, world, load))
			return FAILURE;
	}
	if (!world->profile.count || world->profile.is_partial)
		return 0;
	profile_print(&world->profile, &profile);
	return save_text(&directory, PROFILE_PATH, &profile);
}
