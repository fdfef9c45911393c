#include "layout/field.h"

#include <stdio.h>
#include <string.h>

#define TEXT_ALIGN 64

struct value string_value(const char *text)
{
	return (struct value){ .num = strlen(text),
			       .bytes = (const uint8_t *)text,
			       .set = true };
}

const struct field *layout_find(const struct layout *layout, const char *name)
{
	for (size_t row = 0; row < layout->count; row++) {
		const struct field *field = &layout->fields[row];

		if (*field->name == *name && !strcmp(field->name, name))
			return field;
	}
	return NULL;
}

size_t scope_rows(const struct scope *scope)
{
	size_t rows = scope->layout->count;

	for (size_t row = rows; row-- > 0 && !scope->values[row].set;) {
		if (scope->layout->fields[row].optional)
			rows = row;
	}
	return rows;
}

struct scope scope_enter(const struct scope *scope, size_t row, size_t index)
{
	const struct field *field = &scope->layout->fields[row];

	return (struct scope){
		.layout = &field->items,
		.values = scope->values[row].items + index * field->items.count,
		.shape = scope->shape,
		.misc = scope->misc,
		.parent = scope,
		.holder = field,
		.index = index,
	};
}

struct value *scope_find(const struct scope *scope, const char *name)
{
	for (; scope; scope = scope->parent) {
		for (size_t row = 0; row < scope->layout->count; row++) {
			const struct field *field = &scope->layout->fields[row];

			if (*field->name == *name &&
			    !strcmp(field->name, name) &&
			    field_present(field, scope))
				return &scope->values[row];
		}
	}
	return NULL;
}

uint64_t scope_num(const struct scope *scope, const char *name)
{
	const struct value *value = scope_find(scope, name);

	return value ? value->num : 0;
}

const char *scope_text(const struct scope *scope, const char *name)
{
	const struct value *value = scope_find(scope, name);

	return value ? value_text(value) : "";
}

size_t scope_count(const struct scope *scope, const char *name)
{
	return (size_t)scope_num(scope, name);
}

struct scope scope_item(const struct scope *scope, const char *name,
			size_t index)
{
	return scope_enter(scope,
			   (size_t)(scope_find(scope, name) - scope->values),
			   index);
}

void scope_set(const struct scope *scope, const char *name, uint64_t num)
{
	struct value *value = scope_find(scope, name);

	if (value)
		*value = (struct value){ .num = num, .set = true };
}

void scope_set_text(const struct scope *scope, const char *name,
		    const char *text)
{
	struct value *value = scope_find(scope, name);

	if (value)
		*value = string_value(text);
}

bool scope_make_items(const struct scope *scope, const char *name, size_t count,
		      struct arena *arena)
{
	const struct field *field = layout_find(scope->layout, name);
	struct value *value = &scope->values[field - scope->layout->fields];

	*value = (struct value){ .num = count, .set = true };
	value->items =
		arena_alloc(arena, count, field->items.count * sizeof(*value));
	return value->items != NULL;
}

void scope_path(const struct scope *scope, const char *name,
		char path[FIELD_PATH_BYTES])
{
	snprintf(path, FIELD_PATH_BYTES, "%s", name);
	for (; scope->holder; scope = scope->parent) {
		char inner[FIELD_PATH_BYTES], index[24] = "";

		memcpy(inner, path, sizeof(inner));
		if (scope->holder->kind == F_LIST)
			snprintf(index, sizeof(index), "[%zu]", scope->index);
		snprintf(path, FIELD_PATH_BYTES, "%.24s%s.%.78s",
			 scope->holder->name, index, inner);
	}
}

uint64_t field_usual_room(const struct field *field, const struct value *value,
			  size_t offset)
{
	uint64_t len = value->num;

	if (field->size)
		return field->size;
	if (field_is_string(field) && strlen(value_text(value)) == len)
		len++;
	if (field->kind == F_TEXT && !field->unpadded)
		return align_up(len, TEXT_ALIGN);
	if ((field->kind == F_STRING && !field->unpadded) || field->aligned)
		return align_up(offset + len, 8) - offset;
	return len;
}

static uint64_t reverse_bits(uint64_t word)
{
	uint64_t reversed = 0;

	for (unsigned int bit = 0; bit < 64; bit++)
		reversed = reversed << 1 | (word >> bit & 1);
	return reversed;
}

/* Fields change places between byte orders; the bits inside one do not. */
static uint64_t reverse_inside_numbers(const struct flag *flags, uint64_t word)
{
	for (const struct flag *flag = flags; flag->name; flag++) {
		const int low = __builtin_ctzll(flag->mask);
		const int above = __builtin_clzll(flag->mask);

		if (flag_is_number(flag))
			word = (word & ~flag->mask) |
			       reverse_bits((word & flag->mask) >> low) >>
				       above;
	}
	return word;
}

uint64_t bits_to_big(const struct field *field, uint64_t word)
{
	return reverse_bits(reverse_inside_numbers(field->flags, word)) >>
	       (64 - 8 * field_width(field));
}

uint64_t bits_from_big(const struct field *field, uint64_t word)
{
	return reverse_inside_numbers(field->flags,
				      reverse_bits(word) >>
					      (64 - 8 * field_width(field)));
}
