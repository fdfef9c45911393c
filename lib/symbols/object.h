/* A program, library, module or vmlinux, together with its debug file. */
#ifndef PERFSYNTH_SYMBOLS_OBJECT_H
#define PERFSYNTH_SYMBOLS_OBJECT_H

#include "symbols/debug_info.h"
#include "symbols/search.h"
#include "symbols/segments.h"
#include "symbols/symtab.h"

enum object_kind {
	/* Its symbols go by their offsets in the file, as a mapping sees them. */
	OBJECT_USER,
	/* They go by their offsets from where the module was loaded. */
	OBJECT_MODULE,
	/* They go by their addresses. */
	OBJECT_VMLINUX,
};

/* All zeros is closed. */
struct object {
	/* The caller opens @file and sets @kind. */
	struct elf_file file;
	enum object_kind kind;

	/* Closed if there is none. */
	struct elf_file debug;
	struct segments segments;
	struct symtab symbols;
	struct symtab plt;
	/* Holds the names that are made up for PLT entries. */
	struct arena arena;
	/* The rest is read when it is first needed. */
	bool has_read_debug_info;
	struct debug_info debug_info;
	bool has_read_eh_frame;
	Dwarf_CFI *eh_frame;
};

/*
 * Finds the debug file and reads the symbols, but does not finish their table.
 * @path is where the recording had the file, or NULL.
 */
int object_read(struct object *object, const char *path,
		const struct search *search);
/* Finishes the table, and names the PLT's entries. */
int object_finish(struct object *object, struct speller *speller);
/* Returns the symbol at a place, counted as the object's kind says; or NULL. */
struct symtab_entry *object_symbol(const struct object *object, uint64_t place);
/* Converts a place to the address that DWARF knows it by; false for none. */
bool object_address(const struct object *object, uint64_t *place);
/* Reads @object->debug_info, unless that has been done. */
int object_need_debug_info(struct object *object, const struct search *search);
/* Closes the files too. */
void object_release(struct object *object);

/* These are parts of object_read() and object_finish(). */
int object_read_symbols(struct object *object);
int object_read_plt(struct object *object);

#endif
