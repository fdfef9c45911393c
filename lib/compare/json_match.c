#include "compare/json_match.h"

#include "base/text.h"
#include "yaml/emit.h"
#include "yaml/parse.h"

/* A number may be decimal, hex or a string; a time may be in nanoseconds. */
static bool scalars_agree(const char *key, const char *expected,
			  const char *found)
{
	uint64_t a, b;

	if (!strcmp(expected, found))
		return true;
	if (name_equal(key, "type"))
		return name_equal(expected,
				  found + (has_prefix(found, "PERF_RECORD_") ?
						   strlen("PERF_RECORD_") :
						   0));
	if (has_suffix(key, "time") && parse_time(expected, &a))
		return (parse_unsigned(found, &b) || parse_time(found, &b)) &&
		       a == b;
	if (!parse_signed(expected, 8, &a) || !parse_signed(found, 8, &b))
		return false;
	/* -1 as a 32-bit field's unsigned value. */
	return a == b || (*expected == '-' && (uint32_t)a == b);
}

/* Returns the innermost part of @found that differs, or NULL. */
static const struct node *find_difference(const struct node *expected,
					  const struct node *found,
					  const char *key)
{
	const struct node *item = node_first(expected);

	if (!expected ||
	    (found->kind >= NODE_LIST || expected->kind >= NODE_LIST ?
		     found->kind != expected->kind :
		     !scalars_agree(key, expected->text, found->text)))
		return found;
	if (found->kind == NODE_LIST && found->count != expected->count)
		return found;
	for (const struct node *child = found->first; child;
	     child = child->next) {
		const struct node *counterpart =
			child->key ? node_get(expected, child->key) : item;
		const struct node *difference = find_difference(
			counterpart, child, child->key ? child->key : key);

		if (difference)
			return difference->key ? difference : child;
		item = item ? item->next : NULL;
	}
	return NULL;
}

static char *next_line(char **rest)
{
	char *line;

	while ((line = strsep(rest, "\n")) && !line[strspn(line, " \t\r")])
		;
	return line;
}

static int lines_match(const char *expected, const char *found,
		       struct sink *why, struct diag *diag)
{
	struct diag quiet = diag_quiet(diag);
	struct arena arena = { 0 };
	const struct node *difference = NULL;
	struct node *ours, *theirs;
	int result = 0;

	if (parse_yaml_text(expected, "expected JSON", &arena, &ours, diag))
		result = FAILURE;
	else if (parse_yaml_text(found, "its JSON", &arena, &theirs, &quiet) &&
		 quiet.cause)
		/* The reader is not to blame for our lack of memory. */
		result = diag_adopt(diag, &quiet, FAILURE);
	else if (*quiet.error || theirs->kind != NODE_MAP || !theirs->count)
		sink_text(why, "its line is no JSON object with keys");
	else if ((difference = find_difference(ours, theirs, "")))
		sink_printf(why, "the key '%s' differs, or is not ours",
			    difference->key ? difference->key : "");
	else
		result = 1;
	arena_release(&arena);
	return result;
}

int json_lines_match(char *expected, char *found, struct sink *why,
		     struct diag *diag)
{
	for (size_t number = 1;; number++) {
		const char *ours = next_line(&expected),
			   *theirs = next_line(&found);
		int result = 0;

		if (!ours && !theirs)
			return 1;
		if (ours && theirs)
			result = lines_match(ours, theirs, why, diag);
		else
			sink_printf(why, "it prints too %s records",
				    ours ? "few" : "many");
		if (result < 0)
			return FAILURE;
		if (!result) {
			sink_printf(why, ", at record %zu:\n-%s\n+%s\n", number,
				    ours ? ours : "", theirs ? theirs : "");
			return 0;
		}
	}
}
