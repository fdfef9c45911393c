#include "symbols/elf_file.h"

#include <elfutils/libdwelf.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

static int adopt(struct elf_file *file, Elf *elf, const char *path,
		 struct diag *diag)
{
	const void *id;
	ssize_t len;

	*file = (struct elf_file){ .elf = elf, .diag = diag };
	if (!gelf_getehdr(elf, &file->header)) {
		elf_file_close(file);
		return ELF_UNUSABLE;
	}
	file->path = strdup(path);
	if (!file->path) {
		elf_file_close(file);
		return fail_memory(diag);
	}
	len = dwelf_elf_gnu_build_id(elf, &id);
	if (len > 0)
		file->id = build_id_from(id, (uint64_t)len);
	return ELF_OPENED;
}

int elf_file_open(struct elf_file *file, const char *path, struct diag *diag)
{
	int fd = file_open_regular(path, diag);
	Elf *elf;

	if (fd < 0)
		return access(path, F_OK) ? ELF_ABSENT : ELF_UNUSABLE;
	elf_version(EV_CURRENT);
	elf = elf_begin(fd, ELF_C_READ_MMAP, NULL);
	elf_cntl(elf, ELF_C_FDDONE);
	file_close(&fd);
	return adopt(file, elf, path, diag);
}

int elf_file_open_image(struct elf_file *file, void *image, size_t size,
			const char *name, struct diag *diag)
{
	elf_version(EV_CURRENT);
	return adopt(file, elf_memory(image, size), name, diag);
}

void elf_file_close(struct elf_file *file)
{
	elf_end(file->elf);
	free(file->path);
	*file = (struct elf_file){ 0 };
}

void elf_file_warn(struct elf_file *file, const char *part)
{
	if (!file->has_warned)
		diag_remark(
			file->diag,
			"warning: %s: damage in its %s; some frames may be unknown",
			file->path, part);
	file->has_warned = true;
}

void elf_file_check_size(struct elf_file *file)
{
	struct elf_section section;
	size_t size = 0;

	elf_rawfile(file->elf, &size);
	if (file->header.e_shoff && !elf_section_at(file, 1, &section))
		elf_file_warn(file, "section headers");
	for (size_t i = 1; elf_section_at(file, i, &section); i++) {
		const GElf_Shdr *header = &section.header;

		if (header->sh_type != SHT_NOBITS &&
		    (header->sh_offset > size ||
		     header->sh_size > size - header->sh_offset))
			elf_file_warn(file, "section headers");
	}
}

bool elf_section_at(const struct elf_file *file, size_t index,
		    struct elf_section *section)
{
	size_t names = 0;

	section->scn = elf_getscn(file->elf, index);
	if (!gelf_getshdr(section->scn, &section->header))
		return false;
	elf_getshdrstrndx(file->elf, &names);
	section->name = elf_strptr(file->elf, names, section->header.sh_name);
	if (!section->name)
		section->name = "";
	return true;
}

bool elf_section_of_type(const struct elf_file *file, uint32_t type,
			 struct elf_section *section)
{
	for (size_t i = 1; elf_section_at(file, i, section); i++) {
		if (section->header.sh_type == type)
			return true;
	}
	return false;
}

bool elf_section_named(const struct elf_file *file, const char *name,
		       struct elf_section *section)
{
	for (size_t i = 1; elf_section_at(file, i, section); i++) {
		if (section->header.sh_type != SHT_NOBITS &&
		    !strcmp(section->name, name))
			return true;
	}
	return false;
}
