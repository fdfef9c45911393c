#include "compare/line_field.h"

#include <string.h>

#include "base/text.h"
#include "compare/line_words.h"

#define STATS_LABEL " events:"

/* A text whose lines each end in a NUL, from some line on. */
struct lines {
	const char *at, *end;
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

/* Frames, namespaces and poked bytes have lines below their record's. */
static bool continues_record(const char *line)
{
	return *line == '\t' || strstr(line, " bytes: ");
}

/* @type becomes "" unless the line starts a record. */
static void type_of_line(const char *line, bool is_script,
			 char type[FIELD_BYTES])
{
	if (!line_type(line, type) && is_script && *line &&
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
