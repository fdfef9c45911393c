#include "compare/key_coverage.h"

/* A key that so many types have, and that is compared in none, is named once. */
#define TYPES_FOR_ANY 3

struct summary {
	const struct key_coverage *coverage;
	struct json_keys keys;
};

static bool has_bit(const uint64_t *set, size_t position)
{
	return set[position / 64] & BIT(position % 64);
}

void key_coverage_note(struct key_coverage *coverage,
		       const struct json_keys *keys, const char *path,
		       bool is_compared)
{
	const size_t position = names_find(&keys->positions, path);

	if (position == NO_POSITION)
		return;
	coverage->offered[position / 64] |= BIT(position % 64);
	if (is_compared)
		coverage->compared[position / 64] |= BIT(position % 64);
}

void key_coverage_merge(struct key_coverage *into,
			const struct key_coverage *from)
{
	for (size_t i = 0; i < ARRAY_SIZE(into->offered); i++) {
		into->offered[i] |= from->offered[i];
		into->compared[i] |= from->compared[i];
	}
}

static bool is_type(const struct summary *summary, size_t position)
{
	return summary->keys.list[position].parent == NO_POSITION;
}

/* Returns the path without its record type. */
static const char *key_name(const struct summary *summary, size_t position)
{
	return strchr(summary->keys.list[position].path, '.') + 1;
}

/* A key inside one that was never compared goes without saying. */
static bool is_left_out(const struct summary *summary, size_t position)
{
	const struct key_coverage *coverage = summary->coverage;
	const size_t parent = summary->keys.list[position].parent;

	return parent != NO_POSITION && has_bit(coverage->offered, position) &&
	       !has_bit(coverage->compared, position) &&
	       (is_type(summary, parent) ||
		has_bit(coverage->compared, parent));
}

/*
 * If many types have a key of this name and it was compared in none, returns
 * the first of them; or else NO_POSITION.
 */
static size_t left_out_everywhere(const struct summary *summary,
				  size_t position)
{
	size_t first = NO_POSITION, count = 0;

	for (size_t i = 0; i < summary->keys.count; i++) {
		if (is_type(summary, i) ||
		    strcmp(key_name(summary, i), key_name(summary, position)) !=
			    0)
			continue;
		if (has_bit(summary->coverage->compared, i))
			return NO_POSITION;
		if (is_left_out(summary, i) && !count++)
			first = i;
	}
	return count >= TYPES_FOR_ANY ? first : NO_POSITION;
}

/* Prints the keys from @first to @end whose place is in this line. */
static void print_line(const struct summary *summary, const char *prefix,
		       const char *label, size_t first, size_t end,
		       struct sink *out)
{
	const bool is_for_any = is_type(summary, first);
	bool has_begun = false;

	for (size_t i = first; i < end; i++) {
		if (!is_left_out(summary, i) ||
		    left_out_everywhere(summary, i) !=
			    (is_for_any ? i : NO_POSITION))
			continue;
		if (!has_begun)
			sink_printf(out, "%s  %s:", prefix, label);
		has_begun = true;
		sink_printf(out, " %s", key_name(summary, i));
	}
	if (has_begun)
		sink_char(out, '\n');
}

static void print_summary(const struct summary *summary, const char *prefix,
			  struct sink *out)
{
	const struct json_keys *keys = &summary->keys;
	size_t offered = 0, compared = 0, type = 0;

	for (size_t i = 0; i < keys->count; i++) {
		offered += has_bit(summary->coverage->offered, i);
		compared += has_bit(summary->coverage->compared, i);
	}
	sink_printf(out,
		    "%s%zu of %zu JSON keys were compared. Never compared:\n",
		    prefix, compared, offered);
	print_line(summary, prefix, "in any record", 0, keys->count, out);
	for (size_t end = 1; end <= keys->count; end++) {
		if (end < keys->count && !is_type(summary, end))
			continue;
		print_line(summary, prefix, keys->list[type].path, type + 1,
			   end, out);
		type = end;
	}
}

int key_coverage_print(const struct key_coverage *coverage, const char *prefix,
		       struct sink *out, struct diag *diag)
{
	struct summary summary = { .coverage = coverage };
	int result;

	if (!memcmp(coverage->offered, coverage->compared,
		    sizeof(coverage->offered)))
		return 0;
	result = json_keys_list(&summary.keys, diag);
	if (!result)
		print_summary(&summary, prefix, out);
	json_keys_release(&summary.keys);
	return result;
}
