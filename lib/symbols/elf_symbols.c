/* An object's symbols, from .symtab and .dynsym. */
#include <stdlib.h>

#include "base/text.h"
#include "symbols/listing.h"
#include "symbols/object.h"

/* What a symbol needs to know of its section. */
struct section_use {
	bool is_loaded;
	bool is_code;
	/* In a module, where the kernel puts it. */
	uint64_t start;
};

struct symbol_source {
	struct object *object;
	struct elf_file *file;
	struct section_use *sections;
	size_t nr_sections;
};

/* The kernel packs a module's lasting code at its start, in section order. */
static void survey_sections(struct symbol_source *source)
{
	const bool is_module = source->file->header.e_type == ET_REL;
	struct elf_section section;
	uint64_t end = 0;

	for (size_t i = 1; i < source->nr_sections &&
			   elf_section_at(source->file, i, &section);
	     i++) {
		const GElf_Shdr *header = &section.header;
		struct section_use *use = &source->sections[i];

		use->is_code = header->sh_flags & SHF_EXECINSTR;
		use->is_loaded = header->sh_flags & SHF_ALLOC;
		if (!is_module)
			continue;
		use->is_loaded &= use->is_code &&
				  !has_prefix(section.name, ".init");
		if (!use->is_loaded)
			continue;
		use->start = align_up(end, max_u64(header->sh_addralign, 1));
		end = use->start + header->sh_size;
	}
}

static bool names_a_place(const GElf_Sym *symbol, const struct section_use *use)
{
	const unsigned int type = GELF_ST_TYPE(symbol->st_info);

	if (!symbol->st_name || !use->is_loaded)
		return false;
	if (type == STT_FUNC || type == STT_GNU_IFUNC || type == STT_OBJECT)
		return true;
	return type == STT_NOTYPE && use->is_code &&
	       GELF_ST_VISIBILITY(symbol->st_other) == STV_DEFAULT;
}

static bool find_start(const struct symbol_source *source,
		       const GElf_Sym *symbol, uint64_t *start)
{
	const GElf_Ehdr *header = &source->file->header;

	*start = symbol->st_value;
	/* The lowest bit marks a function in Thumb code. */
	if (header->e_machine == EM_ARM &&
	    GELF_ST_TYPE(symbol->st_info) == STT_FUNC)
		*start &= ~UINT64_C(1);
	if (header->e_type == ET_REL) {
		*start += source->sections[symbol->st_shndx].start;
		return true;
	}
	return source->object->kind == OBJECT_VMLINUX ||
	       segments_to_offset(&source->object->segments, start);
}

static uint8_t rank_of(const GElf_Sym *symbol)
{
	const unsigned int binding = GELF_ST_BIND(symbol->st_info);

	if (binding == STB_WEAK)
		return RANK_WEAK;
	return binding == STB_GLOBAL ? RANK_GLOBAL : RANK_LOCAL;
}

static void add_symbol(const struct symbol_source *source,
		       const GElf_Shdr *table, const GElf_Sym *symbol)
{
	const bool in_kernel = source->object->kind != OBJECT_USER;
	struct symtab_entry entry = {
		.size = symbol->st_size,
		.rank = rank_of(symbol),
		.form = in_kernel ? NAME_PLAIN : NAME_MANGLED,
		.is_label = GELF_ST_TYPE(symbol->st_info) == STT_NOTYPE,
		.is_dynamic = table->sh_type == SHT_DYNSYM,
	};

	if (symbol->st_shndx >= SHN_LORESERVE)
		return;
	entry.name =
		elf_strptr(source->file->elf, table->sh_link, symbol->st_name);
	if (!entry.name || symbol->st_shndx >= source->nr_sections) {
		elf_file_warn(source->file, "symbols");
		return;
	}
	/* '$' starts the marks for code and data on Arm and RISC-V. */
	if (*entry.name == '$' || (in_kernel && is_assembler_mark(entry.name)))
		return;
	if (names_a_place(symbol, &source->sections[symbol->st_shndx]) &&
	    find_start(source, symbol, &entry.start))
		symtab_add(&source->object->symbols, entry);
}

static int read_table(struct object *object, struct elf_file *file,
		      uint32_t type)
{
	struct symbol_source source = { .object = object, .file = file };
	struct elf_section table;
	GElf_Sym symbol;
	Elf_Data *data;

	if (!elf_section_of_type(file, type, &table))
		return 0;
	data = elf_getdata(table.scn, NULL);
	if (!data || elf_getshdrnum(file->elf, &source.nr_sections)) {
		elf_file_warn(file, "symbols");
		return 0;
	}
	source.sections = calloc(source.nr_sections, sizeof(*source.sections));
	if (!source.sections)
		return fail_memory(file->diag);
	survey_sections(&source);
	for (int i = 0; gelf_getsym(data, i, &symbol); i++)
		add_symbol(&source, &table.header, &symbol);
	free(source.sections);
	return diag_check_interrupt(file->diag);
}

int object_read_symbols(struct object *object)
{
	if (read_table(object, &object->debug, SHT_SYMTAB))
		return FAILURE;
	if (!object->symbols.entries.len &&
	    read_table(object, &object->file, SHT_SYMTAB))
		return FAILURE;
	return read_table(object, &object->file, SHT_DYNSYM);
}
