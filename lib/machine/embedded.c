#include "machine/embedded.h"

#include "decode/protobuf.h"
#include "machine/dsos.h"
#include "machine/maps.h"
#include "symbols/listing.h"

/* Older files do not say where min_vaddr is: it is where its mapping starts. */
#define NO_OFFSET UINT64_MAX

struct embedded_file {
	uint64_t kind;
	uint64_t min_vaddr;
	uint64_t min_offset;
	struct symtab symbols;
	/* The first lookup finishes the table, and it takes no more. */
	bool is_finished;
};

void embedded_release(struct embedded *embedded)
{
	for (size_t i = 0; i < embedded->nr_files; i++)
		symtab_release(&embedded->files[i]->symbols);
	names_release(&embedded->positions);
	table_release(&embedded->numbered);
	arena_release(&embedded->arena);
}

static struct embedded_file *new_file(struct embedded *embedded)
{
	struct embedded_file *file =
		arena_alloc(&embedded->arena, 1, sizeof(*file));
	struct embedded_file **files =
		arena_grow(&embedded->arena, embedded->files,
			   embedded->nr_files, sizeof(void *));

	if (!file || !files)
		return NULL;
	embedded->files = files;
	files[embedded->nr_files++] = file;
	return file;
}

/* @entry has the file's path, kind and min_vaddr. NULL without memory. */
static struct embedded_file *add_file(struct embedded *embedded,
				      const struct scope *entry)
{
	struct embedded_file *file = new_file(embedded);
	const char *key = scope_text(entry, "path");
	char module[MODULE_NAME_BYTES];

	if (!file)
		return NULL;
	*file = (struct embedded_file){
		.kind = scope_num(entry, "kind"),
		.min_vaddr = scope_num(entry, "min_vaddr"),
		.min_offset = NO_OFFSET,
	};
	if (file->kind == SYMBOLS_OF_KERNEL)
		key = KERNEL_NAME;
	if (file->kind == SYMBOLS_OF_MODULE) {
		module_name_of(key, module);
		key = module;
	}
	key = arena_strdup(&embedded->arena, key);
	if (!key ||
	    !names_replace(&embedded->positions, key, embedded->nr_files - 1))
		return NULL;
	return file;
}

static void add_symbol(struct embedded_file *file, const struct scope *symbol,
		       const char *name)
{
	symtab_add(&file->symbols,
		   (struct symtab_entry){ .start = scope_num(symbol, "vaddr"),
					  .size = scope_num(symbol, "len"),
					  .name = name,
					  .form = NAME_MANGLED });
}

/* In simpleperf's second format, it is in a message of its own. */
static uint64_t min_offset_of(const struct scope *entry)
{
	const struct value *stated = scope_find(entry, "min_offset");
	struct scope part;

	if (stated)
		return stated->set ? stated->num : NO_OFFSET;
	if (scope_num(entry, "elf"))
		part = scope_item(entry, "elf", 0);
	else if (scope_num(entry, "module"))
		part = scope_item(entry, "module", 0);
	else
		return NO_OFFSET;
	return scope_num(&part, "min_offset");
}

static int add_listed(struct dsos *dsos, const struct scope *list,
		      uint64_t number)
{
	for (size_t i = 0; i < scope_count(list, "files"); i++) {
		const struct scope entry = scope_item(list, "files", i);
		struct embedded_file *file = add_file(&dsos->embedded, &entry);

		if (!file)
			return fail_memory(dsos->diag);
		file->min_offset = min_offset_of(&entry);
		if (number == HIPERF_FILES_SYMBOL)
			file->kind = min_u64(file->kind, SYMBOLS_OF_ELF);
		for (size_t j = 0; j < scope_count(&entry, "symbols"); j++) {
			const struct scope symbol =
				scope_item(&entry, "symbols", j);

			add_symbol(file, &symbol, scope_text(&symbol, "name"));
		}
	}
	return 0;
}

/* The reader keeps messages as bytes if they have fields that it does not know.
 */
static int add_kept_messages(struct dsos *dsos)
{
	const struct header *header = dsos->header;
	const struct value *kept = &header->features[SIMPLEPERF_FILE2].tail;
	struct value files = { 0 };
	const struct scope list = {
		.layout = &feature_type_of(SIMPLEPERF_FILE2)->layout,
		.values = &files,
		.shape = &header->shape,
	};
	struct decoder decoder = {
		.cursor = { .bytes = kept->bytes,
			    .end = (size_t)kept->num,
			    .big = header->encoding.endian },
		.arena = &dsos->embedded.arena,
		.diag = dsos->diag,
	};
	bool is_exact;

	if (decode_messages(&decoder, &list, &is_exact) == FAILURE)
		return FAILURE;
	return add_listed(dsos, &list, SIMPLEPERF_FILE2);
}

