#include "trace/addresses.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "trace/limits.h"

/* @rest is " TYPE NAME", and perhaps a tab and a module. */
static const char *symbol_name(char *rest)
{
	if (rest[0] != ' ' || !rest[1] || rest[2] != ' ')
		return NULL;
	/* Absolute symbols are no code, nor are Arm's markers such as $a. */
	if (rest[1] == 'A' || rest[1] == 'a' || rest[3] == '$' || !rest[3])
		return NULL;
	rest[3 + strcspn(rest + 3, "\t")] = '\0';
	return rest + 3;
}

/* @rest is " : " and a string in quotes. As in perf, a final \n is dropped. */
static const char *printk_string(char *rest)
{
	if (!has_prefix(rest, " : "))
		return NULL;
	rest += strlen(" : ");
	if (*rest == '"')
		rest++;
	if (has_suffix(rest, "\""))
		rest[strlen(rest) - 1] = '\0';
	if (has_suffix(rest, "\\n"))
		rest[strlen(rest) - 2] = '\0';
	return rest;
}

/* The texts are in one buffer, so their places give the order of the lines. */
static int compare_entries(const void *left, const void *right)
{
	const struct address *a = left, *b = right;

	if (a->address != b->address)
		return a->address < b->address ? -1 : 1;
	return (a->text > b->text) - (a->text < b->text);
}

static bool parse_lines(struct addresses *list, const uint8_t *text, size_t len,
			const char *(*find_text)(char *rest),
			struct arena *arena)
{
	char *next = arena_copy(arena, text, len);

	*list = (struct addresses){ 0 };
	if (!next)
		return false;
	while (next && list->count < LIMIT_TRACE_ADDRESSES) {
		char *line = strsep(&next, "\n"), *rest;
		struct address entry = { .address = strtoull(line, &rest, 16) };

		/* A kernel that hides its addresses shows them all as 0. */
		if (!entry.address)
			continue;
		entry.text = find_text(rest);
		if (!entry.text)
			continue;
		list->entries = arena_grow(arena, list->entries, list->count,
					   sizeof(entry));
		if (!list->entries)
			return false;
		list->entries[list->count++] = entry;
	}
	if (list->count)
		qsort(list->entries, list->count, sizeof(*list->entries),
		      compare_entries);
	return true;
}

bool addresses_parse_kallsyms(struct addresses *list, const uint8_t *text,
			      size_t len, struct arena *arena)
{
	return parse_lines(list, text, len, symbol_name, arena);
}

bool addresses_parse_printk(struct addresses *list, const uint8_t *text,
			    size_t len, struct arena *arena)
{
	return parse_lines(list, text, len, printk_string, arena);
}

const struct address *addresses_below(const struct addresses *list,
				      uint64_t address)
{
	size_t low = 0, high = list->count;

	while (low < high) {
		const size_t middle = low + (high - low) / 2;

		if (list->entries[middle].address <= address)
			low = middle + 1;
		else
			high = middle;
	}
	return low ? &list->entries[low - 1] : NULL;
}
