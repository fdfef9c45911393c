/* Where the symbols of each kind of dso come from. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "base/inputs.h"
#include "base/text.h"
#include "machine/dsos.h"
#include "symbols/host.h"
#include "symbols/listing.h"

static const char *release_of(const struct dsos *dsos)
{
	const struct scope release =
		header_feature(dsos->header, FEATURE_OSRELEASE);

	return scope_text(&release, "text");
}

static struct build_id kernel_id(const struct dsos *dsos)
{
	return dsos->kernel ? dsos->kernel->id : (struct build_id){ 0 };
}

static bool was_recorded_here(const struct dsos *dsos)
{
	const struct build_id id = kernel_id(dsos);

	return !*dsos->options.symfs &&
	       host_runs_kernel(&id, release_of(dsos), dsos->diag);
}

/* Returns how far the recorded kernel lay from where a table says. */
static uint64_t slide_from(const struct dso *kernel, const struct symtab *table)
{
	size_t count;
	const struct symtab_entry *entries = symtab_entries(table, &count);

	for (size_t i = 0; kernel && kernel->anchor_address && i < count; i++) {
		if (!entries[i].module &&
		    !strcmp(entries[i].name, kernel->anchor))
			return kernel->anchor_address - entries[i].start;
	}
	return 0;
}

/* Takes over @file, if it is open. */
static int read_object(struct dsos *dsos, struct dso *dso,
		       struct elf_file *file, enum object_kind kind)
{
	struct search search = dsos_search(dsos);

	if (!file->elf)
		return 0;
	dso->object = arena_alloc(&dsos->arena, 1, sizeof(*dso->object));
	if (!dso->object) {
		elf_file_close(file);
		return fail_memory(dsos->diag);
	}
	dso->object->file = *file;
	dso->object->kind = kind;
	if (object_read(dso->object, dso->path, &search))
		return FAILURE;
	if (kind == OBJECT_VMLINUX)
		dso->slide = slide_from(dso, &dso->object->symbols);
	if (object_finish(dso->object, &dsos->speller))
		return FAILURE;
	/* A stripped kernel or module is of less use than kallsyms. */
	if (kind != OBJECT_USER && !dso->object->symbols.entries.len) {
		object_release(dso->object);
		dso->object = NULL;
	}
	return 0;
}

/* perf record copies the vdso to the cache only if it notes build ids. */
static int open_host_vdso(struct dsos *dsos, const struct build_id *id,
			  struct elf_file *file)
{
	struct sink *image = &dsos->host_vdso;

	if (!image->len)
		host_copy_vdso(image);
	if (sink_flush(image, dsos->diag) ||
	    elf_file_open_image(file, image->data, image->len, "[vdso]",
				dsos->diag) < 0)
		return FAILURE;
	if (id->len ? !build_id_equal(id, &file->id) : !was_recorded_here(dsos))
		elf_file_close(file);
	return 0;
}

static int read_user_file(struct dsos *dsos, struct dso *dso)
{
	const struct search search = dsos_search(dsos);
	const bool is_vdso = dso->kind == DSO_VDSO;
	struct wanted_binary wanted = { .path = dso->path,
					.id = dso->id,
					.cache_name = is_vdso ? "vdso" : "elf",
					.is_code = dso->is_code };
	struct listed_binary listed;
	struct elf_file file = { 0 };

	if (listed_find(&dsos->listed, dsos->header, dso->name, &listed,
			dsos->diag))
		return FAILURE;
	if (!wanted.id.len)
		wanted.id = listed.id;
	if (search_binary(&search, &wanted, &file))
		return FAILURE;
	if (is_vdso && !file.elf && !*search.root &&
	    open_host_vdso(dsos, &wanted.id, &file))
		return FAILURE;
	return read_object(dsos, dso, &file, OBJECT_USER);
}

/* For a file that nobody has named, and that need not be there. */
static int open_listing(const char *path, struct diag *diag)
{
	const int fd = file_open_regular(path, diag);

	if (fd < 0 && !access(path, F_OK))
		diag_remark(
			diag,
			"warning: %s: it is no regular file that can be read; no symbols are taken from it",
			path);
	return fd;
}

static int read_jit_map(struct dsos *dsos, struct dso *dso)
{
	char path[PATH_MAX];
	int fd, result;

	if (path_format(path, dsos->diag, "%s%s", dsos->options.symfs,
			dso->name))
		return FAILURE;
	fd = open_listing(path, dsos->diag);
	if (fd < 0)
		return 0;
	dso->listing = arena_alloc(&dsos->arena, 1, sizeof(*dso->listing));
	if (dso->listing)
		result = listing_read_jit_map(dso->listing, fd, path,
					      dsos->diag);
	else
		result = fail_memory(dsos->diag);
	file_close(&fd);
	return result;
}

