#include "symbols/segments.h"

static void add(struct segments *segments, struct load_segment segment)
{
	if (segments->count < MOST_SEGMENTS)
		segments->all[segments->count++] = segment;
}

void segments_read(struct segments *segments, struct elf_file *file)
{
	struct elf_section section;
	GElf_Phdr header;
	int count = 0;

	for (; gelf_getphdr(file->elf, count, &header); count++) {
		if (header.p_type == PT_LOAD)
			add(segments, (struct load_segment){
					      .address = header.p_vaddr,
					      .offset = header.p_offset,
					      .file_size = header.p_filesz,
					      .memory_size = header.p_memsz,
				      });
	}
	if (count < file->header.e_phnum)
		elf_file_warn(file, "program headers");
	/* The files that perf inject --jit writes need this. */
	for (size_t i = 1; elf_section_at(file, i, &section); i++) {
		const GElf_Shdr *code = &section.header;
		uint64_t last = code->sh_addr + code->sh_size - 1;

		if ((code->sh_flags & SHF_EXECINSTR) &&
		    !segments_to_offset(segments, &last))
			add(segments, (struct load_segment){
					      .address = code->sh_addr,
					      .offset = code->sh_offset,
					      .file_size = code->sh_size,
					      .memory_size = code->sh_size,
				      });
	}
}

bool segments_to_offset(const struct segments *segments, uint64_t *address)
{
	for (size_t i = 0; i < segments->count; i++) {
		const struct load_segment *segment = &segments->all[i];

		if (*address - segment->address < segment->memory_size) {
			*address += segment->offset - segment->address;
			return true;
		}
	}
	return false;
}

bool segments_to_address(const struct segments *segments, uint64_t *offset)
{
	for (size_t i = 0; i < segments->count; i++) {
		const struct load_segment *segment = &segments->all[i];

		if (*offset - segment->offset < segment->file_size) {
			*offset += segment->address - segment->offset;
			return true;
		}
	}
	return false;
}
