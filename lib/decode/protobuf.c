/* Lists whose items are protocol buffers. */
#include "decode/protobuf.h"

#include "layout/protobuf.h"

struct parser {
	struct arena *arena;
	struct diag *diag;
	bool is_exact;
};

/* One field of a message. */
struct wire_field {
	uint64_t tag;
	uint64_t type;
	uint64_t number;
	struct cursor bytes;
};

static bool take_varint(struct parser *parser, struct cursor *cursor,
			uint64_t *number)
{
	uint64_t byte;

	*number = 0;
	for (unsigned int shift = 0; shift < 64; shift += VARINT_BITS) {
		if (!cursor_uint(cursor, 1, &byte))
			return false;
		*number |= (byte & ~VARINT_MORE) << shift;
		if (byte & VARINT_MORE)
			continue;
		if ((shift && !byte) || *number >> shift != byte)
			parser->is_exact = false;
		return true;
	}
	return false;
}

static bool take_bytes(struct cursor *cursor, uint64_t len, struct cursor *part)
{
	*part = (struct cursor){ .bytes = cursor_bytes(cursor, len),
				 .end = (size_t)len };
	return part->bytes;
}

static bool take_field(struct parser *parser, struct cursor *cursor,
		       struct wire_field *wire)
{
	uint64_t key;

	if (!take_varint(parser, cursor, &key))
		return false;
	*wire = (struct wire_field){ .tag = key >> WIRE_TYPE_BITS,
				     .type = key % BIT(WIRE_TYPE_BITS) };
	switch (wire->type) {
	case WIRE_VARINT:
		return take_varint(parser, cursor, &wire->number);
	case WIRE_BYTES:
		return take_varint(parser, cursor, &wire->number) &&
		       take_bytes(cursor, wire->number, &wire->bytes);
	case WIRE_FIXED64:
		return take_bytes(cursor, sizeof(uint64_t), &wire->bytes);
	case WIRE_FIXED32:
		return take_bytes(cursor, sizeof(uint32_t), &wire->bytes);
	default:
		return false;
	}
}

static int take_message(struct parser *parser, struct cursor cursor,
			const struct scope *scope);

static int add_item(struct parser *parser, struct cursor message,
		    const struct scope *scope, size_t row)
{
	const struct layout *layout = &scope->layout->fields[row].items;
	struct value *list = &scope->values[row];
	struct scope item;

	list->items = arena_grow(parser->arena, list->items, list->num,
				 layout->count * sizeof(*list));
	if (!list->items)
		return fail_memory(parser->diag);
	item = scope_enter(scope, row, list->num++);
	return take_message(parser, message, &item);
}

static int add_numbers(struct parser *parser, struct cursor packed,
		       struct value *list)
{
	while (cursor_left(&packed)) {
		list->ints = arena_grow(parser->arena, list->ints, list->num,
					sizeof(*list->ints));
		if (!list->ints)
			return fail_memory(parser->diag);
		if (!take_varint(parser, &packed, &list->ints[list->num++]))
			return MALFORMED;
	}
	return 0;
}

static int set_string(struct parser *parser, struct cursor bytes,
		      struct value *value)
{
	const char *text = arena_copy(parser->arena, bytes.bytes, bytes.end);

	if (!text)
		return fail_memory(parser->diag);
	*value = string_value(text);
	parser->is_exact &= value->num == bytes.end;
	return 0;
}

static int set_field(struct parser *parser, const struct wire_field *wire,
		     const struct scope *scope, size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	struct value *value = &scope->values[row];

	value->set = true;
	if (field_is_nested(field))
		return add_item(parser, wire->bytes, scope, row);
	parser->is_exact &= wire->number != 0;
	if (field_is_string(field))
		return set_string(parser, wire->bytes, value);
	if (field->kind == F_INTS)
		return add_numbers(parser, wire->bytes, value);
	value->num = wire->number & width_max(field_width(field));
	parser->is_exact &= value->num == wire->number;
	return 0;
}

/* NULL if the layout has no row for it. */
static const struct field *row_for(const struct scope *scope,
				   const struct wire_field *wire)
{
	const struct field *field;

	if (!wire->tag || wire->tag > scope->layout->count)
		return NULL;
	field = &scope->layout->fields[wire->tag - 1];
	if (wire->type != (field_is_integer(field) ? WIRE_VARINT : WIRE_BYTES))
		return NULL;
	return field;
}

/* An F_STRUCT is written if and only if the rest of its message asks for it. */
static void check_structs(struct parser *parser, const struct scope *scope)
{
	for (size_t row = 0; row < scope->layout->count; row++) {
		const struct field *field = &scope->layout->fields[row];

		if (field->kind == F_STRUCT &&
		    scope->values[row].num != field_present(field, scope))
			parser->is_exact = false;
	}
}

static int take_message(struct parser *parser, struct cursor cursor,
			const struct scope *scope)
{
	for (uint64_t last_tag = 0; cursor_left(&cursor);) {
		const struct field *field;
		struct wire_field wire;
		int result;

		if (!take_field(parser, &cursor, &wire))
			return MALFORMED;
		field = row_for(scope, &wire);
		if (!field || wire.tag < last_tag ||
		    (wire.tag == last_tag && field->kind != F_LIST))
			parser->is_exact = false;
		last_tag = wire.tag;
		if (!field)
			continue;
		result = set_field(parser, &wire, scope, wire.tag - 1);
		if (result)
			return result;
	}
	check_structs(parser, scope);
	return 0;
}

int decode_messages(struct decoder *decoder, const struct scope *scope,
		    bool *is_exact)
{
	struct parser parser = { .arena = decoder->arena,
				 .diag = decoder->diag,
				 .is_exact = true };
	struct cursor *cursor = &decoder->cursor;
	int result = 0;

	scope->values->set = true;
	while (!result && cursor_left(cursor)) {
		struct cursor message;
		uint64_t size;

		if (!cursor_uint(cursor, MESSAGE_SIZE_BYTES, &size) ||
		    !take_bytes(cursor, size, &message))
			return MALFORMED;
		result = add_item(&parser, message, scope, 0);
	}
	*is_exact = parser.is_exact;
	return result;
}
