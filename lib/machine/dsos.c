#include "machine/dsos.h"

#include <inttypes.h>
#include <search.h>
#include <stdio.h>

#include "base/file.h"
#include "base/text.h"

#define KERNEL_NAME "[kernel.kallsyms]"

static void keep_in_arena(void *dso)
{
}

void dsos_release(struct dsos *dsos)
{
	tdestroy(dsos->tree, keep_in_arena);
	names_release(&dsos->listed);
	arena_release(&dsos->arena);
}

static int compare_dsos(const void *left, const void *right)
{
	const struct dso *a = left, *b = right;
	const int order = strcmp(a->name, b->name);

	if (order || a->kind != b->kind)
		return order ? order : (int)a->kind - (int)b->kind;
	return memcmp(a->build_id, b->build_id, sizeof(a->build_id));
}

static int intern(struct dsos *dsos, const struct dso *wanted, struct dso **dso)
{
	struct dso **found = tfind(wanted, &dsos->tree, compare_dsos);

	if (found) {
		*dso = *found;
		return 0;
	}
	*dso = arena_copy(&dsos->arena, wanted, sizeof(*wanted));
	if (*dso)
		(*dso)->name = arena_strdup(&dsos->arena, wanted->name);
	if (!*dso || !(*dso)->name || !tsearch(*dso, &dsos->tree, compare_dsos))
		return fail_memory(dsos->diag);
	return 0;
}

static bool is_anonymous(const char *name)
{
	return !strcmp(name, "//anon") || !strcmp(name, "[heap]") ||
	       has_prefix(name, "/dev/zero") ||
	       has_prefix(name, "/anon_hugepage") ||
	       has_prefix(name, "[stack") || has_prefix(name, "/SYSV");
}

/* In a pipe, records add to the list or replace it. */
static int index_build_ids(struct dsos *dsos, const struct scope *list)
{
	if (dsos->listing != list->values) {
		names_release(&dsos->listed);
		dsos->nr_listed = 0;
		dsos->listing = list->values;
	}
	for (; dsos->nr_listed < scope_count(list, "files");
	     dsos->nr_listed++) {
		const struct scope entry =
			scope_item(list, "files", dsos->nr_listed);

		if (!names_add(&dsos->listed, scope_text(&entry, "filename"),
			       dsos->nr_listed))
			return fail_memory(dsos->diag);
	}
	return 0;
}

static int take_build_id_from_header(struct dsos *dsos, struct dso *dso)
{
	const struct scope list =
		header_feature(dsos->header, FEATURE_BUILD_ID);
	struct scope entry;
	size_t position;

	if (index_build_ids(dsos, &list))
		return FAILURE;
	position = names_find(&dsos->listed, dso->name);
	if (dso->build_id_len || position == NO_POSITION)
		return 0;
	entry = scope_item(&list, "files", position);
	dso->build_id_len = BUILD_ID_MAX_BYTES;
	if (scope_num(&entry, "misc") & MISC_BUILD_ID_SIZE)
		dso->build_id_len = min_u64(scope_num(&entry, "build_id_size"),
					    BUILD_ID_MAX_BYTES);
	memcpy(dso->build_id, scope_find(&entry, "build_id")->bytes,
	       dso->build_id_len);
	return 0;
}

/* perf shows "/lib/modules/.../snd-hda.ko.xz" as "[snd_hda]". */
static int module_dso(struct dsos *dsos, const struct dso *wanted,
		      struct dso **dso)
{
	const char *base = basename(wanted->name),
		   *suffix = strstr(base, ".ko");
	struct dso module = { DSO_MODULE, wanted->name }, listed = module;
	char name[256];

	if (suffix)
		snprintf(name, sizeof(name), "[%.*s]", (int)(suffix - base),
			 base);
	else
		snprintf(name, sizeof(name), "%s", base);
	for (char *dash = name; suffix && (dash = strchr(dash, '-'));)
		*dash = '_';
	/* One that the build-id table lists keeps its path. */
	if (take_build_id_from_header(dsos, &listed))
		return FAILURE;
	if (!listed.build_id_len)
		module.name = name;
	return intern(dsos, &module, dso);
}

static int kernel_dso(struct dsos *dsos, const struct record *mapping,
		      struct dso *wanted, struct dso **dso)
{
	const char *filename = wanted->name;

