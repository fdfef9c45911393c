#include "layout/plan.h"

void plan_build(struct plan *plan, const struct shape *shape)
{
	const struct scope scope = { .shape = shape };

	*plan = (struct plan){ .fixed_bytes = RECORD_HEADER_BYTES };
	for (size_t row = 0; row < SAMPLE_ROWS; row++) {
		struct field field = sample_fields[row];
		const struct placed_row placed = { (uint8_t)row,
						   plan->fixed_bytes };
		const bool fixed =
			(field.kind == F_U64 || field.kind == F_U32) &&
			!field.if_true;

		field.if_true = NULL;
		if (!field_present(&field, &scope))
			continue;
		if (plan->nr_rest || !fixed) {
			plan->rest[plan->nr_rest++] = placed.row;
			continue;
		}
		if (field.kind == F_U64)
			plan->wide[plan->nr_wide++] = placed;
		else
			plan->narrow[plan->nr_narrow++] = placed;
		plan->offsets[row] = placed.offset;
		plan->fixed_bytes += (uint8_t)field_width(&field);
	}
	for (size_t row = 0; row < TRAILER_ROWS; row++) {
		if (field_present(&trailer_layout.fields[row], &scope))
			plan->trailer_bytes += (uint8_t)field_width(
				&trailer_layout.fields[row]);
	}
}
