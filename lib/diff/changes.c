/* Walks two scopes of one layout side by side. */
#include "diff/changes.h"

#include <inttypes.h>
#include <stdio.h>

#include "layout/equal.h"
#include "layout/spelling.h"

/* Of a longer run of bytes, so many are shown from the first that differs. */
#define MOST_BYTES_SHOWN 32
#define INDEXED_PATH_BYTES (FIELD_PATH_BYTES + 24)

bool change_start(struct changes *changes, const char *path)
{
	const char *within = changes->within ? changes->within : "";
	const uint64_t *numbers = changes->numbers;
	struct sink *out = changes->out;

	changes->count++;
	if (!out)
		return false;
	if (!changes->type)
		sink_text(out, "! header");
	else if (numbers[0] == numbers[1])
		sink_printf(out, "! %" PRIu64 " %s", numbers[0], changes->type);
	else
		sink_printf(out, "! %" PRIu64 ",%" PRIu64 " %s", numbers[0],
			    numbers[1], changes->type);
	sink_printf(out, " %s%s", within, *within && *path ? "." : "");
	sink_escaped(out, path);
	sink_text(out, ": ");
	return true;
}

void change_next(const struct changes *changes, size_t side)
{
	sink_text(changes->out, side ? "\n" : " -> ");
}

void compare_texts(struct changes *changes, const char *path,
		   const char *const texts[SIDES])
{
	if (texts[0] == texts[1] ||
	    (texts[0] && texts[1] && !strcmp(texts[0], texts[1])) ||
	    !change_start(changes, path))
		return;
	for (size_t side = 0; side < SIDES; side++) {
		if (texts[side]) {
			sink_char(changes->out, '"');
			sink_escaped(changes->out, texts[side]);
			sink_char(changes->out, '"');
		} else {
			sink_text(changes->out, NO_VALUE);
		}
		change_next(changes, side);
	}
}

size_t unpadded_length(const struct value *bytes)
{
	size_t len = bytes->num;

	while (len && !bytes->bytes[len - 1])
		len--;
	return len;
}

static void print_bytes_from(struct sink *out, const struct value *value,
			     size_t at)
{
	const size_t left = value->num - at;

	if (left)
		sink_hex_bytes(out, value->bytes + at,
			       min_u64(left, MOST_BYTES_SHOWN));
	else
		sink_text(out, NO_VALUE);
	if (left > MOST_BYTES_SHOWN)
		sink_printf(out, "... (%" PRIu64 " bytes in all)", value->num);
}

void compare_bytes(struct changes *changes, const char *path,
		   const struct value values[SIDES], bool padded)
{
	const size_t shared = min_u64(values[0].num, values[1].num);
	const struct value *longer = &values[values[1].num > shared];
	char indexed[INDEXED_PATH_BYTES];
	size_t at = 0;

	if ((!shared || !memcmp(values[0].bytes, values[1].bytes, shared)) &&
	    (padded ? unpadded_length(longer) : longer->num) <= shared)
		return;
	if (longer->num > MOST_BYTES_SHOWN) {
		while (at < shared &&
		       values[0].bytes[at] == values[1].bytes[at])
			at++;
		snprintf(indexed, sizeof(indexed), "%s[%zu]", path, at);
		path = indexed;
	}
	if (!change_start(changes, path))
		return;
	for (size_t side = 0; side < SIDES; side++) {
		print_bytes_from(changes->out, &values[side], at);
		change_next(changes, side);
	}
}

static void note_whole(struct changes *changes,
		       const struct scope scopes[SIDES], size_t row,
		       const bool present[SIDES])
{
	const struct field *field = &scopes->layout->fields[row];
	char path[FIELD_PATH_BYTES];

	scope_path(scopes, field->name, path);
	if (!change_start(changes, path))
		return;
	for (size_t side = 0; side < SIDES; side++) {
		if (!present[side] ||
		    (field_has_flags(field) && !scopes[side].values[row].num))
			sink_text(changes->out, NO_VALUE);
		else
			print_value(changes->out, &scopes[side], row);
		change_next(changes, side);
	}
}

