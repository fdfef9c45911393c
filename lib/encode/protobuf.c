/* Lists whose items are protocol buffers, written as proto3 writes them. */
#include "encode/protobuf.h"

#include "layout/protobuf.h"

static void put_varint(struct sink *out, uint64_t number)
{
	for (; number >= VARINT_MORE; number >>= VARINT_BITS)
		sink_uint(out, 1, false, (uint8_t)number | VARINT_MORE);
	sink_uint(out, 1, false, number);
}

static void put_bytes(struct sink *out, size_t row, const void *bytes,
		      size_t len)
{
	put_varint(out, protobuf_key(row, WIRE_BYTES));
	put_varint(out, len);
	sink_bytes(out, bytes, len);
}

/* Empties @inner, and passes on its error. */
static void put_inner(struct sink *out, size_t row, struct sink *inner)
{
	put_bytes(out, row, inner->data, inner->len);
	if (inner->error)
		out->error = inner->error;
	inner->len = 0;
}

static void put_message(struct sink *out, const struct scope *scope);

static void put_field(struct sink *out, const struct scope *scope, size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *value = &scope->values[row];
	struct sink inner = { 0 };

	if (field_is_integer(field)) {
		put_varint(out, protobuf_key(row, WIRE_VARINT));
		put_varint(out, value->num);
	} else if (field_is_string(field)) {
		put_bytes(out, row, value->bytes, value->num);
	} else if (field->kind == F_INTS) {
		for (size_t i = 0; i < value->num; i++)
			put_varint(&inner, value->ints[i]);
		put_inner(out, row, &inner);
	} else {
		for (size_t i = 0; i < value->num; i++) {
			const struct scope item = scope_enter(scope, row, i);

			put_message(&inner, &item);
			put_inner(out, row, &inner);
		}
	}
	sink_release(&inner);
}

/* What is zero or empty is left out. */
static void put_message(struct sink *out, const struct scope *scope)
{
	for (size_t row = 0; row < scope->layout->count; row++) {
		if (scope->values[row].num &&
		    field_present(&scope->layout->fields[row], scope))
			put_field(out, scope, row);
	}
}

int encode_messages(struct encoder *encoder, const struct scope *scope,
		    size_t row)
{
	struct sink message = { 0 };
	int result;

	for (size_t i = 0; i < scope->values[row].num; i++) {
		const struct scope item = scope_enter(scope, row, i);

		message.len = 0;
		put_message(&message, &item);
		sink_uint(&encoder->bytes, MESSAGE_SIZE_BYTES,
			  encoder->encoding.endian, message.len);
		sink_bytes(&encoder->bytes, message.data, message.len);
	}
	result = sink_flush(&message, encoder->diag);
	sink_release(&message);
	return result;
}
