#include "layout/equal.h"

#include <string.h>

/* Zeros that were added to fill a field or to align it do not count. */
static bool bytes_equal(const struct value *a, const struct value *b,
			bool padded)
{
	const size_t shared = min_u64(a->num, b->num);
	const struct value *longer = a->num > shared ? a : b;

	if (shared && memcmp(a->bytes, b->bytes, shared) != 0)
		return false;
	return a->num == b->num ||
	       (padded && longer->bytes &&
		all_zero(longer->bytes + shared, longer->num - shared));
}

bool values_equal(const struct field *field, const struct value *a,
		  const struct value *b)
{
	if (field_is_string(field) || field_is_bytes(field))
		return bytes_equal(a, b,
				   field->aligned ||
					   (field->size && !field->counted_by));
	if (a->num != b->num)
		return false;
	return field->kind != F_INTS || !a->num ||
	       !memcmp(a->ints, b->ints, a->num * sizeof(*a->ints));
}

bool scopes_equal(const struct scope *a, const struct scope *b,
		  char path[FIELD_PATH_BYTES])
{
	const size_t rows = max_u64(scope_rows(a), scope_rows(b));

	for (size_t row = 0; row < rows; row++) {
		const struct field *field = &a->layout->fields[row];

		if (!field_present(field, a) || field_is_computed(field))
			continue;
		if (!values_equal(field, &a->values[row], &b->values[row])) {
			scope_path(a, field->name, path);
			return false;
		}
		for (size_t i = 0;
		     field_is_nested(field) && i < a->values[row].num; i++) {
			const struct scope left = scope_enter(a, row, i),
					   right = scope_enter(b, row, i);

			if (!scopes_equal(&left, &right, path))
				return false;
		}
	}
	return true;
}
