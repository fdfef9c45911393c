#include "compare/line_field.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>

#include "base/text.h"

#define TYPE_PREFIX "PERF_RECORD_"
#define STATS_LABEL " events:"
#define DIGITS "0123456789"
#define LOWER "abcdefghijklmnopqrstuvwxyz_"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define MOST_GROUPS 9

/* A text whose lines each end in a NUL, from some line on. */
struct lines {
	const char *at, *end;
};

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

static struct lines cut_lines(char *text)
{
	char *to = text;

	for (const char *from = text; *from; from++) {
		if (*from != '\r' || from[1] != '\n')
			*to++ = (char)(*from == '\n' ? '\0' : *from);
	}
	*to = '\0';
	return (struct lines){ .at = text, .end = to };
}

static bool has_line(const struct lines *lines)
{
	return lines->at < lines->end;
}

static void advance(struct lines *lines)
{
	lines->at += strlen(lines->at) + 1;
}

/* Returns what follows the record's type, or NULL if the line names none. */
static const char *find_type(const char *line, char type[FIELD_BYTES])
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

/* Frames, namespaces and poked bytes have lines below their record's. */
static bool continues_record(const char *line)
{
	return *line == '\t' || strstr(line, " bytes: ");
}

/* @type becomes "" unless the line starts a record. */
static void type_of_line(const char *line, bool is_script,
			 char type[FIELD_BYTES])
{
	if (!find_type(line, type) && is_script && *line &&
	    !continues_record(line))
		field_set(type, "sample", "");
}

static size_t count_type(struct lines lines, bool is_script, const char *wanted)
{
	char type[FIELD_BYTES];
	size_t count = 0;

	for (; has_line(&lines); advance(&lines)) {
		type_of_line(lines.at, is_script, type);
		count += !strcmp(type, wanted);
	}
	return count;
}

/* Returns the first line of all if none has the type. */
static const char *first_of_type(struct lines lines, bool is_script,
				 const char *wanted)
{
	const char *first = lines.at;
	char type[FIELD_BYTES];

	for (; has_line(&lines); advance(&lines)) {
		type_of_line(lines.at, is_script, type);
		if (!strcmp(type, wanted))
			return lines.at;
	}
	return first;
}

/* Looks for a line that starts with the @len bytes of @line. */
static bool has_start(struct lines lines, const char *line, size_t len)
{
	for (; has_line(&lines); advance(&lines)) {
		if (!strncmp(lines.at, line, len))
			return true;
	}
	return false;
}

static bool contains(struct lines lines, const char *line)
{
	return has_start(lines, line, strlen(line) + 1);
}

/* The total and the percentages follow from the rest; samples matter most. */
static bool name_count(struct lines lines, struct lines others, char *field)
{
	bool is_named = false;

	for (; has_line(&lines); advance(&lines)) {
		const char *name = lines.at + strspn(lines.at, " "),
			   *label = name + strspn(name, UPPER DIGITS), *end;

		if (!has_prefix(label, STATS_LABEL) ||
		    has_prefix(name, "TOTAL "))
			continue;
		end = label + strlen(STATS_LABEL);
		end += strspn(end, " ");
		end += strspn(end, DIGITS);
		if (has_start(others, lines.at, (size_t)(end - lines.at)))
			continue;
		if (is_named && !has_prefix(name, "SAMPLE "))
			continue;
		is_named = true;
		field_set(field, "stats", "");
		field_append(field, name, (size_t)(label - name));
	}
	return is_named;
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

/* The two lines start records of the same type. */
static void name_in_record(const char *ours, const char *theirs, char *field)
{
	char type[FIELD_BYTES];
	const char *their_body = find_type(theirs, type),
		   *body = find_type(ours, type);

	if (!body || !their_body) {
		name_in_sample(ours, theirs, field);
		return;
	}
	if (differing_word(ours, theirs) < strstr(ours, TYPE_PREFIX)) {
		field_set(field, "sample_id", "");
		return;
	}
	for (size_t i = 0; i < ARRAY_SIZE(wordings); i++) {
		const char *name =
			strcmp(wordings[i].type, type) ?
				NULL :
				differing_group(&wordings[i], body, their_body);

		if (name) {
			field_set(field, type, name);
			return;
		}
	}
	field_set(field, type, "");
	append_label(body, differing_word(body, their_body), field);
}

/* Both are at the first lines that differ, or at their ends. */
static void name_in_records(struct lines ours, struct lines theirs,
			    bool is_script, char *field)
{
	char our_type[FIELD_BYTES] = "", their_type[FIELD_BYTES] = "";
	bool is_ours_later, is_theirs_later, same_type;

	if (has_line(&ours))
		type_of_line(ours.at, is_script, our_type);
	if (has_line(&theirs))
		type_of_line(theirs.at, is_script, their_type);
	same_type = !strcmp(our_type, their_type);
	is_ours_later = *our_type && contains(theirs, ours.at);
	is_theirs_later = *their_type && contains(ours, theirs.at);
	if (*our_type && (!same_type || is_theirs_later) &&
	    count_type(theirs, is_script, our_type) <
		    count_type(ours, is_script, our_type))
		field_set(field, our_type, "missing");
	else if (*their_type && (!same_type || is_ours_later) &&
		 count_type(theirs, is_script, their_type) >
			 count_type(ours, is_script, their_type))
		field_set(field, their_type, "extra");
	else if (!*our_type || !*their_type)
		field_set(field, FIELD_OUTPUT, "");
	else if (is_ours_later && (!same_type || is_theirs_later))
		field_set(field, "order", "");
	else
		name_in_record(ours.at,
			       first_of_type(theirs, is_script, our_type),
			       field);
}

void name_line_difference(char *expected, char *found, bool is_script,
			  char field[FIELD_BYTES])
{
	struct lines ours = cut_lines(expected), theirs = cut_lines(found);
	char last_type[FIELD_BYTES] = "", type[FIELD_BYTES];

	/* A filter may have made a count of the text. */
	if (*ours.at && !ours.at[strspn(ours.at, DIGITS)])
		is_script = false;
	for (; has_line(&ours) && has_line(&theirs) &&
	       !strcmp(ours.at, theirs.at);
	     advance(&ours), advance(&theirs)) {
		type_of_line(ours.at, is_script, type);
		if (*type)
			field_set(last_type, type, "");
	}
	if (name_count(ours, theirs, field) || name_count(theirs, ours, field))
		return;
	if (*last_type && ((has_line(&ours) && continues_record(ours.at)) ||
			   (has_line(&theirs) && continues_record(theirs.at))))
		field_set(field, last_type,
			  strcmp(last_type, "sample") ? "" : "callchain");
	else
		name_in_records(ours, theirs, is_script, field);
}
