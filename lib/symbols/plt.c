/* Names for the stubs through which code calls libraries, which have none. */
#include <inttypes.h>
#include <stdlib.h>

#include "layout/arch.h"
#include "symbols/object.h"

struct stub_sizes {
	uint64_t header_bytes;
	uint64_t entry_bytes;
};

/* A slot of the global offset table, and what the loader puts in it. */
struct slot {
	uint64_t address;
	/* NULL if it is not known. */
	const char *target;
};

struct slots {
	struct slot *all;
	size_t count;
};

static bool is_x86(const struct object *object)
{
	const uint16_t machine = object->file.header.e_machine;

	return machine == EM_X86_64 || machine == EM_386;
}

/* x86 has stubs of several sizes, so there the section must tell. */
static struct stub_sizes sizes_of(const struct object *object,
				  const GElf_Shdr *section)
{
	uint64_t bytes = section->sh_entsize;

	for (size_t i = 0; !is_x86(object) && arch_at(i); i++) {
		const struct plt_shape *plt = &arch_at(i)->plt;

		if (arch_at(i)->elf_machine == object->file.header.e_machine &&
		    plt->entry_bytes)
			return (struct stub_sizes){
				.header_bytes = plt->header_bytes,
				.entry_bytes = plt->entry_bytes
			};
	}
	if (is_x86(object) && bytes != 8 && bytes != 16)
		bytes = section->sh_addralign == 8 ? 8 : 16;
	return (struct stub_sizes){ .header_bytes = bytes,
				    .entry_bytes = bytes };
}

static bool relocation_at(Elf_Data *data, int index, GElf_Rela *relocation)
{
	GElf_Rel plain;

	if (!gelf_getrel(data, index, &plain))
		return gelf_getrela(data, index, relocation);
	*relocation = (GElf_Rela){ .r_offset = plain.r_offset,
				   .r_info = plain.r_info };
	return true;
}

/* With no symbol, the addend is a function that chooses among versions. */
static const char *target_of(const struct object *object,
			     const struct elf_section *symbols,
			     const GElf_Rela *relocation)
{
	const int index = (int)GELF_R_SYM(relocation->r_info);
	uint64_t offset = (uint64_t)relocation->r_addend;
	const struct symtab_entry *chooser;
	GElf_Sym symbol;

	if (index) {
		if (!gelf_getsym(elf_getdata(symbols->scn, NULL), index,
				 &symbol))
			return NULL;
		return elf_strptr(object->file.elf, symbols->header.sh_link,
				  symbol.st_name);
	}
	if (!segments_to_offset(&object->segments, &offset))
		return NULL;
	chooser = symtab_find(&object->symbols, offset);
	return chooser && chooser->start == offset ? chooser->name : NULL;
}

static int compare_slots(const void *left, const void *right)
{
	const struct slot *a = left, *b = right;

	return (a->address > b->address) - (a->address < b->address);
}

/* Lists a section's relocations in the order of their slots. */
static int read_slots(const struct object *object, const char *name,
		      struct slots *slots)
{
	struct elf_section section, symbols = { 0 };
	GElf_Rela relocation;
	Elf_Data *data;

	if (!elf_section_named(&object->file, name, &section))
		return 0;
	data = elf_getdata(section.scn, NULL);
	if (!data || !relocation_at(data, 0, &relocation))
		return 0;
	elf_section_at(&object->file, section.header.sh_link, &symbols);
	slots->all =
		calloc(data->d_size / sizeof(Elf32_Rel), sizeof(struct slot));
	if (!slots->all)
		return fail_memory(object->file.diag);
	while (relocation_at(data, (int)slots->count, &relocation))
		slots->all[slots->count++] = (struct slot){
			.address = relocation.r_offset,
			.target = target_of(object, &symbols, &relocation),
		};
	qsort(slots->all, slots->count, sizeof(struct slot), compare_slots);
	return 0;
}