/* Returns as change_start() does. */
static bool start_item(struct changes *changes, const struct scope *scope,
		       const struct field *field, size_t index)
{
	char path[FIELD_PATH_BYTES], indexed[INDEXED_PATH_BYTES];

	scope_path(scope, field->name, path);
	snprintf(indexed, sizeof(indexed), "%s[%zu]", path, index);
	return change_start(changes, indexed);
}

static void note_item(struct changes *changes, const struct scope scopes[SIDES],
		      size_t row, size_t index)
{
	if (!start_item(changes, scopes, &scopes->layout->fields[row], index))
		return;
	for (size_t side = 0; side < SIDES; side++) {
		if (index < scopes[side].values[row].num)
			print_item(changes->out, &scopes[side], row, index);
		else
			sink_text(changes->out, NO_VALUE);
		change_next(changes, side);
	}
}

static void compare_items(struct changes *changes,
			  const struct scope scopes[SIDES], size_t row)
{
	const size_t first = scopes[0].values[row].num;
	const size_t second = scopes[1].values[row].num;

	for (size_t i = 0; i < min_u64(first, second); i++) {
		const struct scope items[SIDES] = {
			scope_enter(&scopes[0], row, i),
			scope_enter(&scopes[1], row, i)
		};

		compare_scopes(changes, items);
	}
	for (size_t i = min_u64(first, second); i < max_u64(first, second); i++)
		note_item(changes, scopes, row, i);
}

static void note_value(struct changes *changes,
		       const struct scope scopes[SIDES], size_t row,
		       const struct value values[SIDES])
{
	const struct field *field = &scopes->layout->fields[row];
	char path[FIELD_PATH_BYTES];

	scope_path(scopes, field->name, path);
	if (field_is_string(field)) {
		compare_texts(changes, path,
			      (const char *[]){ value_text(&values[0]),
						value_text(&values[1]) });
	} else if (field_is_bytes(field)) {
		compare_bytes(changes, path, values, false);
	} else if (field->kind == F_INTS && values[0].num == values[1].num) {
		for (size_t i = 0; i < values->num; i++) {
			if (values[0].ints[i] != values[1].ints[i])
				note_item(changes, scopes, row, i);
		}
	} else {
		/* One more frame would put every later index out of step. */
		note_whole(changes, scopes, row, (bool[]){ true, true });
	}
}

void compare_row(struct changes *changes, const struct scope scopes[SIDES],
		 size_t row, const bool present[SIDES])
{
	const struct field *field = &scopes->layout->fields[row];
	const struct value values[SIDES] = { scopes[0].values[row],
					     scopes[1].values[row] };

	if ((!present[0] && !present[1]) || field == changes->skipped)
		return;
	/* Only a count that says something of its own is set. */
	if (field_is_computed(field) && !values[0].set && !values[1].set)
		return;
	if (present[0] != present[1])
		note_whole(changes, scopes, row, present);
	else if (field_is_nested(field))
		compare_items(changes, scopes, row);
	else if (!values_equal(field, &values[0], &values[1]))
		note_value(changes, scopes, row, values);
}

void compare_scopes(struct changes *changes, const struct scope scopes[SIDES])
{
	const size_t rows[SIDES] = { scope_rows(&scopes[0]),
				     scope_rows(&scopes[1]) };

	for (size_t row = 0; row < max_u64(rows[0], rows[1]); row++) {
		const struct field *field = &scopes->layout->fields[row];
		const bool present[SIDES] = {
			row < rows[0] && field_present(field, &scopes[0]),
			row < rows[1] && field_present(field, &scopes[1]),
		};

		if (present[0] || present[1])
			compare_row(changes, scopes, row, present);
	}
}
