/* Reading an ELF file's segments, build id and symbols. */
#include <gelf.h>

#include "base/file.h"
#include "elf/binary.h"

#define X86_PLT_ENTRY_BYTES 16

struct elf_file {
	int fd;
	Elf *elf;
	GElf_Ehdr header;
};

static void close_elf(struct elf_file *file)
{
	elf_end(file->elf);
	file->elf = NULL;
	file_close(&file->fd);
}

static bool open_elf(struct elf_file *file, const char *path, struct diag *diag)
{
	elf_version(EV_CURRENT);
	file->fd = file_open_regular(path, diag);
	file->elf = file->fd < 0 ? NULL : elf_begin(file->fd, ELF_C_READ, NULL);
	if (file->elf && gelf_getehdr(file->elf, &file->header))
		return true;
	close_elf(file);
	return false;
}

/* By type, and by name unless that is NULL. */
static Elf_Scn *find_section(Elf *elf, uint32_t type, const char *name,
			     GElf_Shdr *header)
{
	size_t names = 0;

	elf_getshdrstrndx(elf, &names);
	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
		const char *found =
			gelf_getshdr(section, header) ?
				elf_strptr(elf, names, header->sh_name) :
				NULL;

		if (found && header->sh_type == type &&
		    (!name || !strcmp(found, name)))
			return section;
	}
	return NULL;
}

static void read_build_id(Elf *elf, struct binary *binary)
{
	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
		GElf_Shdr header;
		Elf_Data *data = gelf_getshdr(section, &header) &&
						 header.sh_type == SHT_NOTE ?
					 elf_getdata(section, NULL) :
					 NULL;
		size_t name, description;
		GElf_Nhdr note;

		for (size_t at = 0;
		     data && (at = gelf_getnote(data, at, &note, &name,
						&description));) {
			const char *bytes = data->d_buf;

			if (note.n_type != NT_GNU_BUILD_ID ||
			    note.n_namesz != 4 ||
			    memcmp(bytes + name, "GNU", 4) != 0)
				continue;
			binary->build_id_len =
				min_u64(note.n_descsz, BUILD_ID_MAX_BYTES);
			memcpy(binary->build_id, bytes + description,
			       binary->build_id_len);
		}
	}
}

static void read_text_segment(Elf *elf, struct binary *binary)
{
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(elf, i, &segment); i++) {
		const uint64_t into_page = segment.p_offset % ELF_PAGE_BYTES;

		if (segment.p_type != PT_LOAD || !(segment.p_flags & PF_X))
			continue;
		binary->text_offset = segment.p_offset - into_page;
		binary->text_address = segment.p_vaddr - into_page;
		binary->text_size =
			align_up(segment.p_memsz + into_page, ELF_PAGE_BYTES);
		return;
	}
}

static bool address_to_offset(Elf *elf, uint64_t *address)
{
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(elf, i, &segment); i++) {
		if (segment.p_type == PT_LOAD &&
		    *address - segment.p_vaddr < segment.p_memsz) {
			*address += segment.p_offset - segment.p_vaddr;
			return true;
		}
	}
	return false;
}

static bool names_a_place(Elf *elf, const GElf_Sym *symbol)
{
	const unsigned int type = GELF_ST_TYPE(symbol->st_info);
	GElf_Shdr section;

	if (!symbol->st_name || symbol->st_shndx == SHN_UNDEF ||
	    symbol->st_shndx == SHN_ABS)
		return false;
	if (type == STT_FUNC || type == STT_GNU_IFUNC || type == STT_OBJECT)
		return true;
	/* A label in code. */
	return type == STT_NOTYPE &&
	       GELF_ST_VISIBILITY(symbol->st_other) == STV_DEFAULT &&
	       gelf_getshdr(elf_getscn(elf, symbol->st_shndx), &section) &&
	       (section.sh_flags & SHF_EXECINSTR);
}

/* @from has the table; @runtime has the segments. Returns 1 if there was one. */
static int read_symbols(Elf *from, Elf *runtime, uint32_t type,
			struct binary *binary, struct arena *arena,
			struct diag *diag)
{
	GElf_Shdr header;
	Elf_Data *table =
		from ? elf_getdata(find_section(from, type, NULL, &header),
				   NULL) :
		       NULL;
	GElf_Sym entry;

