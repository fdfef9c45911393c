/* The symbols that simpleperf and hiperf put into a recording itself. */
#ifndef PERFSYNTH_MACHINE_EMBEDDED_H
#define PERFSYNTH_MACHINE_EMBEDDED_H

#include "base/names.h"
#include "model/record.h"
#include "symbols/symtab.h"

struct dsos;
struct embedded_file;
struct map;

/* All zeros is empty. */
struct embedded {
	struct embedded_file **files;
	size_t nr_files;
	/* By path; a module is also found by its name, such as "[ext4]". */
	struct names positions;
	/* By the number that a SIMPLEPERF_DSO record has given them. */
	struct table numbered;
	/* The whole kallsyms, from a record; or NULL. */
	struct embedded_file *kallsyms;
	bool has_read_features;
	struct arena arena;
};

struct embedded_symbol {
	/* NULL if there is none. */
	const char *name;
	uint64_t offset;
};

/* Takes the symbols in one of simpleperf's records, if it has any. */
int embedded_take(struct dsos *dsos, const struct record *record);
/* Looks for the symbol at an address in @map. */
int embedded_find(struct dsos *dsos, const struct map *map, uint64_t address,
		  struct embedded_symbol *symbol);
void embedded_release(struct embedded *embedded);

#endif
