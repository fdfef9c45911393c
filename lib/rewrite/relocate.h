/* Moving every mapping elsewhere, with the addresses in it. */
#ifndef PERFSYNTH_REWRITE_RELOCATE_H
#define PERFSYNTH_REWRITE_RELOCATE_H

#include "decode/recording.h"

struct region {
	uint64_t start;
	uint64_t end;
	uint64_t new_start;
};

struct regions {
	struct region *list;
	size_t count;
};

/* All zeros is empty. */
struct relocation {
	struct arena arena;
	struct regions user, kernel;
};

/* Reads the whole file for its mappings. */
int relocation_plan(struct relocation *relocation,
		    const struct recording *recording, struct diag *diag);
/* 0 for an address in no mapping. */
uint64_t relocate(const struct relocation *relocation, uint64_t address);
/* Moves a record that maps something, and returns true if it is one. */
bool relocate_mapping(const struct relocation *relocation,
		      const struct record *record);

#endif