static int add_stub(struct object *object, uint64_t offset, uint64_t size,
		    const char *target)
{
	if (!target || !*target)
		target = arena_printf(&object->arena, "offset_%#" PRIx64,
				      offset);
	if (!target)
		return fail_memory(object->file.diag);
	symtab_add(&object->plt,
		   (struct symtab_entry){ .start = offset,
					  .size = size,
					  .name = target,
					  .form = NAME_OF_PLT_TARGET });
	return 0;
}

/* Each slot has a stub: in .plt.sec, or else in .plt after any header. */
static int add_stubs(struct object *object, const GElf_Shdr *plt,
		     const struct slots *slots)
{
	struct symtab_entry header = { .start = plt->sh_offset,
				       .name = ".plt" };
	struct elf_section second;
	const bool has_second =
		elf_section_named(&object->file, ".plt.sec", &second);
	const GElf_Shdr *stubs = has_second ? &second.header : plt;
	const struct stub_sizes sizes = sizes_of(object, stubs);
	uint64_t at = 0;

	if (has_second)
		header.size = plt->sh_size;
	else if (slots->count * sizes.entry_bytes != plt->sh_size)
		at = header.size = sizes.header_bytes;
	symtab_add(&object->plt, header);
	for (size_t i = 0; i < slots->count && at < stubs->sh_size; i++) {
		if (add_stub(object, stubs->sh_offset + at, sizes.entry_bytes,
			     slots->all[i].target))
			return FAILURE;
		at += sizes.entry_bytes;
	}
	return 0;
}

/* An x86-64 stub is "jmp *slot(%rip)", perhaps after a prefix or two. */
static const char *target_of_jump(const uint8_t *stub, size_t size,
				  uint64_t address, const struct slots *slots)
{
	static const uint8_t jump[] = { 0xff, 0x25 };
	const uint8_t *found = memmem(stub, size - 4, jump, sizeof(jump));
	const struct slot *slot;
	struct slot wanted;

	if (!found || !slots->count)
		return NULL;
	found += sizeof(jump);
	wanted.address = address + (uint64_t)(found + 4 - stub) +
			 (uint64_t)(int32_t)load_uint(found, 4, false);
	slot = bsearch(&wanted, slots->all, slots->count, sizeof(wanted),
		       compare_slots);
	return slot ? slot->target : NULL;
}

/* The stubs in .plt.got use slots that are filled when the program starts. */
static int add_eager_stubs(struct object *object)
{
	struct slots slots = { 0 };
	struct elf_section section;
	const Elf_Data *code;
	size_t size;
	int result;

	if (!is_x86(object) ||
	    !elf_section_named(&object->file, ".plt.got", &section))
		return 0;
	code = elf_rawdata(section.scn, NULL);
	size = sizes_of(object, &section.header).entry_bytes;
	result = read_slots(object, ".rela.dyn", &slots);
	for (size_t at = 0; !result && code && at + size <= code->d_size;
	     at += size)
		result = add_stub(
			object, section.header.sh_offset + at, size,
			target_of_jump((uint8_t *)code->d_buf + at, size,
				       section.header.sh_addr + at, &slots));
	free(slots.all);
	return result;
}

static int add_lazy_stubs(struct object *object)
{
	struct slots slots = { 0 };
	struct elf_section plt;
	int result;

	/* On PowerPC, .plt is a table of addresses. */
	if (!elf_section_named(&object->file, ".plt", &plt) ||
	    !(plt.header.sh_flags & SHF_EXECINSTR))
		return 0;
	result = read_slots(object, ".rela.plt", &slots);
	if (!result && !slots.all)
		result = read_slots(object, ".rel.plt", &slots);
	if (!result)
		result = add_stubs(object, &plt.header, &slots);
	free(slots.all);
	return result;
}

int object_read_plt(struct object *object)
{
	if (add_lazy_stubs(object) || add_eager_stubs(object))
		return FAILURE;
	return symtab_finish_in_order(&object->plt, object->file.diag);
}
