/* The table of sections, and the contents of those that are ELF's own. */
#include "elf/sections.h"

/* The dynamic loader keeps this many words of .got.plt for itself. */
#define RESERVED_GOT_WORDS 3
#define LEAST_TEXT_BYTES 16
#define PLT_TAGS 4

size_t entry_bytes(const struct arch *arch, Elf_Type type)
{
	return (arch->bits == 32 ? elf32_fsize : elf64_fsize)(type, 1,
							      EV_CURRENT);
}

size_t hash_entry_bytes(const struct arch *arch)
{
	return arch->elf_machine == EM_S390 ? arch_word_bytes(arch) :
					      sizeof(uint32_t);
}

static void put_note(const struct elf_output *output, struct sink *out)
{
	const struct image *image = output->image;

	put_u32(image, out, sizeof(ELF_NOTE_GNU));
	put_u32(image, out, image->build_id_len);
	put_u32(image, out, NT_GNU_BUILD_ID);
	put_string(out, ELF_NOTE_GNU);
	sink_bytes(out, image->build_id, image->build_id_len);
	sink_fill(out, 0, align_up(out->len, 4) - out->len);
}

/* A fixed program with dynamic symbols is valid only if it names a loader. */
static void put_interpreter(const struct elf_output *output, struct sink *out)
{
	if (!output->image->pie)
		put_string(out, "/lib/ld.so");
}

/* With one bucket, every symbol is on its chain whatever its hash. */
static void put_hash(const struct elf_output *output, struct sink *out)
{
	const struct arch *arch = output->image->arch;
	const size_t width = hash_entry_bytes(arch),
		     last = output->image->dynsym.count;

	sink_uint(out, width, arch->big, 1);
	sink_uint(out, width, arch->big, last + 1);
	sink_uint(out, width, arch->big, last);
	sink_uint(out, width, arch->big, STN_UNDEF);
	for (size_t symbol = 1; symbol <= last; symbol++)
		sink_uint(out, width, arch->big, symbol - 1);
}

static const struct function_list *symbols_of(const struct image *image,
					      enum section_id table)
{
	return table == ELF_DYNSYM ? &image->dynsym : &image->symtab;
}

static size_t count_symbols(const struct image *image, enum section_id table)
{
	return symbols_of(image, table)->count + 1;
}

static bool fill_symbols(const struct elf_output *output, enum section_id table,
			 Elf_Data *data)
{
	const struct function_list *symbols = symbols_of(output->image, table);
	size_t name_at = 1;

	for (size_t i = 0; i < symbols->count; i++) {
		const struct function *function = symbols->list[i];
		const int binding = function->is_local ? STB_LOCAL : STB_GLOBAL;
		GElf_Sym entry = { .st_name = (uint32_t)name_at,
				   .st_info = (unsigned char)GELF_ST_INFO(
					   binding, STT_FUNC) };

		if (function->section != ELF_PLT) {
			entry.st_shndx = output->numbers[function->section];
			entry.st_value =
				function_address(output->image, function);
			entry.st_size = function->size;
		}
		if (!gelf_update_sym(data, (int)i + 1, &entry))
			return false;
		name_at += strlen(function->symbol) + 1;
	}
	return true;
}

static void put_names(const struct function_list *symbols, struct sink *out)
{
	put_string(out, "");
	for (size_t i = 0; i < symbols->count; i++)
		put_string(out, symbols->list[i]->symbol);
}

static void put_dynstr(const struct elf_output *output, struct sink *out)
{
	put_names(&output->image->dynsym, out);
}

static void put_strtab(const struct elf_output *output, struct sink *out)
{
	put_names(&output->image->symtab, out);
}

static size_t count_imports(const struct image *image)
{
	size_t count = 0;

	while (count < image->dynsym.count &&
	       image->dynsym.list[count]->section == ELF_PLT)
		count++;
	return count;
}

static enum section_id plt_relocations(const struct image *image)
{
	return image->arch->plt.has_addends ? ELF_RELA_PLT : ELF_REL_PLT;
}

