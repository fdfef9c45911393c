#include "scenario/fill.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

#include "layout/spelling.h"
#include "scenario/functions.h"

static int fill_one_flag(const struct flag *flags, const struct flag *more,
			 const struct node *node, char *text, uint64_t *word,
			 struct diag *diag)
{
	const char *amount = text;
	const char *name = strsep(&text, "=");
	const struct flag *flag = flag_named(flags, name);
	struct nearest nearest = { .word = name };
	uint64_t number = 1;

	if (!text && parse_unsigned(amount, &number)) {
		*word |= number;
		return 0;
	}
	flag = flag ? flag : flag_named(more, name);
	if (flag && (!text || parse_unsigned(text, &number)) &&
	    flag_set(flag, number, word))
		return 0;
	if (flag)
		return fail_expected(diag, node, "%s=N with N up to %" PRIu64,
				     flag->name, flag_most(flag));
	offer_flags(&nearest, flags);
	offer_flags(&nearest, more);
	return fail_unknown(diag, &node->mark, "flag", &nearest);
}

/* One flag, or several as perf prints them: "IP|TID". */
static int fill_flag_text(const struct flag *flags, const struct flag *more,
			  const struct node *node, uint64_t *word,
			  struct diag *diag)
{
	char copy[512], *rest;

	if (!node_is_scalar(node) ||
	    snprintf(copy, sizeof(copy), "%s", node->text) >= (int)sizeof(copy))
		return fail_expected(diag, node, "the name of a flag");
	for (char *one = strtok_r(copy, "|, ", &rest); one;
	     one = strtok_r(NULL, "|, ", &rest)) {
		if (fill_one_flag(flags, more, node, one, word, diag))
			return FAILURE;
	}
	return 0;
}

int fill_flags(const struct flag *flags, const struct flag *more,
	       const struct node *node, uint64_t most, uint64_t *word,
	       struct diag *diag)
{
	*word = 0;
	if (node->kind != NODE_LIST &&
	    fill_flag_text(flags, more, node, word, diag))
		return FAILURE;
	for (const struct node *item = node->first; item; item = item->next) {
		if (fill_flag_text(flags, more, item, word, diag))
			return FAILURE;
	}
	if (*word > most)
		return fail_expected(diag, node, "bits within 0x%" PRIx64,
				     most);
	return 0;
}

int fill_flag_keys(const struct flag *flags, struct keys *keys, uint64_t *word,
		   struct diag *diag)
{
	for (const struct flag *flag = flags; flag && flag->name; flag++) {
		const struct node *node = keys_take(keys, flag->name);
		uint64_t number = 0;
		bool on = false;

		if (!node)
			continue;
		if (flag_is_number(flag) ? node_unsigned(node, flag_most(flag),
							 &number, diag) :
					   node_bool(node, &on, diag))
			return FAILURE;
		flag_set(flag, number | on, word);
	}
	return 0;
}

/* Takes "[latency=30]" as other flags do, and "{latency: 30}" too. */
static int fill_parts(const struct flag *parts, const struct node *node,
		      uint64_t *word, struct diag *diag)
{
	const struct scope none = { .layout = &(struct layout){ 0 } };
	struct keys keys;

	if (node->kind != NODE_MAP)
		return fill_flags(parts, NULL, node, UINT64_MAX, word, diag);
	*word = 0;
	keys_init(&keys, node);
	if (fill_flag_keys(parts, &keys, word, diag))
		return FAILURE;
	return keys_finish(&keys, &none, parts, NULL, diag);
}

bool states_parts(const struct node *node)
{
	return node->kind >= NODE_LIST || isalpha((unsigned char)*node->text);
}

int fill_number(struct filler *filler, const struct field *field,
		const struct node *node, uint64_t *value)
{
	struct register_names room;
	const struct flag *parts = field_parts(field, filler->arch, &room);
	struct sink expected = { 0 };

	if (parts && states_parts(node))
		return fill_parts(parts, node, value, filler->diag);
	if (field_has_flags(field))
		return fill_flags(field->flags, NULL, node,
				  width_max(field_width(field)), value,
				  filler->diag);
	if (read_number(field, node->text, value))
		return 0;
	if (field->role == ADDRESS && filler->world) {
		const int found = address_of_symbol(
			filler->world, node,
			(uint32_t)filler->presets.common[COMMON_PID],
			filler->arena, value, filler->diag);

		if (found)
			return found < 0 ? FAILURE : 0;
	}
	describe_number(&expected, field);
	node_mismatch(filler->diag, node, "%s", sink_string(&expected));
	sink_release(&expected);
	return FAILURE;
}

