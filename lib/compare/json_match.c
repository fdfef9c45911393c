#include "compare/json_match.h"

#include "compare/json_parse.h"
#include "compare/json_record.h"

/* A reader that prints without end is not parsed to its last line. */
#define MOST_EXTRA_LINES 10000

struct line {
	const char *text;
	/* NULL if the text is no object with keys. */
	const struct node *record;
};

/* One side's records, from the pair in hand on. */
struct side {
	char *rest;
	bool is_ours;
	struct line *lines;
	size_t count;
};

struct matcher {
	const struct json_match *match;
	struct side ours, theirs;
	struct arena arena;
};

enum slip {
	SLIP_VALUE,
	SLIP_MISSING,
	SLIP_EXTRA,
	SLIP_ORDER,
};

static char *next_line(char **rest)
{
	char *line;

	while ((line = strsep(rest, "\n")) && !line[strspn(line, " \t\r")])
		;
	return line;
}

static bool path_is_within(const char *path, const char *outer)
{
	const size_t len = strlen(outer);

	return !len ||
	       (has_prefix(path, outer) && (!path[len] || path[len] == '.'));
}

/* A record that does not say its type is taken to be of a wanted one. */
static bool is_wanted(const struct json_match *match, const struct node *record)
{
	char type[FIELD_BYTES];

	field_set(type, json_type(record), "");
	for (size_t i = 0; i < match->types.count; i++) {
		if (path_is_within(type, match->types.paths[i]))
			return true;
	}
	return !*type || !match->types.count;
}

/* Parses lines until the side holds @most, or has no more. */
static int read_lines(struct matcher *matcher, struct side *side, size_t most)
{
	struct diag *diag = matcher->match->diag;
	struct line line;

	while (side->count < most && (line.text = next_line(&side->rest))) {
		if (json_parse_object(line.text, &matcher->arena, &line.record,
				      diag))
			return FAILURE;
		if (side->is_ours && !line.record)
			return fail(
				diag,
				"expected JSON: '%.60s' is no object with keys",
				line.text);
		if (!is_wanted(matcher->match, line.record)) {
			if (!matcher->ours.count && !matcher->theirs.count)
				arena_reset(&matcher->arena);
			continue;
		}
		side->lines = arena_grow(&matcher->arena, side->lines,
					 side->count, sizeof(line));
		if (!side->lines)
			return fail_memory(diag);
		side->lines[side->count++] = line;
	}
	return 0;
}

/* Counts the records of @side that agree with @other, which is the other's. */
static size_t count_alike(const struct side *side, const struct node *other,
			  const struct node **one)
{
	size_t count = 0;

	for (size_t i = 0; i < side->count; i++) {
		const struct node *record = side->lines[i].record;

		if (!record ||
		    (side->is_ours ? json_difference(record, other, NULL) :
				     json_difference(other, record, NULL)))
			continue;
		*one = record;
		count++;
	}
	return count;
}

/* Whether @other has fewer records like the first of @side than @side has. */
static bool first_is_unmatched(const struct side *side,
			       const struct side *other)
{
	const struct node *twin = NULL, *unused;
	const size_t twins = count_alike(other, side->lines[0].record, &twin);

	return !twins || count_alike(side, twin, &unused) > twins;
}

/* With "" for @type, every record counts. */
static size_t count_type(const struct side *side, const char *type)
{
	size_t count = 0;

	for (size_t i = 0; i < side->count; i++)
		count += !*type ||
			 name_equal(json_type(side->lines[i].record), type);
	return count;
}

static bool has_more_of(const struct side *side, const struct side *other,
			const char *type)
{
	return count_type(side, type) > count_type(other, type);
}

static enum slip find_slip(const struct side *ours, const struct side *theirs)
{
	const char *their_type = json_type(theirs->lines[0].record);
	const char *our_type = *their_type ? json_type(ours->lines[0].record) :
					     "";
	const bool has_fewer = has_more_of(ours, theirs, our_type);
	const bool has_more = has_more_of(theirs, ours, their_type);
	bool lacks_ours, adds_theirs;

	if (*our_type && !name_equal(our_type, their_type)) {
		if (has_fewer && has_more && ours->count == theirs->count)
			return SLIP_VALUE;
		if (has_fewer)
			return SLIP_MISSING;
		return has_more ? SLIP_EXTRA : SLIP_ORDER;
	}
	lacks_ours = first_is_unmatched(ours, theirs);
	adds_theirs = first_is_unmatched(theirs, ours);
	if (!lacks_ours && !adds_theirs)
		return SLIP_ORDER;
	if (has_fewer && !adds_theirs)
		return SLIP_MISSING;
	return has_more && !lacks_ours ? SLIP_EXTRA : SLIP_VALUE;
}

static void name_record(char *field, const struct node *record,
			const char *what)
{
	const char *type = json_type(record);

	field_set(field, *type ? type : "record", what);
}

