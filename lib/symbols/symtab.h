/* Symbols by address, with the one name for each that perf would choose. */
#ifndef PERFSYNTH_SYMBOLS_SYMTAB_H
#define PERFSYNTH_SYMBOLS_SYMTAB_H

#include "symbols/spans.h"
#include "symbols/speller.h"

/* Of several names for one address, the highest is kept. */
enum binding_rank {
	RANK_WEAK,
	RANK_LOCAL,
	RANK_GLOBAL,
};

enum name_form {
	NAME_PLAIN,
	NAME_MANGLED,
	/* It is mangled, and names what a PLT entry jumps to. */
	NAME_OF_PLT_TARGET,
};

struct symtab_entry {
	uint64_t start;
	/* 0 lets it reach the next symbol. */
	uint64_t size;
	const char *name;
	/* In kallsyms, such as "[ext4]"; otherwise NULL. */
	const char *module;
	/* symtab_name() and symtab_add() set these two. */
	const char *shown;
	uint32_t order;
	uint8_t rank;
	uint8_t form;
	/* It has no type in its ELF file. */
	bool is_label;
	/* It is from .dynsym. */
	bool is_dynamic;
};

/* All zeros is empty. */
struct symtab {
	struct sink entries;
	struct spans spans;
	/* The text file that the names point into, if they came from one. */
	struct sink text;
};

/* The name is not copied. If memory runs out, finishing says so. */
void symtab_add(struct symtab *symtab, struct symtab_entry entry);
/* Returns the entries, which keep their order until the table is finished. */
struct symtab_entry *symtab_entries(const struct symtab *symtab, size_t *count);
/* Gives sizes to symbols that have none, and chooses among aliases. */
int symtab_finish(struct symtab *symtab, struct speller *speller,
		  struct diag *diag);
/* For code that is replaced as it runs: a later entry covers earlier ones. */
int symtab_finish_in_order(struct symtab *symtab, struct diag *diag);

/* Returns the symbol that holds @address in a finished table, or NULL. */
static inline struct symtab_entry *symtab_find(const struct symtab *symtab,
					       uint64_t address)
{
	return spans_find(&symtab->spans, address);
}

/* Returns the name as it is shown, or NULL when memory runs out. */
const char *symtab_name(struct symtab_entry *entry, struct speller *speller);
/* Frees the entries and the text. */
void symtab_release(struct symtab *symtab);

#endif