int fill_hex(struct filler *filler, const struct node *node,
	     struct value *value)
{
	uint8_t *bytes;
	size_t len;

	if (!node)
		return 0;
	bytes = arena_alloc(filler->arena, strlen(node->text) / 2 + 1, 1);
	if (!bytes)
		return fail_memory(filler->diag);
	if (!node_is_scalar(node) || !parse_hex_bytes(node->text, bytes, &len))
		return fail_expected(filler->diag, node,
				     "bytes as pairs of hex digits");
	*value = (struct value){ .num = len, .bytes = bytes, .set = true };
	return 0;
}

/* Leftovers between the NUL and the end of the field. */
static int add_padding(struct filler *filler, const struct node *node,
		       struct value *text)
{
	struct value padding = { 0 };
	uint8_t *joined;

	if (fill_hex(filler, node, &padding))
		return FAILURE;
	if (!padding.num)
		return 0;
	joined = arena_alloc(filler->arena, text->num + 1 + padding.num + 1, 1);
	if (!joined)
		return fail_memory(filler->diag);
	memcpy(joined, text->bytes, text->num);
	memcpy(joined + text->num + 1, padding.bytes, padding.num);
	text->bytes = joined;
	text->num += 1 + padding.num;
	return 0;
}

static int fill_string(struct filler *filler, const struct field *field,
		       const struct node *node, struct keys *keys,
		       struct value *value)
{
	const struct node *hex = keys_take_joined(keys, field->name, ".hex");
	const char *text = "";

	if (node_text(node, &text, filler->diag))
		return FAILURE;
	*value = string_value(text);
	if (fill_hex(filler, hex, value))
		return FAILURE;
	return add_padding(
		filler, keys_take_joined(keys, field->name, ".padding"), value);
}

static int fill_room(struct filler *filler, const struct field *field,
		     struct keys *keys, struct value *value)
{
	const struct node *node = keys_take_joined(keys, field->name, ".room");
	uint64_t room = 0;

	if (node_unsigned(node, LIMIT_HEADER_BYTES, &room, filler->diag))
		return FAILURE;
	value->room = (uint32_t)room;
	value->has_room = node != NULL;
	return 0;
}

static int check_length(struct filler *filler, const struct scope *scope,
			const struct field *field, const struct node *node)
{
	if (node->kind != NODE_LIST)
		return fail_expected(filler->diag, node, "a list");
	if (field->length && node->count != field->length(scope))
		return fail_at(filler->diag, &node->mark,
			       "%s: found %zu items, expected %" PRIu64,
			       field->name, node->count, field->length(scope));
	return 0;
}

static int fill_ints(struct filler *filler, const struct scope *scope,
		     size_t row, const struct node *node)
{
	const struct field *field = &scope->layout->fields[row];
	struct value *value = &scope->values[row];

	if (check_length(filler, scope, field, node))
		return FAILURE;
	*value = (struct value){ .ints = arena_alloc(filler->arena, node->count,
						     sizeof(uint64_t)) };
	if (!value->ints)
		return fail_memory(filler->diag);
	for (const struct node *item = node->first; item; item = item->next) {
		if (fill_number(filler, field, item,
				&value->ints[value->num++]))
			return FAILURE;
	}
	return 0;
}

