#include "decode/decode.h"

#include <inttypes.h>
#include <stdio.h>

#include "decode/faults.h"
#include "layout/limits.h"

/* An optional field is absent if less is left: that much may be padding. */
#define OPTIONAL_BYTES 8

static void observe(const struct decoder *decoder, const struct scope *scope,
		    const struct field *field, const char *suffix,
		    struct spot spot)
{
	char inner[FIELD_PATH_BYTES], path[2 * FIELD_PATH_BYTES];

	if (!decoder->observer || decoder->place.compressed)
		return;
	scope_path(scope, field->name, inner);
	snprintf(path, sizeof(path), "%s.%s%s", decoder->prefix, inner, suffix);
	spot.path = path;
	spot.big = decoder->cursor.big;
	spot.offset += decoder->place.offset;
	spot.field = spot.field ? spot.field : field;
	decoder->observer->visit(decoder->observer->context, &spot);
}

static struct spot integer_spot(size_t at, size_t width, uint64_t value)
{
	return (struct spot){
		.offset = at, .len = width, .is_integer = true, .value = value
	};
}

static int decode_integer(struct decoder *decoder, const struct scope *scope,
			  size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	struct value *value = &scope->values[row];
	const size_t width = field_width(field);

	if (!cursor_uint(&decoder->cursor, width, &value->num))
		return fault_short(decoder, scope, field, width);
	if (field->kind == F_BITS && decoder->cursor.big)
		value->num = bits_from_big(field, value->num);
	value->set = !field_is_computed(field);
	if (decoder->observer)
		observe(decoder, scope, field, "",
			integer_spot(decoder->cursor.at - width, width,
				     value->num));
	return 0;
}

/* The length that the file states for a field, or else @rest. */
static uint64_t stated_length(const struct scope *scope, size_t row,
			      uint64_t rest)
{
	const struct field *field = &scope->layout->fields[row];

	if (field->counted_by)
		return scope->values[row - field->counted_by].num;
	return field->length ? field->length(scope) : rest;
}

static int decode_text_size(struct decoder *decoder, const struct scope *scope,
			    size_t row, uint64_t *room)
{
	static const struct field size_field = { "size", F_U32, COUNT };
	const struct field *field = &scope->layout->fields[row];
	struct spot spot = integer_spot(decoder->cursor.at, 4, 0);

	if (!cursor_uint(&decoder->cursor, 4, room))
		return fault_short(decoder, scope, field, 4);
	spot.value = *room;
	spot.field = &size_field;
	observe(decoder, scope, field, ".size", spot);
	if (*room <= cursor_left(&decoder->cursor))
		return 0;
	decoder->cursor.at -= 4;
	return fault_overflow(decoder, scope, row, *room,
			      cursor_left(&decoder->cursor) - 4);
}

static size_t trim_zeros(const uint8_t *bytes, size_t len)
{
	while (len && !bytes[len - 1])
		len--;
	return len;
}

/* The bytes that a field takes if the file does not say. */
static uint64_t most_bytes(const struct cursor *cursor,
			   const struct field *field)
{
	struct cursor ahead = *cursor;

	if (field->size)
		return field->size;
	if (field->unpadded && cursor_string(&ahead))
		return ahead.at - cursor->at;
	return cursor_left(cursor);
}

static int decode_bytes(struct decoder *decoder, const struct scope *scope,
			size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	struct cursor *cursor = &decoder->cursor;
	struct value *value = &scope->values[row];
	const uint64_t most = most_bytes(cursor, field);
	const uint64_t len = stated_length(scope, row, most);
	uint64_t room = field->size ? field->size : len;
	size_t at;

	if (len > most)
		return fault_overflow(decoder, scope, row, len, most);
	if (field->kind == F_TEXT &&
	    decode_text_size(decoder, scope, row, &room))
		return MALFORMED;
	at = cursor->at;
	*value = (struct value){ .num = len,
				 .bytes = cursor_bytes(cursor, room),
				 .set = true };
	if (!value->bytes ||
	    (!room && field->kind == F_STRING && !field->may_fill))
		return fault_short(decoder, scope, field, max_u64(room, 1));
	if (room || !field->length)
		observe(decoder, scope, field, "",
			(struct spot){ .offset = at, .len = room });
	if (field_is_string(field) && !memchr(value->bytes, 0, room)) {
		if (!field->may_fill)
			return fault_unterminated(decoder, scope, field, at,
						  room);
		value->bytes = arena_copy(decoder->arena, value->bytes, room);
		if (!value->bytes)
			return fail_memory(decoder->diag);
	}
	if (field_is_string(field) ||
	    (field->role == PADDING && !field->preset))
		value->num = trim_zeros(value->bytes, room);
	if (field->size && field->counted_by &&
	    !all_zero(value->bytes + len, room - len)) {
		/* Leftovers in a fixed field: keep them, and the count too. */
		value->num = room;
		scope->values[row - field->counted_by].set = true;
	}
	value->room = (uint32_t)room;
	value->has_room = field->role != PADDING &&
			  room != field_usual_room(field, value, at);
	return 0;
}

