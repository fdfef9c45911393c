#include "api/paths.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"
#include "decode/tracing_data.h"

/* Returns what follows @name in @path, or NULL if that starts otherwise. */
static const char *after(const char *path, const char *name)
{
	if (!path || !name || !has_prefix(path, name))
		return NULL;
	path += strlen(name);
	if (!strchr(".[", *path))
		return NULL;
	return path;
}

static const char *after_dot(const char *path)
{
	if (!path || *path != '.')
		return NULL;
	return path + 1;
}

/* Takes "[N]", or "[-N]" to count from the end. */
static const char *after_index(const char *path, uint64_t count, size_t *index)
{
	const bool from_end = has_prefix(path, "[-");
	uint64_t number;
	char *end;

	if (*path != '[' || !isdigit((unsigned char)path[1 + from_end]))
		return NULL;
	number = strtoull(path + 1 + from_end, &end, 10);
	if (from_end)
		number = count - number;
	if (*end != ']' || number >= count)
		return NULL;
	*index = (size_t)number;
	return end + 1;
}

static bool give(struct found *found, enum found_kind kind, uint64_t num)
{
	*found = (struct found){ .kind = kind, .num = num };
	return true;
}

static bool find_in_integers(const struct value *value, const char *rest,
			     struct found *found)
{
	size_t index;

	if (!*rest)
		return give(found, FOUND_LIST, value->num);
	rest = after_index(rest, value->num, &index);
	return rest && !*rest && give(found, FOUND_NUMBER, value->ints[index]);
}

static bool find_in_leaf(const struct field *field, const struct value *value,
			 const char *rest, struct found *found)
{
	if (field->kind == F_INTS)
		return find_in_integers(value, rest, found);
	if (field->kind == F_TEXT && !strcmp(rest, ".size")) {
		if (value->has_room)
			return give(found, FOUND_NUMBER, value->room);
		return give(found, FOUND_NUMBER,
			    field_usual_room(field, value, 0));
	}
	if (*rest)
		return false;
	if (field_is_integer(field))
		return give(found, FOUND_NUMBER, value->num);
	*found = (struct found){ .kind = FOUND_BYTES,
				 .num = value->num,
				 .bytes = (const uint8_t *)value_text(value) };
	if (field_is_string(field)) {
		found->kind = FOUND_STRING;
		found->num = strlen(value_text(value));
	}
	return true;
}

static bool find_in_scope(const struct scope *scope, const char *path,
			  struct found *found);

static bool find_in_row(const struct scope *scope, size_t row, const char *rest,
			struct found *found)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *value = &scope->values[row];
	struct scope item;
	size_t index = 0;

	if (!field_is_nested(field))
		return find_in_leaf(field, value, rest, found);
	if (field->kind == F_LIST && !*rest)
		return give(found, FOUND_LIST, value->num);
	if (field->kind == F_LIST)
		rest = after_index(rest, value->num, &index);
	if (!after_dot(rest))
		return false;
	item = scope_enter(scope, row, index);
	return find_in_scope(&item, after_dot(rest), found);
}

static bool find_in_scope(const struct scope *scope, const char *path,
			  struct found *found)
{
	if (!scope->values || !path)
		return false;
	for (size_t row = 0; row < scope_rows(scope); row++) {
		const struct field *field = &scope->layout->fields[row];
		const char *rest = after(path, field->name);

		if (rest && field_present(field, scope) &&
		    (scope->values[row].set || field_is_computed(field)) &&
		    find_in_row(scope, row, rest, found))
			return true;
	}
	return false;
}

/* The all-timed ABI has a time whatever the event's sample_type says. */
static bool find_in_trailer(const struct record *record, const char *path,
			    struct found *found)
{
	const char *inner = after_dot(after(path, "sample_id"));
	const struct field *field =
		layout_find(&trailer_layout, inner ? inner : path);
	const struct value *value;

	if (!field || !record->trailer)
		return false;
	value = &record->trailer[field - trailer_layout.fields];
	return value->set && give(found, FOUND_NUMBER, value->num);
}

bool find_in_record(const struct record *record, const char *path,
		    struct found *found)
{
	const struct scope body = record_scope(record);
	struct value values[HEADER_ROWS] = {
		[HEADER_TYPE] = { .num = stored_record_number(record->type),
				  .set = true },
		[HEADER_MISC] = { .num = record->misc, .set = true },
		[HEADER_SIZE] = { .num = record->size.num },
	};
	const struct scope header = { .layout = &record_header_layout,
				      .values = values,
				      .shape = &(struct shape){ 0 } };

