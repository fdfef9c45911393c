#include "symbols/symtab.h"

#include <stdlib.h>

/* The last symbol of a file or a module reaches the end of the next page. */
#define PAGE_BYTES 4096

void symtab_add(struct symtab *symtab, struct symtab_entry entry)
{
	entry.order = (uint32_t)(symtab->entries.len / sizeof(entry));
	sink_bytes(&symtab->entries, &entry, sizeof(entry));
}

struct symtab_entry *symtab_entries(const struct symtab *symtab, size_t *count)
{
	*count = symtab->entries.len / sizeof(struct symtab_entry);
	return (struct symtab_entry *)(void *)symtab->entries.data;
}

static int compare(uint64_t a, uint64_t b)
{
	return (a > b) - (a < b);
}

static int compare_entries(const void *left, const void *right)
{
	const struct symtab_entry *a = left, *b = right;

	if (a->start != b->start)
		return compare(a->start, b->start);
	return compare(a->order, b->order);
}

static bool is_sorted(const struct symtab_entry *entries, size_t count)
{
	for (size_t i = 1; i < count; i++) {
		if (entries[i].start < entries[i - 1].start)
			return false;
	}
	return true;
}

static bool same_module(const struct symtab_entry *a,
			const struct symtab_entry *b)
{
	if (!a->module || !b->module)
		return a->module == b->module;
	return !strcmp(a->module, b->module);
}

/* Of one table's symbols at an address, only the last is given a size. */
static void give_sizes(struct symtab_entry *entries, size_t count)
{
	const struct symtab_entry *higher = NULL;

	for (size_t i = count; i--;) {
		struct symtab_entry *entry = &entries[i];
		const bool has_alias = i + 1 < count &&
				       entry[1].start == entry->start;

		if (i + 1 < count && !has_alias)
			higher = entry + 1;
		if (entry->size ||
		    (has_alias && entry[1].is_dynamic == entry->is_dynamic))
			continue;
		if (higher && same_module(entry, higher))
			entry->size = higher->start - entry->start;
		else
			entry->size = align_up(entry->start, PAGE_BYTES) +
				      PAGE_BYTES - entry->start;
	}
}

/* Fewer leading underscores count first, and then a longer name. */
static uint64_t merit_of_name(const struct symtab_entry *entry,
			      struct speller *speller)
{
	const char *name = entry->name;

	if (entry->form != NAME_PLAIN)
		name = speller_demangle(speller, name);
	if (!name)
		return 0;
	return ((UINT32_MAX - (uint64_t)strspn(name, "_")) << 32) +
	       strlen(name);
}

static bool is_better(const struct symtab_entry *entry,
		      const struct symtab_entry *best, struct speller *speller)
{
	if (!entry->size != !best->size)
		return entry->size;
	if (entry->is_label != best->is_label)
		return best->is_label;
	if (entry->rank != best->rank)
		return entry->rank > best->rank;
	return strcmp(entry->name, best->name) != 0 &&
	       merit_of_name(entry, speller) > merit_of_name(best, speller);
}

static size_t drop_aliases(struct symtab_entry *entries, size_t count,
			   struct speller *speller)
{
	size_t kept = 1;

	for (size_t i = 1; i < count; i++) {
		struct symtab_entry *best = &entries[kept - 1];

		if (entries[i].start != best->start)
			entries[kept++] = entries[i];
		else if (is_better(&entries[i], best, speller))
			*best = entries[i];
	}
	return kept;
}

int symtab_finish(struct symtab *symtab, struct speller *speller,
		  struct diag *diag)
{
	size_t count;
	struct symtab_entry *entries = symtab_entries(symtab, &count);

	if (count) {
		if (!is_sorted(entries, count))
			qsort(entries, count, sizeof(*entries),
			      compare_entries);
		give_sizes(entries, count);
		count = drop_aliases(entries, count, speller);
		symtab->entries.len = count * sizeof(*entries);
	}
	if (speller->scratch.error)
		return fail_memory(diag);
	return symtab_finish_in_order(symtab, diag);
}

int symtab_finish_in_order(struct symtab *symtab, struct diag *diag)
{
	size_t count;
	struct symtab_entry *entries = symtab_entries(symtab, &count);

	if (symtab->entries.error)
		return fail_memory(diag);
	for (size_t i = 0; i < count; i++) {
		const uint64_t start = entries[i].start;

		spans_add(&symtab->spans, start,
			  add_capped(start, entries[i].size), &entries[i]);
	}
	return spans_finish(&symtab->spans, diag);
}

const char *symtab_name(struct symtab_entry *entry, struct speller *speller)
{
	if (entry->shown)
		return entry->shown;
	if (entry->form == NAME_PLAIN)
		entry->shown = speller_keep(speller, entry->name);
	else
		entry->shown =
			speller_show(speller, entry->name,
				     entry->form == NAME_MANGLED ? "" : "@plt");
	return entry->shown;
}

void symtab_release(struct symtab *symtab)
{
	sink_release(&symtab->entries);
	sink_release(&symtab->text);
	spans_release(&symtab->spans);
}
