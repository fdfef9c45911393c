#include "symbols/object.h"

static bool has_dwarf(const struct elf_file *file)
{
	struct elf_section section;

	return elf_section_named(file, ".debug_info", &section) ||
	       elf_section_named(file, ".zdebug_info", &section) ||
	       elf_section_named(file, ".debug_frame", &section);
}

int object_read(struct object *object, const char *path,
		const struct search *search)
{
	struct elf_section section;
	const bool is_whole =
		elf_section_named(&object->file, ".debug_info", &section) &&
		elf_section_of_type(&object->file, SHT_SYMTAB, &section);

	segments_read(&object->segments, &object->file);
	if (!is_whole &&
	    search_debug_file(search, &object->file, path, &object->debug))
		return FAILURE;
	return object_read_symbols(object);
}

int object_finish(struct object *object, struct speller *speller)
{
	if (symtab_finish(&object->symbols, speller, object->file.diag))
		return FAILURE;
	return object->kind == OBJECT_USER ? object_read_plt(object) : 0;
}

struct symtab_entry *object_symbol(const struct object *object, uint64_t place)
{
	struct symtab_entry *stub = symtab_find(&object->plt, place);

	return stub ? stub : symtab_find(&object->symbols, place);
}

bool object_address(const struct object *object, uint64_t *place)
{
	if (object->kind == OBJECT_VMLINUX)
		return true;
	/* The DWARF of a file that is not linked still needs relocating. */
	return object->file.header.e_type != ET_REL &&
	       segments_to_address(&object->segments, place);
}

int object_need_debug_info(struct object *object, const struct search *search)
{
	struct elf_file *file = &object->debug;

	if (object->has_read_debug_info)
		return 0;
	object->has_read_debug_info = true;
	if (!has_dwarf(file))
		file = &object->file;
	if (!has_dwarf(file))
		return 0;
	return debug_info_open(&object->debug_info, file, search);
}

void object_release(struct object *object)
{
	if (object->eh_frame)
		dwarf_cfi_end(object->eh_frame);
	debug_info_release(&object->debug_info);
	symtab_release(&object->symbols);
	symtab_release(&object->plt);
	arena_release(&object->arena);
	elf_file_close(&object->debug);
	elf_file_close(&object->file);
	*object = (struct object){ 0 };
}