static size_t count_relocations(const struct image *image,
				enum section_id section)
{
	return section == plt_relocations(image) ? count_imports(image) : 0;
}

static bool fill_relocations(const struct elf_output *output,
			     enum section_id section, Elf_Data *data)
{
	const struct image *image = output->image;
	const size_t count = count_imports(image);
	bool done = true;

	for (size_t i = 0; i < count && done; i++) {
		const uint64_t slot =
			image->sections[ELF_GOT_PLT].address +
			(RESERVED_GOT_WORDS + i) * arch_word_bytes(image->arch);
		const uint64_t info =
			GELF_R_INFO(i + 1, image->arch->plt.relocation);

		if (section == ELF_RELA_PLT)
			done = gelf_update_rela(data, (int)i,
						&(GElf_Rela){ .r_offset = slot,
							      .r_info = info });
		else
			done = gelf_update_rel(data, (int)i,
					       &(GElf_Rel){ .r_offset = slot,
							    .r_info = info });
	}
	return done;
}

static size_t count_got_words(const struct image *image,
			      enum section_id section)
{
	const size_t imports = count_imports(image);

	return imports ? RESERVED_GOT_WORDS + imports : 0;
}

static size_t count_code_bytes(const struct image *image,
			       enum section_id section)
{
	uint64_t end = section == ELF_TEXT ? LEAST_TEXT_BYTES : 0;

	for (size_t i = 0; i < image->nr_functions; i++) {
		const struct function *function = &image->functions[i];

		if (function->section == section)
			end = max_u64(end, function->offset + function->size);
	}
	return (size_t)end;
}

/* Counts those before the closing DT_NULL, and stores them if there is @data. */
static size_t list_tags(const struct image *image, Elf_Data *data)
{
	const struct elf_range *sections = image->sections,
			       *relocations = &sections[plt_relocations(image)];
	GElf_Dyn tags[] = {
		{ DT_HASH, { sections[ELF_HASH].address } },
		{ DT_STRTAB, { sections[ELF_DYNSTR].address } },
		{ DT_STRSZ, { sections[ELF_DYNSTR].size } },
		{ DT_SYMTAB, { sections[ELF_DYNSYM].address } },
		{ DT_SYMENT, { entry_bytes(image->arch, ELF_T_SYM) } },
		{ DT_PLTGOT, { sections[ELF_GOT_PLT].address } },
		{ DT_PLTREL,
		  { image->arch->plt.has_addends ? DT_RELA : DT_REL } },
		{ DT_PLTRELSZ, { relocations->size } },
		{ DT_JMPREL, { relocations->address } },
	};
	const size_t count =
		ARRAY_SIZE(tags) - (count_imports(image) ? 0 : PLT_TAGS);

	for (size_t i = 0; data && i < count; i++) {
		if (!gelf_update_dyn(data, (int)i, &tags[i]))
			return 0;
	}
	return count;
}

static size_t count_tags(const struct image *image, enum section_id section)
{
	return list_tags(image, NULL) + 1;
}

static bool fill_tags(const struct elf_output *output, enum section_id section,
		      Elf_Data *data)
{
	return list_tags(output->image, data) != 0;
}

static void put_debuglink(const struct elf_output *output, struct sink *out)
{
	put_string(out, output->options.debuglink);
	sink_fill(out, 0, align_up(out->len, 4) - out->len);
	put_u32(output->image, out, output->options.debuglink_crc);
}

static void put_comment(const struct elf_output *output, struct sink *out)
{
	put_string(out, ELF_SIGNATURE);
}

static void put_section_names(const struct elf_output *output, struct sink *out)
{
	put_string(out, "");
	for (enum section_id section = 0; section < ELF_SECTIONS; section++) {
		if (output->numbers[section])
			put_string(out, section_types[section].name);
	}
}

#define CODE_FLAGS (SHF_ALLOC | SHF_EXECINSTR)
#define DATA_FLAGS (SHF_ALLOC | SHF_WRITE)

