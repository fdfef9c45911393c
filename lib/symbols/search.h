/* Where binaries and their debug files are kept. Nothing is ever fetched. */
#ifndef PERFSYNTH_SYMBOLS_SEARCH_H
#define PERFSYNTH_SYMBOLS_SEARCH_H

#include <limits.h>

#include "symbols/elf_file.h"

struct search {
	/*
	 * What every path is below; "" for this machine's own files. With NULL,
	 * no debug file is looked for, and nothing else may be.
	 */
	const char *root;
	struct diag *diag;
};

/* What a recording says of a binary. */
struct wanted_binary {
	/* NULL if only the build-id cache can have it. */
	const char *path;
	struct build_id id;
	/* Its name in its folder of the cache: "elf", "vdso", or NULL. */
	const char *cache_name;
	/* It was mapped to be run, so it ought to be an ELF file. */
	bool is_code;
};

/* Spells the path of a file in perf's build-id cache; false if there is none. */
bool search_cache_path(const struct search *search, const struct build_id *id,
		       const char *name, char path[PATH_MAX]);

/* These return 0 or FAILURE, and leave @found closed if they find nothing. */
int search_binary(const struct search *search,
		  const struct wanted_binary *wanted, struct elf_file *found);
/* @release is the kernel's, as uname gives it, or "". */
int search_vmlinux(const struct search *search,
		   const struct wanted_binary *wanted, const char *release,
		   struct elf_file *found);
/* @path is where the recording had @binary, or NULL. */
int search_debug_file(const struct search *search,
		      const struct elf_file *binary, const char *path,
		      struct elf_file *found);
/* Finds the DWARF that dwz moved out of @debug, which calls it @name. */
int search_shared_dwarf(const struct search *search,
			const struct elf_file *debug, const char *name,
			const struct build_id *id, struct elf_file *found);

#endif