static void explain_value(const struct json_match *match,
			  const struct node *ours, const struct node *theirs)
{
	const char *type = json_type(theirs), *key = "type";

	/* Whatever else differs in a record of the wrong type follows from it. */
	if (*type && !name_equal(type, json_type(ours))) {
		name_record(match->field, ours, key);
	} else {
		name_record(match->field, ours, "");
		key = json_difference(ours, theirs, match->field);
	}
	sink_printf(match->why, "the key '%s' differs, or is not ours", key);
}

static int explain(struct matcher *matcher, size_t number)
{
	static const struct line none = { .text = "" };
	const struct json_match *match = matcher->match;
	const struct line *ours = &none, *theirs = &none;
	enum slip slip = SLIP_VALUE;

	if (read_lines(matcher, &matcher->ours, SIZE_MAX) ||
	    read_lines(matcher, &matcher->theirs,
		       matcher->ours.count + MOST_EXTRA_LINES))
		return FAILURE;
	if (matcher->ours.count)
		ours = matcher->ours.lines;
	if (matcher->theirs.count)
		theirs = matcher->theirs.lines;
	if (theirs == &none)
		slip = SLIP_MISSING;
	else if (theirs->record && ours == &none)
		slip = SLIP_EXTRA;
	else if (theirs->record)
		slip = find_slip(&matcher->ours, &matcher->theirs);

	if (slip == SLIP_MISSING) {
		name_record(match->field, ours->record, "missing");
		sink_text(match->why, "a record is missing");
		theirs = &none;
	} else if (slip == SLIP_EXTRA) {
		name_record(match->field, theirs->record, "extra");
		sink_text(match->why, "it prints a record too many");
		ours = &none;
	} else if (slip == SLIP_ORDER) {
		field_set(match->field, "order", "");
		sink_text(match->why, "the records come in another order");
	} else if (theirs->record) {
		explain_value(match, ours->record, theirs->record);
	} else {
		field_set(match->field, FIELD_OUTPUT, "");
		sink_text(match->why, "its line is no JSON object with keys");
	}
	sink_printf(match->why, ", at record %zu:\n-%s\n+%s\n", number,
		    ours->text, theirs->text);
	return 0;
}

static bool is_required(const struct json_match *match, const char *path)
{
	for (size_t i = 0; i < match->required.count; i++) {
		const char *required = match->required.paths[i];

		if (path_is_within(path, required) ||
		    path_is_within(required, path))
			return true;
	}
	return false;
}

/*
 * Notes the keys in @ours, which agrees with @theirs unless that is NULL. The
 * first that is required and absent goes to match->field.
 */
static void survey_keys(const struct json_match *match, const struct node *ours,
			const struct node *theirs, char path[FIELD_BYTES])
{
	const struct node *item = node_first(theirs);
	const size_t len = strlen(path);

	for (const struct node *child = ours->first; child;
	     child = child->next) {
		const struct node *twin;

		if (!child->key) {
			survey_keys(match, child, item, path);
			item = item ? item->next : NULL;
			continue;
		}
		twin = node_get(theirs, child->key);
		field_append(path, child->key, FIELD_BYTES);
		if (match->coverage)
			key_coverage_note(match->coverage, match->keys, path,
					  twin != NULL);
		if (!twin && !*match->field && is_required(match, path))
			field_set(match->field, path, "");
		survey_keys(match, child, twin, path);
		path[len] = '\0';
	}
}

static bool has_required_keys(const struct matcher *matcher, size_t number)
{
	const struct json_match *match = matcher->match;
	const struct line *ours = matcher->ours.lines,
			  *theirs = matcher->theirs.lines;
	char path[FIELD_BYTES];

	name_record(path, ours->record, "");
	*match->field = '\0';
	survey_keys(match, ours->record, theirs->record, path);
	if (!*match->field)
		return true;
	sink_printf(
		match->why,
		"it lacks %s, which is required, at record %zu:\n-%s\n+%s\n",
		match->field, number, ours->text, theirs->text);
	return false;
}

static void forget_lines(struct matcher *matcher)
{
	arena_reset(&matcher->arena);
	matcher->ours.lines = matcher->theirs.lines = NULL;
	matcher->ours.count = matcher->theirs.count = 0;
}

static int match_all(struct matcher *matcher)
{
	struct side *ours = &matcher->ours, *theirs = &matcher->theirs;

	for (size_t number = 1;; number++) {
		forget_lines(matcher);
		if (read_lines(matcher, ours, 1) ||
		    read_lines(matcher, theirs, 1))
			return FAILURE;
		if (!ours->count && !theirs->count)
			return 1;
		if (!ours->count || !theirs->count || !theirs->lines->record ||
		    json_difference(ours->lines->record, theirs->lines->record,
				    NULL))
			return explain(matcher, number);
		if (!has_required_keys(matcher, number))
			return 0;
	}
}

int json_lines_match(const struct json_match *match)
{
	struct matcher matcher = {
		.match = match,
		.ours = { .rest = match->expected, .is_ours = true },
		.theirs = { .rest = match->found },
	};
	const int result = match_all(&matcher);

	arena_release(&matcher.arena);
	return result;
}
