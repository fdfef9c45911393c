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

static size_t offset_of_row(const struct field *fields, size_t row,
			    uint64_t sample_type)
{
	size_t offset = 0;

	while (row--)
		offset += sample_type & fields[row].if_sample ?
				  field_width(&fields[row]) :
				  0;
	return offset;
}

int sample_id_position(uint64_t sample_type)
{
	const size_t row = sample_type & HAS_IDENTIFIER ? SAMPLE_IDENTIFIER :
							  SAMPLE_ID;

	if (!(sample_type & (HAS_IDENTIFIER | HAS_ID)))
		return -1;
	return (int)(offset_of_row(sample_fields, row, sample_type) / 8);
}

int trailer_id_position(uint64_t sample_type)
{
	const size_t row = sample_type & HAS_IDENTIFIER ? TRAILER_IDENTIFIER :
							  TRAILER_ID;
	const struct field *fields = trailer_layout.fields;

	if (!(sample_type & (HAS_IDENTIFIER | HAS_ID)))
		return -1;
	return (int)((offset_of_row(fields, TRAILER_ROWS, sample_type) -
		      offset_of_row(fields, row, sample_type)) /
		     8);
}
