/* Symbols from text files: the kernel's kallsyms, and a JIT's perf-PID.map. */
#ifndef PERFSYNTH_SYMBOLS_LISTING_H
#define PERFSYNTH_SYMBOLS_LISTING_H

#include "symbols/symtab.h"

/*
 * These read @fd, which is named @path, into an empty table. A line that they
 * cannot understand is left out, with one warning for the file.
 */
int listing_read_jit_map(struct symtab *symtab, int fd, const char *path,
			 struct diag *diag);
/* The table is not finished, so that aliases can still be looked up. */
int listing_read_kallsyms(struct symtab *symtab, int fd, const char *path,
			  struct diag *diag);

/* The same, for a table whose @text has been filled in. */
int listing_parse_kallsyms(struct symtab *symtab, const char *path,
			   struct diag *diag);

/* Whether a kernel symbol is only an assembler's mark. */
bool is_assembler_mark(const char *name);

#endif