/* Takes over @fd. */
static int read_kallsyms(struct dsos *dsos, int fd, const char *path)
{
	const int result =
		listing_read_kallsyms(&dsos->kallsyms, fd, path, dsos->diag);

	file_close(&fd);
	if (result)
		return FAILURE;
	dsos->kallsyms_slide = slide_from(dsos->kernel, &dsos->kallsyms);
	return symtab_finish(&dsos->kallsyms, &dsos->speller, dsos->diag);
}

static int read_named_kallsyms(struct dsos *dsos, const char *path)
{
	struct stat status;
	int fd;

	if (stat(path, &status) ||
	    (!S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode)))
		return fail(dsos->diag,
			    "%s: not a regular file or a pipe that can be read",
			    path);
	fd = open(path, O_RDONLY | O_CLOEXEC);
	if (fd < 0)
		return fail_errno(dsos->diag, path);
	inputs_note_fd(dsos->diag, fd, path);
	return read_kallsyms(dsos, fd, path);
}

static int find_kallsyms(struct dsos *dsos)
{
	const struct search search = dsos_search(dsos);
	const struct build_id id = kernel_id(dsos);
	char path[PATH_MAX];
	int fd = -1;

	if (dsos->options.kallsyms)
		return read_named_kallsyms(dsos, dsos->options.kallsyms);
	if (!search.root)
		return 0;
	if (*search.root || was_recorded_here(dsos)) {
		if (path_format(path, dsos->diag, "%s/proc/kallsyms",
				search.root))
			return FAILURE;
		fd = open_listing(path, dsos->diag);
	}
	if (fd < 0 && search_cache_path(&search, &id, "kallsyms", path))
		fd = open_listing(path, dsos->diag);
	return fd < 0 ? 0 : read_kallsyms(dsos, fd, path);
}

static int use_kallsyms(struct dsos *dsos, struct dso *dso)
{
	if (!dsos->has_read_kallsyms && find_kallsyms(dsos))
		return FAILURE;
	dsos->has_read_kallsyms = true;
	if (!dsos->kallsyms.entries.len)
		return 0;
	dso->listing = &dsos->kallsyms;
	/* Modules do not move with the kernel. */
	if (dso->kind == DSO_KERNEL)
		dso->slide = dsos->kallsyms_slide;
	return 0;
}

static int open_named_vmlinux(const struct dsos *dsos, const struct dso *dso,
			      struct elf_file *file)
{
	const char *path = dsos->options.vmlinux;
	const struct search as_given = { .root = "", .diag = dsos->diag };
	const struct wanted_binary wanted = { .path = path,
					      .id = dso->id,
					      .is_code = true };

	if (access(path, F_OK))
		return fail_errno(dsos->diag, path);
	return search_binary(&as_given, &wanted, file);
}

static int open_kernel_file(const struct dsos *dsos, const struct dso *dso,
			    struct elf_file *file)
{
	const struct search search = dsos_search(dsos);
	const struct wanted_binary wanted = {
		.path = dso->path,
		.id = dso->id,
		.cache_name = "elf",
		/* A module may be compressed, which is no damage. */
		.is_code = dso->path && has_suffix(dso->path, ".ko"),
	};

	if (dso->kind == DSO_KERNEL && dsos->options.vmlinux)
		return open_named_vmlinux(dsos, dso, file);
	if (!search.root || dsos->options.kallsyms)
		return 0;
	if (dso->kind == DSO_MODULE)
		return search_binary(&search, &wanted, file);
	return search_vmlinux(&search, &wanted, release_of(dsos), file);
}

static int read_kernel_part(struct dsos *dsos, struct dso *dso)
{
	const enum object_kind kind = dso->kind == DSO_MODULE ? OBJECT_MODULE :
								OBJECT_VMLINUX;
	struct elf_file file = { 0 };

	if (open_kernel_file(dsos, dso, &file) ||
	    read_object(dsos, dso, &file, kind))
		return FAILURE;
	return dso->object ? 0 : use_kallsyms(dsos, dso);
}

int dso_read(struct dsos *dsos, struct dso *dso)
{
	dso->is_loaded = true;
	dso->next_loaded = dsos->loaded;
	dsos->loaded = dso;
	dsos->speller.style = dsos->options.style;
	if (dso->kind == DSO_KERNEL || dso->kind == DSO_MODULE)
		return read_kernel_part(dsos, dso);
	if (!dsos->options.symfs)
		return 0;
	if (dso->kind == DSO_JIT)
		return read_jit_map(dsos, dso);
	if (dso->kind == DSO_FILE || dso->kind == DSO_VDSO)
		return read_user_file(dsos, dso);
	return 0;
}
