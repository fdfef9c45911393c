#include "describe/describe.h"

#include <inttypes.h>
#include <math.h>

#include "base/digits.h"
#include "base/text.h"
#include "layout/equal.h"
#include "layout/spelling.h"

#define MOST_BYTES_IN_SUMMARY 32

int describer_reset(struct describer *describer, struct diag *diag)
{
	arena_reset(&describer->arena);
	if (describer->failed || describer->text.error)
		return fail_memory(diag);
	return 0;
}

void describer_release(struct describer *describer)
{
	arena_release(&describer->arena);
	sink_release(&describer->text);
}

struct node *describe_as(struct describer *describer, struct node *parent,
			 const char *key, enum node_kind kind, const char *text)
{
	struct node *node =
		node_add(parent, key, node_new(&describer->arena, kind, text));

	describer->failed |= !node;
	return node;
}

struct node *describe_root(struct describer *describer, enum node_kind kind)
{
	struct node *node = node_new(&describer->arena, kind, "");

	describer->failed |= !node;
	return node;
}

void describe_text(struct describer *describer, struct node *parent,
		   const char *key, enum node_kind kind)
{
	struct sink *text = &describer->text;

	describe_as(describer, parent, key, kind,
		    arena_copy(&describer->arena, text->data, text->len));
	text->len = 0;
}

void describe_count(struct describer *describer, struct node *parent,
		    const char *key, uint64_t count)
{
	sink_decimal(&describer->text, count, 0);
	describe_text(describer, parent, key, NODE_LITERAL);
}

void describe_hex(struct describer *describer, struct node *parent,
		  const char *key, const struct value *bytes)
{
	if (describer->detail == DETAIL_SUMMARY &&
	    bytes->num > MOST_BYTES_IN_SUMMARY)
		sink_printf(&describer->text, "<%" PRIu64 " bytes>",
			    bytes->num);
	else
		sink_hex_bytes(&describer->text, bytes->bytes, bytes->num);
	describe_text(describer, parent, key, NODE_STRING);
}

void describe_flags(struct describer *describer, struct node *parent,
		    const char *key, const struct flag *flags,
		    const struct flag *more, uint64_t word)
{
	struct node *list = describe_as(describer, parent, key, NODE_LIST, "");

	while (word) {
		spell_flag(&describer->text, flags, more, &word);
		describe_text(describer, list, NULL, NODE_WORD);
	}
}

/* Such a reader takes "-0", and the hex of a NaN, for integers. */
bool real_survives_yaml(uint64_t bits)
{
	double real;

	memcpy(&real, &bits, sizeof(real));
	return isfinite(real) && bits != BIT(63);
}

void describe_integer(struct describer *describer, struct node *parent,
		      const char *key, const struct field *field,
		      uint64_t value)
{
	const enum node_kind kind =
		describe_integer_kind(describer, field, value);

	if (field_has_flags(field)) {
		describe_flags(describer, parent, key, field->flags, NULL,
			       value);
		return;
	}
	if (kind == NODE_LITERAL &&
	    (field->role == OPAQUE || field->role == CODE ||
	     field->role == PADDING))
		sink_printf(&describer->text, "%" PRIu64, value);
	else
		spell_number(&describer->text, field, value);
	describe_text(describer, parent, key, kind);
}

static const char *subkey(struct describer *describer, const char *key,
			  const char *suffix)
{
	const char *joined =
		arena_printf(&describer->arena, "%s%s", key, suffix);

	describer->failed |= !joined;
	return joined ? joined : key;
}

void describe_string(struct describer *describer, struct node *map,
		     const char *key, const struct value *string)
{
	const char *text = value_text(string);
	const size_t len = strlen(text);

	if (utf8_valid(text) || describer->detail == DETAIL_JSON)
		describe_as(describer, map, key, NODE_STRING, text);
	if (!utf8_valid(text))
		describe_hex(describer, map, subkey(describer, key, ".hex"),
			     &(struct value){ .num = len,
					      .bytes = string->bytes });
	if (string->num > len && describer->detail == DETAIL_SCENARIO)
		describe_hex(
			describer, map, subkey(describer, key, ".padding"),
			&(struct value){ .num = string->num - len - 1,
					 .bytes = string->bytes + len + 1 });
}