	for (int i = 0; table && gelf_getsym(table, i, &entry); i++) {
		const char *name =
			elf_strptr(from, header.sh_link, entry.st_name);
		const unsigned int binding = GELF_ST_BIND(entry.st_info);
		struct symbol symbol = { entry.st_value, entry.st_size };

		/* '$' starts Arm's marks for code and data. */
		if (!name || *name == '$' || !names_a_place(from, &entry) ||
		    !address_to_offset(runtime, &symbol.offset))
			continue;
		symbol.name = arena_strdup(arena, name);
		symbol.rank = binding == STB_WEAK   ? 0 :
			      binding == STB_GLOBAL ? 2 :
						      1;
		if (binary_add_symbol(binary, symbol, arena, diag))
			return FAILURE;
	}
	return table != NULL;
}

/* The stubs through which x86-64 code calls libraries have no symbols. */
static int add_plt_symbols(Elf *elf, struct binary *binary, struct arena *arena,
			   struct diag *diag)
{
	GElf_Shdr plt, relocations, symbols;
	const bool has_own_section =
		find_section(elf, SHT_PROGBITS, ".plt.sec", &plt);
	Elf_Data *entries = elf_getdata(
		find_section(elf, SHT_RELA, ".rela.plt", &relocations), NULL);
	Elf_Data *table = elf_getdata(
		find_section(elf, SHT_DYNSYM, NULL, &symbols), NULL);
	GElf_Rela entry;
	GElf_Sym target;

	if (!entries || !table ||
	    (!has_own_section &&
	     !find_section(elf, SHT_PROGBITS, ".plt", &plt)))
		return 0;
	for (int i = 0; gelf_getrela(entries, i, &entry); i++) {
		const uint64_t slot = (uint64_t)i + !has_own_section;
		struct symbol symbol = { plt.sh_offset +
						 slot * X86_PLT_ENTRY_BYTES,
					 X86_PLT_ENTRY_BYTES };
		const char *name = gelf_getsym(table,
					       (int)GELF_R_SYM(entry.r_info),
					       &target) ?
					   elf_strptr(elf, symbols.sh_link,
						      target.st_name) :
					   NULL;

		symbol.name = arena_printf(arena, "%s@plt", name ? name : "");
		if (binary_add_symbol(binary, symbol, arena, diag))
			return FAILURE;
	}
	return 0;
}

static void open_debug_file(struct elf_file *debug, const struct binary *binary,
			    const char *root, struct diag *diag)
{
	struct sink path = { 0 };

	if (!root || binary->build_id_len < 2)
		return;
	sink_printf(&path, "%s/usr/lib/debug/.build-id/%02x/", root,
		    binary->build_id[0]);
	sink_hex_bytes(&path, binary->build_id + 1, binary->build_id_len - 1);
	sink_text(&path, ".debug");
	open_elf(debug, sink_string(&path), diag);
	sink_release(&path);
}

int binary_load(struct binary *binary, const char *path, const char *root,
		struct arena *arena, struct diag *diag)
{
	struct elf_file file, debug = { .fd = -1 };
	int result;

	if (!open_elf(&file, path, diag))
		return 0;
	binary->pie = file.header.e_type == ET_DYN;
	read_text_segment(file.elf, binary);
	read_build_id(file.elf, binary);
	open_debug_file(&debug, binary, root, diag);
	result = read_symbols(debug.elf, file.elf, SHT_SYMTAB, binary, arena,
			      diag);
	if (!result)
		result = read_symbols(file.elf, file.elf, SHT_SYMTAB, binary,
				      arena, diag);
	if (!result)
		result = read_symbols(file.elf, file.elf, SHT_DYNSYM, binary,
				      arena, diag);
	if (result >= 0 && file.header.e_machine == EM_X86_64)
		result = add_plt_symbols(file.elf, binary, arena, diag);
	close_elf(&debug);
	close_elf(&file);
	binary_sort_symbols(binary);
	return result < 0 ? FAILURE : 1;
}
