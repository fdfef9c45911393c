/* An ELF file that is open for reading. It may be damaged in any way. */
#ifndef PERFSYNTH_SYMBOLS_ELF_FILE_H
#define PERFSYNTH_SYMBOLS_ELF_FILE_H

#include <gelf.h>

#include "base/diag.h"
#include "symbols/build_id.h"

/* All zeros is closed. An open one holds no descriptor. */
struct elf_file {
	Elf *elf;
	char *path;
	GElf_Ehdr header;
	struct build_id id;
	struct diag *diag;
	bool has_warned;
};

enum elf_opening {
	ELF_OPENED,
	ELF_ABSENT,
	/* Something is there, but no regular ELF file that can be read. */
	ELF_UNUSABLE,
};

/* These return an enum elf_opening or FAILURE. They never block. */
int elf_file_open(struct elf_file *file, const char *path, struct diag *diag);
/* @image must outlive the file. */
int elf_file_open_image(struct elf_file *file, void *image, size_t size,
			const char *name, struct diag *diag);
/* Does nothing to a closed file. */
void elf_file_close(struct elf_file *file);

/* Says that @part is damaged, unless the file has had such a warning. */
void elf_file_warn(struct elf_file *file, const char *part);
/* Warns if the headers tell of more than the file holds. */
void elf_file_check_size(struct elf_file *file);

struct elf_section {
	Elf_Scn *scn;
	GElf_Shdr header;
	/* "" if it cannot be read. */
	const char *name;
};

/* These return false if there is no such section, or the file is closed. */
bool elf_section_at(const struct elf_file *file, size_t index,
		    struct elf_section *section);
bool elf_section_of_type(const struct elf_file *file, uint32_t type,
			 struct elf_section *section);
/* One whose bytes were stripped from the file does not count. */
bool elf_section_named(const struct elf_file *file, const char *name,
		       struct elf_section *section);

#endif
