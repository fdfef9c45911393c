#include "compare/line_words.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>

#include "base/text.h"

#define LOWER "abcdefghijklmnopqrstuvwxyz_"
#define MOST_GROUPS 9

/* A record's fields that have no labels, as groups of a regular expression. */
struct wording {
	const char *type;
	const char *pattern;
	const char *fields[MOST_GROUPS];
};

#define MAPPING "^ ([^/]*)/([^:]*): .([^(]*).([^)]*). @ ([0-9a-fx]*)"
#define TASKS "^.([^:]*):([^)]*).:.([^:]*):([^)]*)"

static const struct wording wordings[] = {
	{ "mmap",
	  MAPPING "]: ([^ ]*) (.*)",
	  { "pid", "tid", "start", "len", "pgoff", "misc", "filename" } },
	{ "mmap2",
	  MAPPING " <([^>]*)>]: (...)(.) (.*)",
	  { "pid", "tid", "start", "len", "pgoff", "build_id", "prot", "flags",
	    "filename" } },
	{ "mmap2",
	  MAPPING " ([^]]*)]: (...)(.) (.*)",
	  { "pid", "tid", "start", "len", "pgoff", "ino", "prot", "flags",
	    "filename" } },
	{ "comm",
	  "^([^:]*): (.*):([^/:]*)/([^/:]*)$",
	  { "misc", "comm", "pid", "tid" } },
	{ "fork", TASKS, { "pid", "tid", "ppid", "ptid" } },
	{ "exit", TASKS, { "pid", "tid", "ppid", "ptid" } },
	{ "read",
	  "^: ([^ ]*) ([^ ]*) ([^ ]*) ([0-9]*)",
	  { "pid", "tid", "event", "value" } },
	{ "switch", "^(.*)", { "misc" } },
	{ "switch_cpu_wide",
	  "^([^:]*):([^/]*)/(.*)",
	  { "misc", "next_prev_pid", "next_prev_tid" } },
	{ "cgroup", "^ cgroup: ([^ ]*) (.*)", { "id", "path" } },
};

const char *line_type(const char *line, char type[FIELD_BYTES])
{
	const char *name = strstr(line, TYPE_PREFIX);
	size_t len;

	*type = '\0';
	if (!name)
		return NULL;
	name += strlen(TYPE_PREFIX);
	len = strspn(name, UPPER DIGITS);
	field_append(type, name, len);
	return name + len;
}

static bool same_bytes(const char *a, size_t a_len, const char *b, size_t b_len)
{
	return a_len == b_len && !memcmp(a, b, a_len);
}

static const char *differing_group(const struct wording *wording,
				   const char *ours, const char *theirs)
{
	regmatch_t a[MOST_GROUPS + 1], b[MOST_GROUPS + 1];
	regex_t pattern;
	bool both_match;

	if (regcomp(&pattern, wording->pattern, REG_EXTENDED))
		return NULL;
	both_match = !regexec(&pattern, ours, ARRAY_SIZE(a), a, 0) &&
		     !regexec(&pattern, theirs, ARRAY_SIZE(b), b, 0);
	regfree(&pattern);
	for (size_t i = 1;
	     both_match && i <= MOST_GROUPS && wording->fields[i - 1]; i++) {
		if (!same_bytes(ours + a[i].rm_so,
				(size_t)(a[i].rm_eo - a[i].rm_so),
				theirs + b[i].rm_so,
				(size_t)(b[i].rm_eo - b[i].rm_so)))
			return wording->fields[i - 1];
	}
	return NULL;
}

/* Returns the first word of @ours that @theirs does not have in its place. */
static const char *differing_word(const char *ours, const char *theirs)
{
	for (;;) {
		size_t len;

		ours += strspn(ours, " \t");
		theirs += strspn(theirs, " \t");
		len = strcspn(ours, " \t");
		if (!len ||
		    !same_bytes(ours, len, theirs, strcspn(theirs, " \t")))
			return ours;
		ours += len;
		theirs += len;
	}
}

/* The label is the last word up to @word that is "name:..." or just "name". */
static void append_label(const char *line, const char *word, char *field)
{
	const char *label = "";

	for (const char *at = line; *at && at <= word;
	     at += strcspn(at, " "), at += strspn(at, " [{")) {
		const size_t len = strspn(at, LOWER);

		if (len && (at[len] == ':' || (at[len] == ' ' && at < word)))
			label = at;
	}
	field_append(field, label, strspn(label, LOWER));
}

/* Returns the length of a sample's comm, ids, cpu and time. */
static size_t prefix_length(const char *line)
{
	for (const char *dot = line; (dot = strchr(dot, '.')); dot++) {
		const size_t decimals = strspn(dot + 1, DIGITS);

		if (decimals >= 6 && dot[decimals + 1] == ':')
			return (size_t)(dot - line) + decimals + 2;
	}
	return 0;
}

static const char *name_sample_word(const char *word)
{
	const size_t len = strcspn(word, " ");
	const char *next = word + len + strspn(word + len, " ");
	const size_t next_len = strcspn(next, " ");

	if (!len)
		return FIELD_OUTPUT;
	if (has_prefix(word, "0x") && memchr(word, '/', len))
		return "brstack";
	if (*word == '(')
		return "dso";
	if (word[len - 1] == ':')
		return "event";
	if (has_prefix(word, "ABI:") ||
	    (isupper((unsigned char)*word) && memmem(word, len, ":0x", 3)))
		return "regs";
	if (strspn(word, DIGITS "abcdef") < len)
		return "symbol";
	return next_len && next[next_len - 1] == ':' ? "period" : "ip";
}

static void name_in_sample(const char *ours, const char *theirs, char *field)
{
	size_t prefix = prefix_length(ours);
	const char *word = differing_word(ours, theirs);

	/* Without a time, the comm and the ids can only be told by the cpu. */
	if (!prefix && strstr(ours, "] ") && strstr(ours, " [0"))
		prefix = (size_t)(strstr(ours, "] ") - ours);
	if (word < ours + prefix)
		field_set(field, "sample_id", "");
	else if (!*word && strstr(differing_word(theirs, ours), "/0x"))
		field_set(field, "sample", "brstack");
	else
		field_set(field, "sample", name_sample_word(word));
}

void name_in_record(const char *ours, const char *theirs, char *field)
{
	char type[FIELD_BYTES];
	const char *their_body = line_type(theirs, type),
		   *body = line_type(ours, type);

	if (!body || !their_body) {
		name_in_sample(ours, theirs, field);
		return;
	}
	if (differing_word(ours, theirs) < strstr(ours, TYPE_PREFIX)) {
		field_set(field, "sample_id", "");
		return;
	}
	for (size_t i = 0; i < ARRAY_SIZE(wordings); i++) {
		const char *name;

		if (strcmp(wordings[i].type, type) != 0)
			continue;
		name = differing_group(&wordings[i], body, their_body);
		if (name) {
			field_set(field, type, name);
			return;
		}
	}
	field_set(field, type, "");
	append_label(body, differing_word(body, their_body), field);
}
