#include "encode/encode.h"

#include <inttypes.h>

#include "base/cursor.h"
#include "encode/protobuf.h"
#include "encode/split.h"
#include "layout/limits.h"

static void put_uint(struct encoder *encoder, size_t width, uint64_t value)
{
	sink_uint(&encoder->bytes, width, encoder->encoding.endian, value);
}

static void patch_uint(struct encoder *encoder, size_t at, size_t width,
		       uint64_t value)
{
	if (!encoder->bytes.error)
		store_uint(encoder->bytes.data + at, width,
			   encoder->encoding.endian, value);
}

static int too_long(struct encoder *encoder, const struct scope *scope,
		    size_t row, uint64_t found, uint64_t most)
{
	char path[FIELD_PATH_BYTES];

	scope_path(scope, scope->layout->fields[row].name, path);
	return fail(encoder->diag,
		    "%s: found a length of %" PRIu64
		    ", expected at most %" PRIu64,
		    path, found, most);
}

static int encode_bytes(struct encoder *encoder, const struct scope *scope,
			size_t row, uint64_t *len)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *value = &scope->values[row];
	const bool fills = field->may_fill && value->has_room &&
			   value->room == value->num;
	const bool needs_nul = field_is_string(field) && !fills &&
			       strlen(value_text(value)) == value->num;
	uint64_t room = field_usual_room(field, value, encoder->bytes.len);

	if (field->length)
		room = field->length(scope);
	if (room > LIMIT_HEADER_BYTES && field->length)
		return too_long(encoder, scope, row, room, LIMIT_HEADER_BYTES);
	/* An edited string that has outgrown its stated room gets the usual. */
	if (value->has_room && value->room >= value->num + needs_nul &&
	    !field->size)
		room = value->room;
	if (value->num + needs_nul > room)
		return too_long(encoder, scope, row, value->num,
				room - needs_nul);
	if (field->kind == F_TEXT)
		put_uint(encoder, 4, room);
	sink_bytes(&encoder->bytes, value->bytes, value->num);
	sink_fill(&encoder->bytes, 0, room - value->num);
	*len = field->size ? value->num : room;
	return 0;
}

static void encode_ints(struct encoder *encoder, const struct field *field,
			const struct value *value)
{
	const bool halves = field->role == BITMAP && encoder->encoding.endian &&
			    encoder->encoding.bits == 32;
	const size_t width = field->item, count = value->num;
	const bool big = encoder->encoding.endian;
	uint8_t *to = sink_extend(&encoder->bytes, count * width);

	if (!to)
		return;
	if (width == 8 && !halves) {
		store_words(to, big, value->ints, count);
		return;
	}
	for (size_t i = 0; i < count; i++)
		store_uint(to + i * width, width, big,
			   halves ? swap_halves(value->ints[i]) :
				    value->ints[i]);
}

static int encode_attr(struct encoder *encoder, const struct scope *attr)
{
	const uint64_t stated = attr->values[ATTR_SIZE].num;
	const uint64_t size = stated ? stated : ATTR_MIN_BYTES;
	const uint32_t needed = attr_size_needed(attr->values);
	const size_t start = encoder->bytes.len;
	size_t row = ATTR_TAIL;

	if (size < ATTR_MIN_BYTES || size > LIMIT_ATTR_BYTES)
		return fail(encoder->diag,
			    "attr size: found %" PRIu64 ", expected %d to %d",
			    size, ATTR_MIN_BYTES, LIMIT_ATTR_BYTES);
	if (size < needed) {
		while (!attr->values[row].num)
			row--;
		return fail(
			encoder->diag,
			"an attr of %" PRIu64
			" bytes has no room for %s, which is not zero and needs %" PRIu32,
			size, attr_fields[row].name, needed);
	}
	if (encode_scope(encoder, attr))
		return FAILURE;
	sink_fill(&encoder->bytes, 0, size);
	if (!encoder->bytes.error)
		encoder->bytes.len = start + size;
	return 0;
}

static int encode_items(struct encoder *encoder, const struct scope *scope,
			size_t row)
{
	const enum field_kind kind = scope->layout->fields[row].kind;
	const uint64_t count = kind == F_LIST ? scope->values[row].num : 1;

	if (scope->layout->fields[row].is_protobuf)
		return encode_messages(encoder, scope, row);
	for (size_t i = 0; i < count; i++) {
		const struct scope item = scope_enter(scope, row, i);

		if (kind == F_ATTR ? encode_attr(encoder, &item) :
				     encode_scope(encoder, &item))
			return FAILURE;
	}
	return 0;
}

/* @len gets what the field's COUNT is to say. */
static int encode_field(struct encoder *encoder, const struct scope *scope,
			size_t row, uint64_t *len)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *value = &scope->values[row];

	*len = value->num;
	switch (field->kind) {
	case F_BITS:
		put_uint(encoder, field_width(field),
			 encoder->encoding.endian ?
				 bits_to_big(field, value->num) :
				 value->num);
		return 0;
	case F_STRING:
	case F_TEXT:
	case F_BYTES:
		return encode_bytes(encoder, scope, row, len);
	case F_PAYLOAD:
		return 0;
	case F_INTS:
		encode_ints(encoder, field, value);
		return 0;
	case F_LIST:
	case F_STRUCT:
	case F_ATTR:
		return encode_items(encoder, scope, row);
	default:
		put_uint(encoder, field->kind, value->num);
		return 0;
	}
}