	*dso = NULL;
	if (!has_prefix(filename, KERNEL_MAP_PREFIX))
		return *filename == '/' || *filename == '[' ?
			       module_dso(dsos, wanted, dso) :
			       0;
	wanted->kind = DSO_KERNEL;
	wanted->name = KERNEL_NAME;
	if (intern(dsos, wanted, dso))
		return FAILURE;
	(*dso)->anchor =
		arena_strdup(&dsos->arena,
			     filename + strnlen(filename, strlen(KERNEL_NAME)));
	(*dso)->anchor_address = record_num(mapping, "pgoff");
	return (*dso)->anchor ? 0 : fail_memory(dsos->diag);
}

int dsos_for_mapping(struct dsos *dsos, const struct record *mapping,
		     const int32_t *pid, struct dso **dso)
{
	const struct scope body = record_scope(mapping);
	const struct value *id = scope_find(&body, "build_id");
	const bool is_code = mapping->type == RECORD_MMAP ?
				     !(mapping->misc & MISC_MMAP_DATA) :
				     scope_num(&body, "prot") & MAPPED_EXEC;
	struct dso wanted = { DSO_FILE, scope_text(&body, "filename") };
	char jit_map[32];

	if (id) {
		wanted.build_id_len = scope_count(&body, "build_id.size");
		memcpy(wanted.build_id, id->bytes, wanted.build_id_len);
	}
	if (!pid)
		return kernel_dso(dsos, mapping, &wanted, dso);
	if (!strcmp(wanted.name, "[vdso]"))
		wanted.kind = DSO_VDSO;
	if (is_anonymous(wanted.name) ||
	    (scope_num(&body, "flags") & MAPPED_HUGETLB))
		wanted.kind = DSO_ANONYMOUS;
	if (wanted.kind == DSO_ANONYMOUS && is_code) {
		snprintf(jit_map, sizeof(jit_map), "/tmp/perf-%" PRId32 ".map",
			 *pid);
		wanted.name = jit_map;
	}
	return intern(dsos, &wanted, dso);
}

int dsos_for_ksymbol(struct dsos *dsos, const char *name, uint64_t size,
		     struct dso **dso)
{
	if (intern(dsos, &(struct dso){ DSO_KSYMBOL, name, .loaded = true },
		   dso))
		return FAILURE;
	if ((*dso)->binary.nr_symbols)
		return 0;
	return binary_add_symbol(&(*dso)->binary,
				 (struct symbol){ 0, size, (*dso)->name },
				 &dsos->arena, dsos->diag);
}

static int load_file(struct dsos *dsos, struct dso *dso)
{
	struct binary *binary = &dso->binary;
	char path[PATH_MAX];
	int result;

	dso->loaded = true;
	if (dso->kind != DSO_FILE || !dsos->symfs || *dso->name != '/' ||
	    snprintf(path, sizeof(path), "%s%s", dsos->symfs, dso->name) >=
		    (int)sizeof(path))
		return 0;
	result = binary_load(binary, path, dsos->symfs, &dsos->arena,
			     dsos->diag);
	if (result < 0 || take_build_id_from_header(dsos, dso))
		return FAILURE;
	if (result && dso->build_id_len &&
	    memcmp(dso->build_id, binary->build_id, BUILD_ID_MAX_BYTES) != 0) {
		diag_remark(
			dsos->diag,
			"warning: %s: its build id is not the recorded one; no symbols are taken from it",
			path);
		binary->nr_symbols = 0;
	}
	return 0;
}

/* The kernel may have been loaded elsewhere when kallsyms was saved. */
static int load_kernel(struct dsos *dsos, struct dso *dso)
{
	const struct binary *kernel = &dsos->kernel_symbols;

	dso->loaded = true;
	if (dsos->kallsyms && !dsos->kernel_loaded &&
	    binary_load_kallsyms(&dsos->kernel_symbols, dsos->kallsyms,
				 dso->anchor ? dso->anchor : "", &dsos->arena,
				 dsos->diag))
		return FAILURE;
	dsos->kernel_loaded = true;
	dso->binary = *kernel;
	if (!dso->anchor_address || !kernel->text_address)
		dso->anchor_address = dso->binary.text_address;
	return 0;
}

int dsos_symbol(struct dsos *dsos, struct dso *dso, uint64_t address,
		uint64_t offset, struct symbol_match *match)
{
	const bool in_kernel = dso->kind == DSO_KERNEL ||
			       dso->kind == DSO_MODULE;
	const struct symbol *symbol;

	if (!dso->loaded &&
	    (in_kernel ? load_kernel(dsos, dso) : load_file(dsos, dso)))
		return FAILURE;
	if (in_kernel)
		offset = address - dso->anchor_address +
			 dso->binary.text_address;
	symbol = binary_symbol_at(&dso->binary, offset);
	*match = symbol ? (struct symbol_match){ symbol->name,
						 offset - symbol->offset } :
			  (struct symbol_match){ 0 };
	return 0;
}
