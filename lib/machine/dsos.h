/* What the maps are of: files, the kernel, memory; and their symbols. */
#ifndef PERFSYNTH_MACHINE_DSOS_H
#define PERFSYNTH_MACHINE_DSOS_H

#include "base/names.h"
#include "elf/binary.h"
#include "model/header.h"
#include "model/record.h"

enum dso_kind {
	DSO_FILE,
	DSO_ANONYMOUS,
	DSO_VDSO,
	DSO_KERNEL,
	DSO_MODULE,
	/* A BPF program or other code that the kernel made. */
	DSO_KSYMBOL,
};

struct dso {
	enum dso_kind kind;
	/* As perf prints it. */
	const char *name;
	/* As the mapping states it. */
	uint8_t build_id[BUILD_ID_MAX_BYTES];
	size_t build_id_len;
	bool loaded;
	struct binary binary;
	/* The kernel's: where the recording had the symbol of this name. */
	const char *anchor;
	uint64_t anchor_address;
};

struct dsos {
	/* The caller sets these, and leaves the rest zero. */
	struct diag *diag;
	const struct header *header;
	/* What the files' paths are below; with NULL, no file is opened. */
	const char *symfs;
	/* May be NULL. */
	const char *kallsyms;

	struct arena arena;
	/* The first so many files of the header's BUILD_ID feature, @listing. */
	struct names listed;
	size_t nr_listed;
	const struct value *listing;
	/* For tsearch(). */
	void *tree;
	struct binary kernel_symbols;
	bool kernel_loaded;
};

void dsos_release(struct dsos *dsos);
/* @pid is NULL for the kernel's. *@dso is NULL for one that perf ignores. */
int dsos_for_mapping(struct dsos *dsos, const struct record *mapping,
		     const int32_t *pid, struct dso **dso);
int dsos_for_ksymbol(struct dsos *dsos, const char *name, uint64_t size,
		     struct dso **dso);

struct symbol_match {
	/* NULL if there is none. */
	const char *name;
	uint64_t offset;
};

/* Reads the file the first time. @offset is the location's. */
int dsos_symbol(struct dsos *dsos, struct dso *dso, uint64_t address,
		uint64_t offset, struct symbol_match *match);

#endif
