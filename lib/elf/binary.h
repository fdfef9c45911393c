/* What a profiler needs from an ELF file, read and written through libelf. */
#ifndef PERFSYNTH_ELF_BINARY_H
#define PERFSYNTH_ELF_BINARY_H

#include "base/arena.h"
#include "base/diag.h"
#include "layout/numbers.h"

struct symbol {
	/* In the file, as a mapping sees it; for the kernel, the address. */
	uint64_t offset;
	uint64_t size;
	const char *name;
	/* Of several at one address, the highest is kept. */
	unsigned int rank;
};

struct binary {
	const char *path;
	uint8_t build_id[BUILD_ID_MAX_BYTES];
	size_t build_id_len;
	/* Position-independent: it may be mapped anywhere. */
	bool pie;
	/* The executable segment, in whole pages. */
	uint64_t text_offset;
	uint64_t text_address;
	uint64_t text_size;
	/* By offset. */
	struct symbol *symbols;
	size_t nr_symbols;
};

#define ELF_PAGE_BYTES 4096

/*
 * Returns 1, or 0 if @path is no regular ELF file. Its debug file is looked
 * for by build id under @root, unless that is NULL.
 */
int binary_load(struct binary *binary, const char *path, const char *root,
		struct arena *arena, struct diag *diag);
/* The address of the symbol @anchor becomes binary->text_address. */
int binary_load_kallsyms(struct binary *binary, const char *path,
			 const char *anchor, struct arena *arena,
			 struct diag *diag);
int binary_add_symbol(struct binary *binary, struct symbol symbol,
		      struct arena *arena, struct diag *diag);
/* Sorts, drops aliases, and lets a symbol with no size reach the next. */
void binary_sort_symbols(struct binary *binary);
const struct symbol *binary_symbol_at(const struct binary *binary,
				      uint64_t offset);

/* Writes a small ELF file with the binary's symbols to an empty @fd. */
int binary_write(const struct binary *binary, int fd, bool big, uint32_t bits,
		 struct diag *diag);

#endif