/* Fills in the computed field in @row, which was put at @at. */
static int patch_count(struct encoder *encoder, const struct scope *scope,
		       size_t row, size_t at, uint64_t count)
{
	const size_t width = field_width(&scope->layout->fields[row]);

	if (scope->values[row].set)
		return 0;
	if (count > width_max(width))
		return too_long(encoder, scope, row, count, width_max(width));
	patch_uint(encoder, at, width, count);
	return 0;
}

/* @at has where each earlier row was put, and gets this one's. */
static int encode_row(struct encoder *encoder, const struct scope *scope,
		      size_t row, size_t *at)
{
	const size_t counter = row - scope->layout->fields[row].counted_by;
	uint64_t len;

	at[row] = encoder->bytes.len;
	if (!field_present(&scope->layout->fields[row], scope))
		return 0;
	if (encode_field(encoder, scope, row, &len))
		return FAILURE;
	return counter < row ?
		       patch_count(encoder, scope, counter, at[counter], len) :
		       0;
}

int encode_scope(struct encoder *encoder, const struct scope *scope)
{
	const size_t rows = scope_rows(scope);
	size_t start = encoder->bytes.len;
	size_t at[LAYOUT_MAX_FIELDS], extent = rows;

	for (size_t row = 0; row < rows; row++) {
		if (encode_row(encoder, scope, row, at))
			return FAILURE;
		if (scope->layout->fields[row].role == EXTENT)
			extent = row;
		if (scope->layout->fields[row].excludes_itself)
			start = encoder->bytes.len;
	}
	if (extent == rows)
		return 0;
	return patch_count(encoder, scope, extent, at[extent],
			   encoder->bytes.len - start);
}

static void encode_tail(struct encoder *encoder, const struct record *record)
{
	struct sink *bytes = &encoder->bytes;

	if (record->tail.set)
		sink_bytes(bytes, record->tail.bytes, record->tail.num);
	else if (bytes->len % 8 && !record_type_of(record->type)->unpadded)
		sink_fill(bytes, 0, align_up(bytes->len, 8) - bytes->len);
}

static int encode_sample(struct encoder *encoder, const struct record *record)
{
	const struct plan *plan = &record->event->plan;
	uint8_t *fixed = sink_extend(&encoder->bytes, plan->fixed_bytes);
	size_t at[SAMPLE_ROWS];

	if (fixed)
		plan_store(plan, fixed, encoder->encoding.endian, record->body);
	if (fixed && plan_ends_in_callchain(plan) &&
	    !record->body[SAMPLE_CALLCHAIN_NR].set) {
		const struct value *chain = &record->body[SAMPLE_CALLCHAIN];

		store_uint(fixed + plan->offsets[SAMPLE_CALLCHAIN_NR], 8,
			   encoder->encoding.endian, chain->num);
		encode_ints(encoder, &sample_fields[SAMPLE_CALLCHAIN], chain);
	} else if (plan->nr_rest) {
		const struct scope body = record_scope(record);

		for (size_t row = 0; row < SAMPLE_ROWS; row++)
			at[row] = plan->offsets[row];
		for (size_t i = 0; i < plan->nr_rest; i++) {
			if (encode_row(encoder, &body, plan->rest[i], at))
				return FAILURE;
		}
	}
	encode_tail(encoder, record);
	return 0;
}

static int encode_other(struct encoder *encoder, const struct record *record)
{
	const struct record_type *type = record_type_of(record->type);
	const struct scope body = record_scope(record),
			   trailer = record_trailer_scope(record);

	sink_fill(&encoder->bytes, 0, RECORD_HEADER_BYTES);
	if (encoder->encoding.abi == ABI_ALL_TIMED && type->all_timed)
		put_uint(encoder, field_width(timed_layout.fields),
			 record->trailer[TRAILER_TIME].num);
	if (encode_scope(encoder, &body))
		return FAILURE;
	encode_tail(encoder, record);
	if (encoder->encoding.abi == ABI_SAMPLE_ID &&
	    type_takes_trailer(record->type) && !record->omits_trailer)
		return encode_scope(encoder, &trailer);
	return 0;
}

int encode_record(struct encoder *encoder, const struct record *record)
{
	encoder->bytes.len = 0;
	if (record->type == RECORD_SAMPLE ? encode_sample(encoder, record) :
					    encode_other(encoder, record))
		return FAILURE;
	if (encoder->bytes.error)
		return fail_memory(encoder->diag);
	if (encoder->bytes.len > RECORD_MAX_BYTES &&
	    type_can_be_split(record->type))
		return encode_split(encoder, record);
	if (encoder->bytes.len > RECORD_MAX_BYTES)
		return fail(
			encoder->diag,
			"a %s record of %zu bytes; at most %d fit its size field",
			record_type_of(record->type)->name, encoder->bytes.len,
			RECORD_MAX_BYTES);
	record_store_header(record, encoder->bytes.data, encoder->bytes.len,
			    encoder->encoding.endian);
	return 0;
}

int encode_feature(struct encoder *encoder, const struct layout *layout,
		   const struct feature *feature, const struct shape *shape)
{
	const struct scope scope = { layout, feature->values, shape };

	encoder->bytes.len = 0;
	if (feature->values && encode_scope(encoder, &scope))
		return FAILURE;
	sink_bytes(&encoder->bytes, feature->tail.bytes, feature->tail.num);
	return sink_flush(&encoder->bytes, encoder->diag);
}
