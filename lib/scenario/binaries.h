/* The binaries that a scenario declares, and where its records map them. */
#ifndef PERFSYNTH_SCENARIO_BINARIES_H
#define PERFSYNTH_SCENARIO_BINARIES_H

#include "base/names.h"
#include "elf/binary.h"
#include "model/encoding.h"
#include "yaml/node.h"

/* One of the places that have a symbol of some name. */
struct definition {
	size_t binary;
	uint64_t offset;
	/* The position of the one before it, or NO_POSITION. */
	size_t earlier;
};

/* All zeros is none. */
struct binaries {
	struct arena arena;
	struct binary *list;
	size_t count;
	/* The first so many are declared; the rest were read from real files. */
	size_t nr_declared;
	struct names paths;
	/* From a symbol's name to its last definition. */
	struct names symbols;
	struct definition *definitions;
	size_t nr_definitions;
	/* From a binary and a pid to the address of the file's first byte. */
	struct table bases;
};

int binaries_declare(struct binaries *binaries, const struct node *list,
		     struct diag *diag);
void binaries_release(struct binaries *binaries);
const struct binary *binaries_find(const struct binaries *binaries,
				   const char *path);
/* As binaries_find(), but reads the real file if need be. NULL on failure. */
const struct binary *binaries_load(struct binaries *binaries, const char *path,
				   struct diag *diag);
int binaries_map(struct binaries *binaries, const struct binary *binary,
		 uint64_t pid, uint64_t base, struct diag *diag);
/* Returns 1 with the address of "symbol+offset", or 0 if that is not one. */
int binaries_resolve(const struct binaries *binaries, const struct node *node,
		     uint64_t pid, uint64_t *address, struct diag *diag);
/* Writes the declared binaries below @root, and nowhere else. */
int binaries_write(const struct binaries *binaries, const char *root,
		   const struct encoding *encoding, struct diag *diag);

#endif