static int read_features(struct dsos *dsos)
{
	static const uint64_t numbers[] = { SIMPLEPERF_FILE, SIMPLEPERF_FILE2,
					    HIPERF_FILES_SYMBOL };

	dsos->embedded.has_read_features = true;
	for (size_t i = 0; i < ARRAY_SIZE(numbers); i++) {
		const struct scope list =
			header_feature(dsos->header, numbers[i]);

		if (add_listed(dsos, &list, numbers[i]))
			return FAILURE;
	}
	return add_kept_messages(dsos);
}

static int take_kallsyms(struct dsos *dsos, const struct value *text)
{
	struct embedded_file *file = new_file(&dsos->embedded);

	if (!file)
		return fail_memory(dsos->diag);
	dsos->embedded.kallsyms = file;
	sink_bytes(&file->symbols.text, text->bytes, text->num);
	return listing_parse_kallsyms(&file->symbols,
				      "the recording's kallsyms", dsos->diag);
}

static int take_dso(struct dsos *dsos, const struct scope *body)
{
	struct embedded *embedded = &dsos->embedded;
	struct embedded_file *file = add_file(embedded, body);

	if (!file ||
	    !table_put(&embedded->numbered, scope_num(body, "dso"), file))
		return fail_memory(dsos->diag);
	return 0;
}

static int take_symbol(struct dsos *dsos, const struct scope *body)
{
	struct embedded *embedded = &dsos->embedded;
	struct embedded_file *file =
		table_find(&embedded->numbered, scope_num(body, "dso"));
	const char *name;

	if (!file || file->is_finished)
		return 0;
	name = arena_strdup(&embedded->arena, scope_text(body, "name"));
	if (!name)
		return fail_memory(dsos->diag);
	add_symbol(file, body, name);
	return 0;
}

int embedded_take(struct dsos *dsos, const struct record *record)
{
	const struct scope body = record_scope(record);

	switch (record->type) {
	case SIMPLEPERF_KERNEL_SYMBOL:
		return take_kallsyms(dsos, scope_find(&body, "data"));
	case SIMPLEPERF_DSO:
		return take_dso(dsos, &body);
	case SIMPLEPERF_SYMBOL:
		return take_symbol(dsos, &body);
	default:
		return 0;
	}
}

static struct embedded_file *file_named(const struct embedded *embedded,
					const char *name)
{
	const size_t position = names_find(&embedded->positions, name);

	return position == NO_POSITION ? NULL : embedded->files[position];
}

/* Returns what the file's symbols go by. */
static uint64_t vaddr_of(const struct embedded_file *file,
			 const struct map *map, uint64_t address)
{
	const uint64_t in_map = address - map->start;

	if (map->dso->is_jit_symfile)
		return address;
	if (file->kind == SYMBOLS_OF_DEX)
		return in_map + map->pgoff;
	if (file->kind != SYMBOLS_OF_ELF && file->kind != SYMBOLS_OF_MODULE)
		return address;
	if (file->min_offset == NO_OFFSET)
		return in_map + file->min_vaddr;
	return in_map + map->pgoff - file->min_offset + file->min_vaddr;
}

/* Does nothing if @file is NULL, or a symbol has been found before. */
static int look_in(struct dsos *dsos, struct embedded_file *file,
		   uint64_t vaddr, struct embedded_symbol *symbol)
{
	struct symtab_entry *entry;

	if (!file || symbol->name)
		return 0;
	if (!file->is_finished &&
	    symtab_finish(&file->symbols, &dsos->speller, dsos->diag))
		return FAILURE;
	file->is_finished = true;
	entry = symtab_find(&file->symbols, vaddr);
	if (!entry)
		return 0;
	symbol->offset = vaddr - entry->start;
	symbol->name = symtab_name(entry, &dsos->speller);
	return symbol->name ? 0 : fail_memory(dsos->diag);
}

int embedded_find(struct dsos *dsos, const struct map *map, uint64_t address,
		  struct embedded_symbol *symbol)
{
	const struct embedded *embedded = &dsos->embedded;
	const struct dso *dso = map->dso;
	struct embedded_file *file;

	*symbol = (struct embedded_symbol){ 0 };
	if (!embedded->has_read_features && read_features(dsos))
		return FAILURE;
	file = file_named(embedded, dso->module ? dso->module : dso->name);
	if (file && look_in(dsos, file, vaddr_of(file, map, address), symbol))
		return FAILURE;
	if (dso->kind != DSO_KERNEL && dso->kind != DSO_MODULE)
		return 0;
	if (look_in(dsos, embedded->kallsyms, address, symbol))
		return FAILURE;
	return look_in(dsos, file_named(embedded, KERNEL_NAME), address,
		       symbol);
}