	return find_in_scope(&body, path, found) ||
	       find_in_trailer(record, path, found) ||
	       find_in_scope(&header, path, found);
}

static bool find_in_events(const struct header *header, const char *rest,
			   struct found *found)
{
	struct value attr[ATTR_ROWS];
	const struct scope scope = { .layout = &attr_layout,
				     .values = attr,
				     .shape = &header->shape };
	const struct event *event;
	size_t index;

	if (!*rest)
		return give(found, FOUND_LIST, header->nr_events);
	rest = after_dot(after_index(rest, header->nr_events, &index));
	if (!rest)
		return false;
	event = header->events[index];
	if (after(rest, "ids"))
		return find_in_integers(&event->ids, after(rest, "ids"), found);
	if (!strcmp(rest, "name")) {
		*found =
			(struct found){ .kind = FOUND_STRING,
					.num = strlen(event->name),
					.bytes = (const uint8_t *)event->name };
		return true;
	}
	header_stored_attr(header, event, &header->encoding, attr);
	for (size_t row = 0; row < ATTR_ROWS; row++)
		attr[row].set = true;
	return find_in_scope(&scope, after_dot(after(rest, "attr")), found);
}

struct sought {
	const char *path;
	const uint8_t *bytes;
	struct found *found;
	bool is_found;
};

static void take_if_sought(void *context, const struct spot *spot)
{
	struct sought *sought = context;

	if (strcmp(spot->path, sought->path) != 0)
		return;
	sought->is_found = give(sought->found, FOUND_NUMBER, spot->value);
	if (spot->is_integer)
		return;
	*sought->found =
		(struct found){ .kind = FOUND_BYTES,
				.num = spot->len,
				.bytes = sought->bytes + spot->offset };
	if (field_is_string(spot->field)) {
		sought->found->kind = FOUND_STRING;
		sought->found->num--;
	}
}

/* A header keeps tracing data as bytes, so they are read once more. */
static bool find_in_tracing_data(const struct header *header, const char *path,
				 struct found *found)
{
	const struct value *data =
		header->features[FEATURE_TRACING_DATA].values;
	struct sought sought = { .path = path,
				 .bytes = data->bytes,
				 .found = found };
	const struct observer observer = { .visit = take_if_sought,
					   .context = &sought };
	struct tracing_data tracing;
	struct arena arena = { 0 };
	struct diag quiet = { 0 };
	const struct decoder decoder = {
		.cursor = { .bytes = data->bytes, .end = (size_t)data->num },
		.arena = &arena,
		.diag = &quiet,
		.place.file = "",
		.observer = &observer,
		.prefix = "features.tracing_data",
	};

	tracing_data_decode(&tracing, &decoder);
	arena_release(&arena);
	return sought.is_found;
}

static bool find_in_features(const struct header *header, const char *path,
			     struct found *found)
{
	const char *named = after_dot(after(path, "features"));

	for (uint64_t number = 0; named && number < FEATURE_NUMBERS; number++) {
		const char *rest =
			after(named, header_feature_type(header, number)->name);
		const struct scope scope = header_feature(header, number);

		if (!rest || !scope.values)
			continue;
		if (find_in_scope(&scope, after_dot(rest), found))
			return true;
		if (number == FEATURE_TRACING_DATA)
			return find_in_tracing_data(header, path, found);
	}
	return false;
}

bool find_in_header(const struct open_file *file, const char *path,
		    struct found *found)
{
	const struct header *header = &file->reader.header;
	const struct scope event_types = { .layout = &event_types_layout,
					   .values = header->event_types.values,
					   .shape = &header->shape };

	if (after(path, "events") &&
	    find_in_events(header, after(path, "events"), found))
		return true;
	if (find_in_features(header, path, found) ||
	    find_in_scope(&event_types, after_dot(after(path, "event_types")),
			  found))
		return true;
	for (size_t i = 0; i < file->nr_framing; i++) {
		if (!strcmp(file->framing[i].path, path))
			return give(found, FOUND_NUMBER,
				    file->framing[i].value);
	}
	return false;
}
