/* Writing a linked image as an ELF file, through libelf. */
#include "elf/sections.h"

struct elf_writer {
	struct elf_output output;
	Elf *elf;
	struct arena arena;
	/* Where the next section's name is, and where the file ends so far. */
	uint32_t name_at;
	uint64_t end;
};

static bool is_in_file(const struct elf_output *output, enum section_id section)
{
	const bool keeps_symbols = output->options.contents !=
				   CONTENTS_STRIPPED;

	if (section_types[section].flags & SHF_ALLOC)
		return output->image->sections[section].size != 0;
	if (section < ELF_DEBUGLINK)
		return keeps_symbols && output->image->has_debug_info;
	if (section == ELF_DEBUGLINK)
		return output->options.debuglink != NULL;
	return keeps_symbols || section > ELF_STRTAB;
}

/* A debug file keeps the headers of what is loaded, and only the note's bytes. */
static bool is_emptied(const struct elf_output *output, enum section_id section)
{
	return output->options.contents == CONTENTS_DEBUG &&
	       section != ELF_NOTE &&
	       (section_types[section].flags & SHF_ALLOC);
}

static bool fill_data(struct elf_writer *writer, enum section_id section,
		      Elf_Data *data)
{
	const struct section_type *type = &section_types[section];
	const struct image *image = writer->output.image;
	struct sink bytes = { 0 };

	data->d_type = type->entry;
	if (!type->put) {
		data->d_size = type->count(image, section) *
			       entry_bytes(image->arch, type->entry);
		data->d_buf = arena_alloc(&writer->arena, data->d_size, 1);
		return data->d_buf &&
		       (!type->fill ||
			type->fill(&writer->output, section, data));
	}
	type->put(&writer->output, &bytes);
	data->d_size = bytes.len;
	data->d_buf = bytes.error ? NULL :
				    arena_copy(&writer->arena,
					       sink_string(&bytes), bytes.len);
	sink_release(&bytes);
	return data->d_buf != NULL;
}

static uint32_t count_locals(const struct function_list *symbols)
{
	uint32_t count = 0;

	while (count < symbols->count && symbols->list[count]->is_local)
		count++;
	return count;
}

static GElf_Shdr describe_section(const struct elf_writer *writer,
				  enum section_id section)
{
	const struct section_type *type = &section_types[section];
	const struct elf_output *output = &writer->output;
	const struct image *image = output->image;
	GElf_Shdr header = {
		.sh_name = writer->name_at,
		.sh_type = is_emptied(output, section) ? SHT_NOBITS :
							 type->type,
		.sh_flags = type->flags,
		.sh_addr = image->sections[section].address,
		.sh_offset = image->sections[section].offset,
		.sh_size = image->sections[section].size,
		.sh_link = type->link == ELF_NOTE ? 0 :
						    output->numbers[type->link],
		.sh_addralign = type->alignment ? type->alignment :
						  arch_word_bytes(image->arch),
		.sh_entsize = type->entry == ELF_T_BYTE ?
				      0 :
				      entry_bytes(image->arch, type->entry),
	};

	/* Its one segment has nothing but code. */
	if (section == ELF_NOTE && image->layout == LINK_JITTED) {
		header.sh_flags = 0;
		header.sh_addr = 0;
	}
	if (section == ELF_HASH)
		header.sh_entsize = hash_entry_bytes(image->arch);
	if (section == ELF_PLT &&
	    !(header.sh_size % image->arch->plt.entry_bytes))
		header.sh_entsize = image->arch->plt.entry_bytes;
	if (section == ELF_DYNSYM)
		header.sh_info = 1;
	if (section == ELF_SYMTAB)
		header.sh_info = 1 + count_locals(&image->symtab);
	if (type->flags & SHF_INFO_LINK)
		header.sh_info = output->numbers[ELF_GOT_PLT];
	return header;
}

static bool add_section(struct elf_writer *writer, enum section_id section)
{
	GElf_Shdr header = describe_section(writer, section);
	Elf_Scn *added = elf_newscn(writer->elf);
	Elf_Data *data;

	writer->name_at += (uint32_t)strlen(section_types[section].name) + 1;
	if (header.sh_type == SHT_NOBITS)
		return gelf_update_shdr(added, &header);
	data = elf_newdata(added);
	if (!data || !fill_data(writer, section, data))
		return false;
	data->d_align = header.sh_addralign;
	if (!(section_types[section].flags & SHF_ALLOC)) {
		header.sh_offset = align_up(writer->end, header.sh_addralign);
		header.sh_size = data->d_size;
	}
	writer->end = max_u64(writer->end, header.sh_offset + header.sh_size);
	return gelf_update_shdr(added, &header);
}