/* @node may be NULL, for the default. */
static int fill_nested(struct filler *filler, const struct scope *scope,
		       size_t row, const struct node *node)
{
	const struct field *field = &scope->layout->fields[row];
	const bool is_list = field->kind == F_LIST;
	const struct node *item = is_list ? node_first(node) : node;
	struct value *value = &scope->values[row];

	if (is_list && node && check_length(filler, scope, field, node))
		return FAILURE;
	*value = (struct value){ .num = 1 };
	if (is_list && node)
		value->num = node->count;
	else if (is_list)
		value->num = preset_count(&filler->presets, scope, field);
	value->items = arena_alloc(filler->arena, value->num,
				   field->items.count * sizeof(*value));
	if (!value->items)
		return fail_memory(filler->diag);
	for (size_t i = 0; i < value->num;
	     i++, item = item ? item->next : NULL) {
		const struct scope inner = scope_enter(scope, row, i);
		struct keys keys;

		keys_init(&keys, item);
		if (fill_scope(filler, &inner, &keys) ||
		    keys_finish(&keys, &inner, NULL, NULL, filler->diag))
			return FAILURE;
	}
	return 0;
}

static int fill_word(struct filler *filler, const struct scope *scope,
		     size_t row, const struct node *node)
{
	const struct field *field = &scope->layout->fields[row];
	struct sink needed = { 0 };

	if (field_is_in_parts(field, scope) || !states_parts(node))
		return fill_number(filler, field, node,
				   &scope->values[row].num);
	spell_flags(&needed, attr_fields[ATTR_SAMPLE_TYPE].flags, NULL,
		    field->parts_if_sample);
	node_mismatch(filler->diag, node,
		      "a number; parts need %s in the event's sample_type",
		      sink_string(&needed));
	sink_release(&needed);
	return FAILURE;
}

static int fill_from(struct filler *filler, const struct scope *scope,
		     size_t row, const struct node *node, struct keys *keys)
{
	const struct field *field = &scope->layout->fields[row];
	struct value *value = &scope->values[row];

	if (field_is_integer(field))
		return fill_word(filler, scope, row, node);
	if (field->kind == F_INTS)
		return fill_ints(filler, scope, row, node);
	if (field_is_nested(field))
		return fill_nested(filler, scope, row, node);
	if (field_is_string(field) ?
		    fill_string(filler, field, node, keys, value) :
		    fill_hex(filler, node, value))
		return FAILURE;
	if (field->size && value->num > field->size)
		return fail_at(filler->diag, &node->mark,
			       "%s: found %" PRIu64
			       " bytes, expected at most %d",
			       field->name, value->num,
			       field->size - field_is_string(field));
	return fill_room(filler, field, keys, value);
}

int fill_field(struct filler *filler, const struct scope *scope, size_t row,
	       struct keys *keys)
{
	const struct field *field = &scope->layout->fields[row];
	const struct node *node = keys_take_field(keys, field);

	if (!node && field_is_string(field))
		node = keys_take_joined(keys, field->name, ".hex");
	if (!node && !scope->holder && common_key_of(field) < 0)
		node = node_get(filler->defaults, field->name);
	if (!node)
		return 0;
	if (node->kind == NODE_NULL && field->omissible) {
		scope->values[row].omitted = true;
		return 1;
	}
	if (node->kind == NODE_NULL && field->optional)
		return 1;
	if (fill_from(filler, scope, row, node, keys))
		return FAILURE;
	scope->values[row].set = true;
	return 1;
}

static int fill_default(struct filler *filler, const struct scope *scope,
			size_t row)
{
	const struct field *field = &scope->layout->fields[row];

	if (field->length && field->length(scope) > RECORD_MAX_BYTES &&
	    field->role != PADDING)
		return fail(filler->diag,
			    "%s would have %" PRIu64 " items; write them out",
			    field->name, field->length(scope));
	if (field_is_nested(field))
		return fill_nested(filler, scope, row, NULL);
	if (!preset_value(&filler->presets, scope, field, filler->arena,
			  &scope->values[row]))
		return fail_memory(filler->diag);
	return 0;
}

int fill_scope(struct filler *filler, const struct scope *scope,
	       struct keys *keys)
{
	for (size_t row = 0; row < scope->layout->count; row++) {
		const struct field *field = &scope->layout->fields[row];
		int given;

		if (!field_present(field, scope))
			continue;
		given = fill_field(filler, scope, row, keys);
		if (given < 0 || (!given && fill_default(filler, scope, row)))
			return FAILURE;
		if (field->kind == F_BITS &&
		    fill_flag_keys(field->flags, keys, &scope->values[row].num,
				   filler->diag))
			return FAILURE;
	}
	return 0;
}