const struct section_type section_types[ELF_SECTIONS] = {
	[ELF_NOTE] = { ".note.gnu.build-id", SHT_NOTE, SHF_ALLOC, 4, put_note },
	[ELF_INTERP] = { ".interp", SHT_PROGBITS, SHF_ALLOC, 1,
			 put_interpreter },
	[ELF_HASH] = { ".hash", SHT_HASH, SHF_ALLOC, 0, put_hash,
		       .link = ELF_DYNSYM },
	[ELF_DYNSYM] = { ".dynsym", SHT_DYNSYM, SHF_ALLOC, 0, NULL, ELF_T_SYM,
			 count_symbols, fill_symbols, ELF_DYNSTR },
	[ELF_DYNSTR] = { ".dynstr", SHT_STRTAB, SHF_ALLOC, 1, put_dynstr },
	[ELF_REL_PLT] = { ".rel.plt", SHT_REL, SHF_ALLOC | SHF_INFO_LINK, 0,
			  NULL, ELF_T_REL, count_relocations, fill_relocations,
			  ELF_DYNSYM },
	[ELF_RELA_PLT] = { ".rela.plt", SHT_RELA, SHF_ALLOC | SHF_INFO_LINK, 0,
			   NULL, ELF_T_RELA, count_relocations,
			   fill_relocations, ELF_DYNSYM },
	[ELF_PLT] = { ".plt", SHT_PROGBITS, CODE_FLAGS, 16, NULL, ELF_T_BYTE,
		      count_code_bytes },
	[ELF_TEXT] = { ".text", SHT_PROGBITS, CODE_FLAGS, 16, NULL, ELF_T_BYTE,
		       count_code_bytes, fill_code },
	[ELF_HOT_TEXT] = { ".text.hot", SHT_PROGBITS, CODE_FLAGS, 16, NULL,
			   ELF_T_BYTE, count_code_bytes, fill_code },
	[ELF_EH_FRAME_HDR] = { ".eh_frame_hdr", SHT_PROGBITS, SHF_ALLOC, 4,
			       put_eh_frame_hdr },
	[ELF_EH_FRAME] = { ".eh_frame", SHT_PROGBITS, SHF_ALLOC, 0,
			   put_eh_frame },
	[ELF_DYNAMIC] = { ".dynamic", SHT_DYNAMIC, DATA_FLAGS, 0, NULL,
			  ELF_T_DYN, count_tags, fill_tags, ELF_DYNSTR },
	[ELF_GOT_PLT] = { ".got.plt", SHT_PROGBITS, DATA_FLAGS, 0, NULL,
			  ELF_T_ADDR, count_got_words },
	[ELF_DEBUG_ABBREV] = { ".debug_abbrev", SHT_PROGBITS, 0, 1,
			       put_debug_abbrev },
	[ELF_DEBUG_INFO] = { ".debug_info", SHT_PROGBITS, 0, 1,
			     put_debug_info },
	[ELF_DEBUG_LINE] = { ".debug_line", SHT_PROGBITS, 0, 1,
			     put_debug_line },
	[ELF_DEBUG_ARANGES] = { ".debug_aranges", SHT_PROGBITS, 0, 1,
				put_debug_aranges },
	[ELF_DEBUGLINK] = { ".gnu_debuglink", SHT_PROGBITS, 0, 4,
			    put_debuglink },
	[ELF_SYMTAB] = { ".symtab", SHT_SYMTAB, 0, 0, NULL, ELF_T_SYM,
			 count_symbols, fill_symbols, ELF_STRTAB },
	[ELF_STRTAB] = { ".strtab", SHT_STRTAB, 0, 1, put_strtab },
	[ELF_COMMENT] = { ".comment", SHT_PROGBITS, 0, 1, put_comment },
	[ELF_SHSTRTAB] = { ".shstrtab", SHT_STRTAB, 0, 1, put_section_names },
};
