/* Between offsets in an ELF file and the addresses that it was linked for. */
#ifndef PERFSYNTH_SYMBOLS_SEGMENTS_H
#define PERFSYNTH_SYMBOLS_SEGMENTS_H

#include "symbols/elf_file.h"

/* Linkers make a handful. The bound keeps a damaged file's lookups short. */
#define MOST_SEGMENTS 32

struct load_segment {
	uint64_t address;
	uint64_t offset;
	uint64_t file_size;
	uint64_t memory_size;
};

struct segments {
	struct load_segment all[MOST_SEGMENTS];
	size_t count;
};

/* Takes the loadable segments, and any code section that lies in none. */
void segments_read(struct segments *segments, struct elf_file *file);
/* These convert in place, and return false if no segment holds the place. */
bool segments_to_offset(const struct segments *segments, uint64_t *address);
bool segments_to_address(const struct segments *segments, uint64_t *offset);

#endif