static bool add_sections(struct elf_writer *writer)
{
	uint16_t count = 0;

	for (enum section_id section = 0; section < ELF_SECTIONS; section++)
		writer->output.numbers[section] =
			is_in_file(&writer->output, section) ? ++count : 0;
	for (enum section_id section = 0; section < ELF_SECTIONS; section++) {
		if (writer->output.numbers[section] &&
		    !add_section(writer, section))
			return false;
	}
	return true;
}

static bool set_program_header(const struct elf_writer *writer, size_t index,
			       uint32_t type, const struct segment *segment,
			       uint64_t alignment)
{
	const struct elf_range *range = &segment->range,
			       *note = &writer->output.image->sections[ELF_NOTE];
	GElf_Phdr header = { .p_type = type,
			     .p_flags = segment->flags,
			     .p_offset = range->offset,
			     .p_vaddr = range->address,
			     .p_paddr = range->address,
			     .p_filesz = range->size,
			     .p_memsz = range->size,
			     .p_align = alignment };

	if (writer->output.options.contents == CONTENTS_DEBUG)
		header.p_filesz =
			note->offset - range->offset < range->size ?
				note->offset + note->size - range->offset :
				0;
	return gelf_update_phdr(writer->elf, (int)index, &header);
}

static bool add_pointing_header(const struct elf_writer *writer,
				const struct pointing_header *header,
				size_t *index)
{
	const struct segment segment = {
		.range = writer->output.image->sections[header->section],
		.flags = header->flags
	};

	return !segment.range.size ||
	       set_program_header(writer, (*index)++, header->type, &segment,
				  sizeof(uint32_t));
}

static bool add_program_headers(const struct elf_writer *writer)
{
	const struct image *image = writer->output.image;
	const size_t count = count_program_headers(image, image->nr_segments);
	size_t index = 0;
	bool done;

	if (!count)
		return true;
	done = gelf_newphdr(writer->elf, count) &&
	       add_pointing_header(writer, pointing_headers, &index);
	for (size_t i = 0; done && i < image->nr_segments; i++)
		done = set_program_header(writer, index++, PT_LOAD,
					  &image->segments[i],
					  image->alignment);
	for (size_t i = 1; done && index < count; i++)
		done = add_pointing_header(writer, &pointing_headers[i],
					   &index);
	return done;
}

static bool set_file_header(const struct elf_writer *writer)
{
	const struct image *image = writer->output.image;
	GElf_Ehdr header;

	if (!gelf_getehdr(writer->elf, &header))
		return false;
	header.e_ident[EI_DATA] = image->arch->big ? ELFDATA2MSB : ELFDATA2LSB;
	header.e_type = image->pie ? ET_DYN : ET_EXEC;
	header.e_machine = image->arch->elf_machine;
	header.e_flags = image->arch->elf_flags;
	header.e_version = EV_CURRENT;
	header.e_entry = image->sections[ELF_TEXT].address;
	header.e_shoff = align_up(writer->end, 8);
	header.e_shstrndx = writer->output.numbers[ELF_SHSTRTAB];
	if (image->layout == LINK_MODULE)
		header.e_type = ET_REL;
	else
		header.e_phoff = entry_bytes(image->arch, ELF_T_EHDR);
	return gelf_update_ehdr(writer->elf, &header);
}

static bool write_file(struct elf_writer *writer)
{
	const int class = writer->output.image->arch->bits == 32 ? ELFCLASS32 :
								   ELFCLASS64;

	if (!gelf_newehdr(writer->elf, class) || !add_sections(writer) ||
	    !add_program_headers(writer) || !set_file_header(writer))
		return false;
	elf_flagelf(writer->elf, ELF_C_SET, ELF_F_LAYOUT);
	return elf_update(writer->elf, ELF_C_WRITE) >= 0;
}

int image_write(const struct image *image, const struct elf_options *options,
		int fd, struct diag *diag)
{
	const struct elf_range *last =
		&image->segments[image->nr_segments - 1].range;
	struct elf_writer writer = {
		.output = { .image = image, .options = *options }, .name_at = 1
	};
	int result = 0;

	if (last->address + last->size >
	    width_max(arch_word_bytes(image->arch)))
		return fail(diag, "its address does not fit a 32-bit ELF file");
	/* Asking clears the error that an earlier reading may have left. */
	elf_errno();
	writer.elf = elf_begin(fd, ELF_C_WRITE, NULL);
	if (!writer.elf || !write_file(&writer)) {
		const int error = elf_errno();

		result = error ? fail(diag, "%s", elf_errmsg(error)) :
				 fail_memory(diag);
	}
	elf_end(writer.elf);
	arena_release(&writer.arena);
	return result;
}
