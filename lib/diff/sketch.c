#include "diff/sketch.h"

#include "base/rng.h"
#include "base/text.h"
#include "diff/changes.h"

struct hasher {
	uint64_t times;
	uint64_t rest;
	/* A field to leave out, or NULL. */
	const struct field *skipped;
};

static void add(uint64_t *hash, uint64_t value)
{
	*hash = mix64(*hash + value + 1);
}

static void add_bytes(uint64_t *hash, const struct value *value)
{
	const size_t len = unpadded_length(value);

	for (size_t at = 0; at < len; at += sizeof(uint64_t)) {
		uint64_t word = 0;

		memcpy(&word, value->bytes + at,
		       min_u64(len - at, sizeof(word)));
		add(hash, word);
	}
}

static void add_scope(struct hasher *hasher, const struct scope *scope);

static void add_field(struct hasher *hasher, const struct scope *scope,
		      size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	const struct value *value = &scope->values[row];

	if (field->role == TIME) {
		add(&hasher->times, value->num);
	} else if (field_is_integer(field)) {
		add(&hasher->rest, value->num);
	} else if (field_is_string(field)) {
		add(&hasher->rest, hash_text(value_text(value)));
	} else if (field_is_bytes(field)) {
		add_bytes(&hasher->rest, value);
	} else if (field->kind == F_INTS) {
		for (size_t i = 0; i < value->num; i++)
			add(&hasher->rest, value->ints[i]);
	} else {
		for (size_t i = 0; i < value->num; i++) {
			const struct scope item = scope_enter(scope, row, i);

			add_scope(hasher, &item);
		}
	}
}

static void add_scope(struct hasher *hasher, const struct scope *scope)
{
	const size_t rows = scope_rows(scope);

	for (size_t row = 0; row < rows; row++) {
		const struct field *field = &scope->layout->fields[row];

		if (field_present(field, scope) && !field_is_computed(field) &&
		    field != hasher->skipped)
			add_field(hasher, scope, row);
	}
}

static void add_moment(struct sketch *sketch, const struct value *time,
		       const struct value *tid)
{
	uint64_t *hash = &sketch->hashes[LIKE_MOMENT];

	if (!time->set || !time->num)
		return;
	sketch->time = time->num;
	*hash = sketch->hashes[LIKE_TYPE];
	add(hash, time->num);
	add(hash, tid->num);
}

struct sketch sketch_of(const struct record *record, const struct encoding *own,
			const struct encoding *other)
{
	const struct scope body = record_scope(record);
	const struct scope trailer = record_trailer_scope(record);
	struct sketch sketch = { 0 };
	struct hasher hasher = { 0 };

	add(&sketch.hashes[LIKE_TYPE], record->type);
	hasher.rest = sketch.hashes[LIKE_TYPE];
	add(&hasher.rest, record->misc);
	add_bytes(&hasher.rest, &record->tail);
	if (own->endian != other->endian)
		hasher.skipped = &sample_fields[SAMPLE_RAW];
	if (record->body)
		add_scope(&hasher, &body);
	if (record->trailer && own->abi == other->abi) {
		add_scope(&hasher, &trailer);
		add_moment(&sketch, &record->trailer[TRAILER_TIME],
			   &record->trailer[TRAILER_TID]);
	}
	if (record->body && record->type == RECORD_SAMPLE)
		add_moment(&sketch, &record->body[SAMPLE_TIME],
			   &record->body[SAMPLE_TID]);
	sketch.is_blank = !body.layout->count && !sketch.time;
	sketch.hashes[LIKE_BUT_TIME] = hasher.rest;
	add(&hasher.rest, hasher.times);
	sketch.hashes[LIKE_ALL] = hasher.rest;
	return sketch;
}
