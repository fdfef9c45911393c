/* A binary as a linker would make it: its functions, sections and segments. */
#ifndef PERFSYNTH_ELF_IMAGE_H
#define PERFSYNTH_ELF_IMAGE_H

#include "base/arena.h"
#include "layout/arch.h"
#include "layout/numbers.h"
#include "model/encoding.h"

#define ELF_PAGE_BYTES 4096

enum section_id {
	ELF_NOTE,
	ELF_INTERP,
	ELF_HASH,
	ELF_DYNSYM,
	ELF_DYNSTR,
	ELF_REL_PLT,
	ELF_RELA_PLT,
	ELF_PLT,
	ELF_TEXT,
	ELF_HOT_TEXT,
	ELF_EH_FRAME_HDR,
	ELF_EH_FRAME,
	ELF_DYNAMIC,
	ELF_GOT_PLT,
	/* From here on they are not loaded. */
	ELF_DEBUG_ABBREV,
	ELF_DEBUG_INFO,
	ELF_DEBUG_LINE,
	ELF_DEBUG_ARANGES,
	ELF_DEBUGLINK,
	ELF_SYMTAB,
	ELF_STRTAB,
	ELF_COMMENT,
	ELF_SHSTRTAB,
	ELF_SECTIONS,
};

/* A symbol, an entry of the PLT, or a call that was inlined into a symbol. */
struct function {
	/* As a profile shows it. */
	const char *name;
	/* As the tables have it, which for C++ is mangled. */
	const char *symbol;
	/* Of its samples, and of the calls that it makes. */
	const char *file;
	uint32_t line;
	enum section_id section;
	/* From the start of that section, or for an inlined call of its symbol.
	 */
	uint64_t offset;
	uint64_t size;
	bool is_local;
	/* Nothing calls it, and its frame information says so, as _start's
	 * does. */
	bool is_outermost;
	/* A symbol has 0, and a call inlined into it 1. */
	uint32_t depth;
	/* A symbol's inlined calls, each followed by those inside it. */
	struct function *inlines;
	size_t nr_inlines;
};

struct function_list {
	const struct function **list;
	size_t count;
};

struct elf_range {
	uint64_t offset;
	uint64_t address;
	uint64_t size;
};

struct segment {
	struct elf_range range;
	/* PF_R and so on. */
	uint32_t flags;
};

struct image {
	const struct arch *arch;
	enum link_layout layout;
	bool pie;
	/* The address of its first byte; 0 if it is position-independent. */
	uint64_t base;
	uint8_t build_id[BUILD_ID_MAX_BYTES];
	size_t build_id_len;
	struct function *functions;
	size_t nr_functions;
	bool has_debug_info;
	/* Its global functions are in .dynsym too. */
	bool exports;

	/* image_link() fills the rest. A section with no size is left out. */
	struct elf_range sections[ELF_SECTIONS];
	struct segment *segments;
	size_t nr_segments;
	uint64_t alignment;
	/* Each starts with its local symbols, or with those that it imports. */
	struct function_list symtab, dynsym;
	/* In the order of their addresses, without any that overlaps another. */
	struct function_list by_address;
};

/* Gives every function its address. */
int image_link(struct image *image, struct arena *arena, struct diag *diag);

static inline uint64_t function_address(const struct image *image,
					const struct function *function)
{
	return image->sections[function->section].address + function->offset;
}

/*
 * A symbol's bytes are slots: its prologue, its own code, and then the own code
 * of each inlined call. A call returns to the middle of each.
 */
#define CODE_SLOT_BYTES 0x20
#define SLOTS_BEFORE_INLINES 2

/* Stores the instructions in @code, which is @function's size and zeroed. */
void function_fill_code(const struct arch *arch,
			const struct function *function, uint8_t *code);

/* After this many bytes a function has made its frame, and may call. */
#define PROLOGUE_BYTES 4
#define MOST_FRAME_BYTES 64

/*
 * How far the caller's stack pointer is above the function's, @offset bytes
 * into it. Unless that is 0, the return address is in the topmost word.
 */
uint64_t function_frame_bytes(const struct arch *arch,
			      const struct function *function, uint64_t offset);

enum elf_contents {
	CONTENTS_ALL,
	/* Without .symtab and DWARF. */
	CONTENTS_STRIPPED,
	/* With those and without the code, as objcopy --only-keep-debug leaves
	 * it. */
	CONTENTS_DEBUG,
};

struct elf_options {
	enum elf_contents contents;
	/* The name and checksum of a debug file; or NULL. */
	const char *debuglink;
	uint32_t debuglink_crc;
};

/* Every file that image_write() makes has this text near its end. */
#define ELF_SIGNATURE "made by perfsynth"

/* @fd must be empty. */
int image_write(const struct image *image, const struct elf_options *options,
		int fd, struct diag *diag);

#endif