void describe_shorten(const struct describer *describer, struct node *map,
		      const struct scope *scope)
{
	const struct field *field;
	const struct node *only;

	/* In JSON, a key's type never depends on the contents. */
	if (!map || map->count != 1 || describer->detail == DETAIL_JSON)
		return;
	only = map->first;
	field = layout_find(scope->layout, only->key);
	if (!field || !field->main || !field_present(field, scope))
		return;
	map->kind = only->kind;
	map->text = only->text;
	map->count = only->count;
	map->last = only->last;
	map->first = only->first;
}

static void describe_items(struct describer *describer, struct node *map,
			   const struct scope *scope, size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *value = &scope->values[row];
	const bool is_list = field->kind == F_LIST || field->kind == F_INTS;
	struct node *parent = map;

	if (is_list)
		parent =
			describe_as(describer, map, field->name, NODE_LIST, "");
	for (size_t i = 0; i < value->num; i++) {
		struct scope item;
		struct node *node;

		if (field->kind == F_INTS) {
			describe_integer(describer, parent, NULL, field,
					 value->ints[i]);
			continue;
		}
		item = scope_enter(scope, row, i);
		node = describe_as(describer, parent,
				   is_list ? NULL : field->name, NODE_MAP, "");
		describe_scope(describer, node, &item, 0);
		describe_shorten(describer, node, &item);
	}
}

/* What follows a short build id in its field is no part of it. */
static void describe_bytes(struct describer *describer, struct node *map,
			   const struct scope *scope, size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *size = &scope->values[row - field->counted_by];
	struct value bytes = scope->values[row];

	if (describer->detail == DETAIL_JSON && field->role == BUILD_ID &&
	    size->set)
		bytes.num = min_u64(bytes.num, size->num);
	describe_hex(describer, map, field->name, &bytes);
}

static void describe_word(struct describer *describer, struct node *map,
			  const struct scope *scope, size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	const uint64_t word = scope->values[row].num;
	const struct flag *parts = NULL;
	struct register_names room;

	if (describer->detail == DETAIL_SCENARIO && word &&
	    field_is_in_parts(field, scope))
		parts = field_parts(field, describer->arch, &room);
	if (parts)
		describe_flags(describer, map, field->name, parts, NULL, word);
	else
		describe_integer(describer, map, field->name, field, word);
}

void describe_field(struct describer *describer, struct node *map,
		    const struct scope *scope, size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *value = &scope->values[row];

	if (field_is_integer(field))
		describe_word(describer, map, scope, row);
	else if (field_is_string(field))
		describe_string(describer, map, field->name, value);
	else if (field_is_bytes(field))
		describe_bytes(describer, map, scope, row);
	else
		describe_items(describer, map, scope, row);
	if (value->has_room && describer->detail == DETAIL_SCENARIO)
		describe_count(describer, map,
			       subkey(describer, field->name, ".room"),
			       value->room);
}

static bool can_be_left_out(struct describer *describer,
			    const struct scope *scope, size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *value = &scope->values[row];
	struct value preset;

	if (field_is_computed(field))
		return !value->set;
	if (describer->detail == DETAIL_JSON && field->role != PADDING)
		return false;
	if (field->role != PADDING &&
	    (field->main || field->optional || field->role == ADDRESS ||
	     value->has_room))
		return false;
	if (field_is_nested(field))
		return field->kind == F_LIST && !value->num &&
		       !preset_count(&describer->presets, scope, field);
	if (!preset_value(&describer->presets, scope, field, &describer->arena,
			  &preset))
		describer->failed = true;
	return describer->failed ||
	       ((field->size || value->num == preset.num) &&
		values_equal(field, value, &preset));
}

void describe_scope(struct describer *describer, struct node *map,
		    const struct scope *scope, uint64_t done)
{
	const size_t rows = scope_rows(scope);
	size_t last_needed = 0;

	for (size_t row = 0; row < scope->layout->count; row++) {
		const struct field *field = &scope->layout->fields[row];

		if (!field_present(field, scope) ||
		    (row < 64 && (done & BIT(row))))
			continue;
		if (row >= rows && field->optional && field->preset &&
		    describer->detail == DETAIL_SCENARIO)
			describe_as(describer, map, field->name, NODE_NULL, "");
		if (row >= rows)
			continue;
		/*
		 * An optional count comes into being with the list that it
		 * counts.
		 */
		if (field->optional && field_is_computed(field))
			last_needed = row + 1;
		if ((row && row == last_needed) ||
		    !can_be_left_out(describer, scope, row))
			describe_field(describer, map, scope, row);
	}
}
