#include "result/known.h"

#include <ctype.h>
#include <fnmatch.h>

#include "base/file.h"
#include "base/text.h"

#define SPACE " \t\r"
#define WILDCARDS "*?["
/* A control character would break the line, or reach a terminal. */
#define ANY_CONTROL "[[:cntrl:]]"
enum { LONGEST_ESCAPE = sizeof(ANY_CONTROL) - 1 };

/* As strcspn(), but passes over what a backslash escapes. */
static size_t span_until(const char *text, const char *stops)
{
	size_t len = 0;

	while (text[len] && !strchr(stops, text[len]))
		len += text[len] == '\\' && text[len + 1] ? 2 : 1;
	return len;
}

/* As strsep(), likewise. */
static char *split(char **rest, const char *stops)
{
	char *start = *rest, *end;

	if (!start)
		return NULL;
	end = start + span_until(start, stops);
	*rest = *end ? end + 1 : NULL;
	*end = '\0';
	return start;
}

static char *next_word(char **rest)
{
	char *word;

	do
		word = split(rest, SPACE);
	while (word && !*word);
	return word;
}

static int add_line(struct known_failures *known, char *line,
		    unsigned int number, struct diag *diag)
{
	char *rest = split(&line, "#"), *tests = next_word(&rest);
	const char *runs = next_word(&rest);
	const char *extra = next_word(&rest);

	if (extra)
		return fail(
			diag,
			"%s:%u: found '%.60s', expected '#' before a reason",
			known->path, number, extra);
	for (const char *test; (test = split(&tests, ","));) {
		known->list = arena_grow(&known->arena, known->list,
					 known->count, sizeof(*known->list));
		if (!known->list)
			return fail_memory(diag);
		known->list[known->count++] =
			(struct known_failure){ test, runs ? runs : "*",
						number };
	}
	return 0;
}

int known_failures_load(struct known_failures *known, const char *path,
			struct diag *diag)
{
	struct sink text = { 0 };
	int result = file_load(path, &text, diag);
	char *rest = arena_copy(&known->arena, text.data, text.len);

	known->path = path;
	if (!result && !rest)
		result = fail_memory(diag);
	if (!result && strlen(rest) != text.len)
		result = fail(
			diag,
			"%s: found a NUL, expected text in UTF-8 (is it UTF-16?)",
			path);
	sink_release(&text);
	if (!result && has_prefix(rest, UTF8_BOM))
		rest += strlen(UTF8_BOM);
	for (unsigned int number = 1; !result && rest; number++)
		result = add_line(known, strsep(&rest, "\n"), number, diag);
	return result;
}

bool known_failure_is_pattern(const struct known_failure *entry)
{
	return entry->test[span_until(entry->test, WILDCARDS)];
}

bool known_failure_names(const struct known_failure *entry, const char *test)
{
	return !fnmatch(entry->test, test, FNM_CASEFOLD);
}

static bool matches(const struct known_failure *entry, const char *test,
		    const struct run *run)
{
	if (!known_failure_names(entry, test))
		return false;
	for (const char *at = entry->runs; *at;) {
		const size_t len = span_until(at, ",");
		char pattern[sizeof(run->name) * LONGEST_ESCAPE] = "";

		memcpy(pattern, at, min_u64(len, sizeof(pattern) - 1));
		if (!fnmatch(pattern, run->name, FNM_CASEFOLD))
			return true;
		at += len + (at[len] == ',');
	}
	return false;
}

bool known_failures_cover(const struct known_failures *known, const char *test,
			  const struct run *run)
{
	for (size_t i = 0;
	     run->verdict && run->verdict < VERDICT_STALE && i < known->count;
	     i++) {
		if (matches(&known->list[i], test, run))
			return true;
	}
	return false;
}

const struct known_failure *known_failures_settle(struct known_failures *known,
						  const char *test,
						  const struct result *result)
{
	const struct known_failure *stale = NULL;

	for (size_t index = 0; index < known->count; index++) {
		struct known_failure *entry = &known->list[index];
		for (size_t i = 0; i < result->nr_runs; i++) {
			if (!matches(entry, test, &result->runs[i]))
				continue;
			entry->tried = true;
			entry->failed |= result->runs[i].verdict !=
					 VERDICT_PASSED;
		}
		if (entry->tried && !entry->failed &&
		    !known_failure_is_pattern(entry) &&
		    known_failure_names(entry, test))
			stale = entry;
	}
	return stale;
}

/* Appends a pattern that stands for @name. */
static void put_pattern(struct sink *out, const char *name)
{
	/* At the start of the file, it would be passed over. */
	if (has_prefix(name, UTF8_BOM))
		sink_char(out, '\\');
	for (; *name; name++) {
		if (iscntrl((unsigned char)*name))
			sink_text(out, ANY_CONTROL);
		else if (strchr("\\ ,#" WILDCARDS, *name))
			sink_printf(out, "\\%c", *name);
		else
			sink_char(out, *name);
	}
}

void known_failures_line(const char *test, const struct result *result,
			 struct sink *out)
{
	const char *before = " ";

	if (!result_verdict(result))
		return;
	put_pattern(out, test);
	for (size_t i = 0; i < result->nr_runs; i++) {
		if (!result->runs[i].verdict)
			continue;
		sink_text(out, before);
		put_pattern(out, result->runs[i].name);
		before = ",";
	}
	sink_printf(out, " # %s\n", verdict_name(result_verdict(result)));
}
