/* Writing the smallest ELF file that gives a reader symbols and a build id. */
#include <gelf.h>

#include "base/sink.h"
#include "elf/binary.h"

/* After the ELF header and two program headers, in either class. */
#define NOTE_OFFSET 256
#define SECTION_NAMES "\0.note.gnu.build-id\0.text\0.symtab\0.strtab\0.shstrtab"

enum section_number {
	NOTE_SECTION = 1,
	TEXT_SECTION,
	SYMTAB_SECTION,
	STRTAB_SECTION,
	NAMES_SECTION,
};

struct builder {
	const struct binary *binary;
	Elf *elf;
	struct arena arena;
	/* The next section's name and offset. */
	uint32_t name_at;
	uint64_t offset;
	uint64_t note_size;
};

/* Takes @header's type, flags and links; @bytes are in the host's form. */
static Elf_Data *add_section(struct builder *builder, GElf_Shdr header,
			     Elf_Type type, void *bytes)
{
	const struct binary *binary = builder->binary;
	Elf_Scn *section = elf_newscn(builder->elf);
	Elf_Data *data = bytes ? elf_newdata(section) : NULL;

	if (!data)
		return NULL;
	header.sh_name = builder->name_at;
	header.sh_offset = align_up(builder->offset, header.sh_addralign);
	if (header.sh_flags & SHF_ALLOC)
		header.sh_addr = binary->text_address - binary->text_offset +
				 header.sh_offset;
	builder->name_at +=
		(uint32_t)strlen(&SECTION_NAMES[builder->name_at]) + 1;
	builder->offset = header.sh_offset + header.sh_size;
	*data = (Elf_Data){ bytes,	    type, EV_CURRENT,
			    header.sh_size, 0,	  header.sh_addralign };
	return gelf_update_shdr(section, &header) ? data : NULL;
}

static bool add_note(struct builder *builder)
{
	const struct binary *binary = builder->binary;
	const GElf_Nhdr header = { sizeof("GNU"),
				   (uint32_t)binary->build_id_len,
				   NT_GNU_BUILD_ID };
	const size_t id_at = sizeof(header) + sizeof("GNU");
	uint8_t *note;

	builder->note_size = id_at + align_up(binary->build_id_len, 4);
	note = arena_alloc(&builder->arena, builder->note_size, 1);
	if (!note)
		return false;
	memcpy(note, &header, sizeof(header));
	memcpy(note + sizeof(header), "GNU", sizeof("GNU"));
	memcpy(note + id_at, binary->build_id, binary->build_id_len);
	return add_section(builder,
			   (GElf_Shdr){ .sh_type = SHT_NOTE,
					.sh_flags = SHF_ALLOC,
					.sh_size = builder->note_size,
					.sh_addralign = 4 },
			   ELF_T_NHDR, note);
}

static bool add_strings(struct builder *builder, const void *strings,
			size_t len)
{
	return add_section(builder,
			   (GElf_Shdr){ .sh_type = SHT_STRTAB,
					.sh_size = len,
					.sh_addralign = 1 },
			   ELF_T_BYTE,
			   arena_copy(&builder->arena, strings, len));
}

static bool add_symbols(struct builder *builder)
{
	const struct binary *binary = builder->binary;
	const size_t entry_size =
		gelf_fsize(builder->elf, ELF_T_SYM, 1, EV_CURRENT);
	const GElf_Shdr header = { .sh_type = SHT_SYMTAB,
				   .sh_size = (binary->nr_symbols + 1) *
					      entry_size,
				   .sh_link = STRTAB_SECTION,
				   .sh_info = 1,
				   .sh_addralign = 8,
				   .sh_entsize = entry_size };
	Elf_Data *table =
		add_section(builder, header, ELF_T_SYM,
			    arena_alloc(&builder->arena, header.sh_size, 1));
	struct sink names = { 0 };
	bool done = table != NULL;

	sink_char(&names, '\0');
	for (size_t i = 0; done && i < binary->nr_symbols; i++) {
		const struct symbol *symbol = &binary->symbols[i];
		GElf_Sym entry = {
			.st_name = (uint32_t)names.len,
			.st_info = GELF_ST_INFO(STB_GLOBAL, STT_FUNC),
			.st_shndx = TEXT_SECTION,
			.st_size = symbol->size,
			.st_value = binary->text_address - binary->text_offset +
				    symbol->offset
		};

		sink_bytes(&names, symbol->name, strlen(symbol->name) + 1);
		done = gelf_update_sym(table, (int)i + 1, &entry);
	}
	done = done && !names.error &&
	       add_strings(builder, names.data, names.len);
	sink_release(&names);
	return done;
}

