/* What each section of an image is, and how it is filled. Private to elf/. */
#ifndef PERFSYNTH_ELF_SECTIONS_H
#define PERFSYNTH_ELF_SECTIONS_H

#include <gelf.h>

#include "base/sink.h"
#include "elf/image.h"

/* One file in the making. While an image is linked, only @image is set. */
struct elf_output {
	const struct image *image;
	struct elf_options options;
	/* Each section's number in this file, or 0. */
	uint16_t numbers[ELF_SECTIONS];
};

struct section_type {
	const char *name;
	uint32_t type;
	uint32_t flags;
	/* 0 stands for a word. */
	uint32_t alignment;
	/* Either this gives its bytes, of a length that no address changes... */
	void (*put)(const struct elf_output *output, struct sink *out);
	/* ...or it is so many entries, which are zeros without @fill. */
	Elf_Type entry;
	size_t (*count)(const struct image *image, enum section_id section);
	bool (*fill)(const struct elf_output *output, enum section_id section,
		     Elf_Data *data);
	/* The section of its strings or symbols; ELF_NOTE for none. */
	enum section_id link;
};

extern const struct section_type section_types[ELF_SECTIONS];

/* A program header that points to one section. */
struct pointing_header {
	enum section_id section;
	uint32_t type;
	uint32_t flags;
};

#define POINTING_HEADERS 4

/* The first comes before the loadable segments' headers, and the rest after. */
extern const struct pointing_header pointing_headers[POINTING_HEADERS];

size_t entry_bytes(const struct arch *arch, Elf_Type type);
size_t hash_entry_bytes(const struct arch *arch);
size_t count_program_headers(const struct image *image, size_t nr_segments);

void put_word(const struct image *image, struct sink *out, uint64_t word);
void put_u32(const struct image *image, struct sink *out, uint64_t number);
void put_string(struct sink *out, const char *text);
void put_uleb(struct sink *out, uint64_t number);
void put_sleb(struct sink *out, int64_t number);
/* A length of 32 bits, which end_length() fills with the bytes after it. */
size_t begin_length(struct sink *out);
void end_length(const struct image *image, struct sink *out, size_t start);

bool fill_code(const struct elf_output *output, enum section_id section,
	       Elf_Data *data);
void put_eh_frame_hdr(const struct elf_output *output, struct sink *out);
void put_eh_frame(const struct elf_output *output, struct sink *out);
void put_debug_abbrev(const struct elf_output *output, struct sink *out);
void put_debug_info(const struct elf_output *output, struct sink *out);
void put_debug_line(const struct elf_output *output, struct sink *out);
void put_debug_aranges(const struct elf_output *output, struct sink *out);

#endif