static int decode_ints(struct decoder *decoder, const struct scope *scope,
		       size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	struct cursor *cursor = &decoder->cursor;
	struct value *value = &scope->values[row];
	const size_t width = field->item, at = cursor->at;
	const uint64_t most = cursor_left(cursor) >> __builtin_ctzll(width);
	const uint64_t count = stated_length(scope, row, most);
	const bool halves = field->role == BITMAP && cursor->big &&
			    decoder->encoding->bits == 32;
	const uint8_t *from;

	if (count > most)
		return fault_overflow(decoder, scope, row, count, most);
	from = cursor_bytes(cursor, count * width);
	*value = (struct value){ .num = count, .set = true };
	if (decoder->skim)
		return 0;
	value->ints = arena_alloc(decoder->arena, count, sizeof(*value->ints));
	if (!value->ints)
		return fail_memory(decoder->diag);
	for (size_t i = 0; i < count; i++) {
		const uint64_t item =
			load_uint(from + i * width, width, cursor->big);

		value->ints[i] = halves ? swap_halves(item) : item;
	}
	for (size_t i = 0; decoder->observer && i < count; i++) {
		char index[24];

		snprintf(index, sizeof(index), "[%zu]", i);
		observe(decoder, scope, field, index,
			integer_spot(at + i * width, width, value->ints[i]));
	}
	return 0;
}

/* A lower bound on an item's size, to check a count before allocating. */
static size_t least_item_bytes(const struct scope *scope,
			       const struct layout *layout)
{
	size_t total = 0;

	for (size_t row = 0; row < layout->count; row++) {
		const struct field *field = &layout->fields[row];

		if (field->if_true || !field_present(field, scope))
			continue;
		if (field_is_integer(field))
			total += field_width(field);
		else
			total += field->kind == F_TEXT ? 4 : field->size;
	}
	return max_u64(total, 1);
}

static int decode_list(struct decoder *decoder, const struct scope *scope,
		       size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	const size_t item_bytes = field->items.count * sizeof(struct value);
	const size_t least = least_item_bytes(scope, &field->items);
	const bool to_the_end = !field->counted_by && !field->length;
	const uint64_t count = stated_length(scope, row, 0);
	struct value *value = &scope->values[row];

	if (count > cursor_left(&decoder->cursor) / least)
		return fault_overflow(decoder, scope, row, count,
				      cursor_left(&decoder->cursor) / least);
	*value = (struct value){ .set = true };
	while (to_the_end ? cursor_left(&decoder->cursor) >= least :
			    value->num < count) {
		struct scope item;
		int result;

		value->items = arena_grow(decoder->arena, value->items,
					  value->num, item_bytes);
		if (!value->items)
			return fail_memory(decoder->diag);
		item = scope_enter(scope, row, value->num++);
		result = decode_scope(decoder, &item);
		if (result)
			return result;
	}
	return 0;
}