static bool add_sections(struct builder *builder)
{
	const struct binary *binary = builder->binary;
	const GElf_Shdr text = { .sh_type = SHT_PROGBITS,
				 .sh_flags = SHF_ALLOC | SHF_EXECINSTR,
				 .sh_size = binary->text_size,
				 .sh_addralign = 16 };

	if (!add_note(builder))
		return false;
	builder->offset = binary->text_offset;
	return add_section(builder, text, ELF_T_BYTE,
			   arena_alloc(&builder->arena, text.sh_size, 1)) &&
	       add_symbols(builder) &&
	       add_strings(builder, SECTION_NAMES, sizeof(SECTION_NAMES));
}

static bool add_segments(const struct builder *builder)
{
	const struct binary *binary = builder->binary;
	const uint64_t base = binary->text_address - binary->text_offset;
	const uint64_t size = binary->text_offset + binary->text_size;
	GElf_Phdr load = { PT_LOAD, PF_R | PF_X, 0,    base,
			   base,    size,	 size, ELF_PAGE_BYTES };
	GElf_Phdr note = { PT_NOTE,
			   PF_R,
			   NOTE_OFFSET,
			   base + NOTE_OFFSET,
			   base + NOTE_OFFSET,
			   builder->note_size,
			   builder->note_size,
			   4 };

	return gelf_newphdr(builder->elf, 2) &&
	       gelf_update_phdr(builder->elf, 0, &load) &&
	       gelf_update_phdr(builder->elf, 1, &note);
}

static bool build(struct builder *builder, bool big, uint32_t bits)
{
	static const uint16_t machines[2][2] = { { EM_386, EM_X86_64 },
						 { EM_S390, EM_S390 } };
	Elf *elf = builder->elf;
	GElf_Ehdr header;

	if (!gelf_newehdr(elf, bits == 32 ? ELFCLASS32 : ELFCLASS64) ||
	    !add_sections(builder) || !add_segments(builder) ||
	    !gelf_getehdr(elf, &header))
		return false;
	header.e_ident[EI_DATA] = big ? ELFDATA2MSB : ELFDATA2LSB;
	header.e_type = builder->binary->pie ? ET_DYN : ET_EXEC;
	header.e_machine = machines[big][bits == 64];
	header.e_version = EV_CURRENT;
	header.e_entry = builder->binary->text_address;
	header.e_phoff = gelf_fsize(elf, ELF_T_EHDR, 1, EV_CURRENT);
	header.e_shoff = align_up(builder->offset, 8);
	header.e_shstrndx = NAMES_SECTION;
	elf_flagelf(elf, ELF_C_SET, ELF_F_LAYOUT);
	return gelf_update_ehdr(elf, &header) &&
	       elf_update(elf, ELF_C_WRITE) >= 0;
}

/* If libelf has nothing to say, it was our own allocation that failed. */
static int fail_in_libelf(const struct binary *binary, struct diag *diag)
{
	const int error = elf_errno();

	if (!error)
		return fail_memory(diag);
	return fail(diag, "%s: %s", binary->path, elf_errmsg(error));
}

int binary_write(const struct binary *binary, int fd, bool big, uint32_t bits,
		 struct diag *diag)
{
	struct builder builder = { binary, .name_at = 1,
				   .offset = NOTE_OFFSET };
	int result = 0;

	if (bits == 32 && binary->text_address + binary->text_size > UINT32_MAX)
		return fail(diag,
			    "%s: its address does not fit a 32-bit ELF file",
			    binary->path);
	elf_version(EV_CURRENT);
	builder.elf = elf_begin(fd, ELF_C_WRITE, NULL);
	if (!builder.elf || !build(&builder, big, bits))
		result = fail_in_libelf(binary, diag);
	elf_end(builder.elf);
	arena_release(&builder.arena);
	return result;
}
