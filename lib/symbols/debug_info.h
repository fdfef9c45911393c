/* What DWARF says of an address: its line, and the calls inlined there. */
#ifndef PERFSYNTH_SYMBOLS_DEBUG_INFO_H
#define PERFSYNTH_SYMBOLS_DEBUG_INFO_H

#include <elfutils/libdw.h>

#include "symbols/search.h"
#include "symbols/spans.h"
#include "symbols/speller.h"

struct code_unit;

/* All zeros has nothing to say of any address. */
struct debug_info {
	struct elf_file *file;
	Dwarf *dwarf;
	/* What dwz moved to a file that several debug files share. */
	struct elf_file shared_file;
	Dwarf *shared;
	struct spans units_by_address;
	struct code_unit *units;
	struct arena arena;
	/* Entries can share long lists of ranges, so the total needs a bound. */
	size_t ranges_left;
};

struct source_line {
	/* NULL if it is not known. */
	const char *file;
	uint32_t number;
};

struct inlined_call {
	Dwarf_Die die;
	/* NULL if the caller is a real function. */
	struct inlined_call *caller;
	/* inlined_call_name() sets this. */
	const char *shown;
};

/* Damage gives a warning, and no failure. @file must outlive @info. */
int debug_info_open(struct debug_info *info, struct elf_file *file,
		    const struct search *search);
/* Does not close the file that it was given. */
void debug_info_release(struct debug_info *info);

/* Looks an address up in the line table. */
struct source_line debug_info_line(struct debug_info *info, uint64_t address);
/* Finds the innermost inlined call at an address; *@call is NULL for none. */
int debug_info_call(struct debug_info *info, uint64_t address,
		    struct inlined_call **call);
/* Returns the called function's name, or NULL when memory runs out. */
const char *inlined_call_name(struct inlined_call *call,
			      struct speller *speller);
/* Returns where the caller makes the call. */
struct source_line inlined_call_line(struct inlined_call *call);

#endif