/* Decodes from a copy, in which the fields that a short attr lacks are zero. */
static int decode_attr(struct decoder *decoder, const struct scope *attr)
{
	struct cursor *cursor = &decoder->cursor, ahead = *cursor;
	struct decoder inner = *decoder;
	uint64_t size = 0;
	uint8_t *copy;

	if (!cursor_bytes(&ahead, 4) || !cursor_uint(&ahead, 4, &size))
		return fault_short(decoder, attr, &attr_fields[ATTR_SIZE],
				   ATTR_MIN_BYTES);
	size = size ? size : ATTR_MIN_BYTES;
	if (size < ATTR_MIN_BYTES)
		return decode_fault(decoder, "size-short", cursor->at + 4,
				    "attr.size",
				    "found %" PRIu64 ", expected at least %d",
				    size, ATTR_MIN_BYTES);
	if (size > min_u64(cursor_left(cursor), LIMIT_ATTR_BYTES))
		return decode_fault(
			decoder, "size-overflow", cursor->at + 4, "attr.size",
			"found %" PRIu64 ", expected at most %" PRIu64, size,
			min_u64(cursor_left(cursor), LIMIT_ATTR_BYTES));
	inner.cursor = (struct cursor){ .end = max_u64(size, ATTR_KNOWN_BYTES),
					.big = cursor->big };
	inner.cursor.bytes = copy =
		arena_alloc(decoder->arena, inner.cursor.end, 1);
	if (!copy)
		return fail_memory(decoder->diag);
	inner.place.offset += cursor->at;
	memcpy(copy, cursor_bytes(cursor, size), size);
	for (size_t row = 0; row < ATTR_ROWS; row++) {
		if (inner.cursor.at >= size)
			inner.observer = NULL;
		if (decode_field(&inner, attr, row))
			return MALFORMED;
	}
	return 0;
}

static int decode_struct(struct decoder *decoder, const struct scope *scope,
			 size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	struct value *value = &scope->values[row];
	struct scope item;

	*value = (struct value){ .num = 1, .set = true };
	value->items =
		arena_alloc(decoder->arena, field->items.count, sizeof(*value));
	if (!value->items)
		return fail_memory(decoder->diag);
	item = scope_enter(scope, row, 0);
	return field->kind == F_ATTR ? decode_attr(decoder, &item) :
				       decode_scope(decoder, &item);
}

int decode_field(struct decoder *decoder, const struct scope *scope, size_t row)
{
	switch (scope->layout->fields[row].kind) {
	case F_STRING:
	case F_TEXT:
	case F_BYTES:
		return decode_bytes(decoder, scope, row);
	case F_PAYLOAD:
		scope->values[row].num = stated_length(scope, row, 0);
		return 0;
	case F_INTS:
		return decode_ints(decoder, scope, row);
	case F_LIST:
		return decode_list(decoder, scope, row);
	case F_STRUCT:
	case F_ATTR:
		return decode_struct(decoder, scope, row);
	default:
		return decode_integer(decoder, scope, row);
	}
}

/* Ends the cursor where the item that began at @start says that it ends. */
static int narrow(struct decoder *decoder, const struct scope *scope,
		  size_t row, size_t start)
{
	struct cursor *cursor = &decoder->cursor;
	const struct field *field = &scope->layout->fields[row];
	const uint64_t size = scope->values[row].num +
			      (field->excludes_itself ? field_width(field) : 0);
	const size_t least = least_item_bytes(scope, scope->layout);
	char path[FIELD_PATH_BYTES];

	if (size >= least && size <= cursor->end - start) {
		cursor->end = start + size;
		return 0;
	}
	scope_path(scope, field->name, path);
	return decode_fault(decoder,
			    size < least ? "entry-short" : "entry-overflow",
			    cursor->at - field_width(field), path,
			    "found %" PRIu64 ", expected %zu to %zu", size,
			    least, cursor->end - start);
}

int decode_scope(struct decoder *decoder, const struct scope *scope)
{
	const size_t start = decoder->cursor.at, end = decoder->cursor.end;
	int result = 0;

	for (size_t row = 0; row < scope->layout->count && !result; row++) {
		const struct field *field = &scope->layout->fields[row];

		if (!field_present(field, scope))
			continue;
		if (field->optional &&
		    cursor_left(&decoder->cursor) < OPTIONAL_BYTES)
			break;
		result = decode_field(decoder, scope, row);
		if (!result && field->role == EXTENT)
			result = narrow(decoder, scope, row, start);
	}
	if (!result && decoder->cursor.end != end &&
	    cursor_left(&decoder->cursor))
		result = decode_fault(decoder, "entry-surplus",
				      decoder->cursor.at, NULL,
				      "found %zu more bytes, expected none",
				      cursor_left(&decoder->cursor));
	decoder->cursor.end = end;
	return result;
}

struct value decode_rest(struct decoder *decoder)
{
	const size_t len = cursor_left(&decoder->cursor);

	return (struct value){ .num = len,
			       .bytes = cursor_bytes(&decoder->cursor, len),
			       .set = len != 0 };
}
