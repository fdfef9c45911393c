#include "decode/plan.h"

void plan_build(struct plan *plan, const struct event *event)
{
	const struct scope scope = { .shape = &event->shape };

	*plan = (struct plan){ .fixed_bytes = RECORD_HEADER_BYTES };
	for (size_t row = 0; row < SAMPLE_ROWS; row++) {
		struct field field = sample_fields[row];
		const struct load load = { (uint8_t)row,
					   (uint8_t)plan->fixed_bytes };
		const bool fixed =
			(field.kind == F_U64 || field.kind == F_U32) &&
			!field.if_true;

		field.if_true = NULL;
		if (!field_present(&field, &scope))
			continue;
		if (plan->nr_rest || !fixed) {
			plan->rest[plan->nr_rest++] = load.row;
			continue;
		}
		if (row == SAMPLE_TIME)
			plan->time_offset = load.offset;
		if (field.kind == F_U64)
			plan->wide[plan->nr_wide++] = load;
		else
			plan->narrow[plan->nr_narrow++] = load;
		plan->values[row].set = !field_is_computed(&field);
		plan->fixed_bytes += field_width(&field);
	}
	for (size_t row = 0; row < TRAILER_ROWS; row++) {
		if (field_present(&trailer_layout.fields[row], &scope))
			plan->trailer_bytes +=
				field_width(&trailer_layout.fields[row]);
	}
	plan->values[SAMPLE_PID].num = UINT32_MAX;
	plan->values[SAMPLE_TID].num = UINT32_MAX;
	plan->values[SAMPLE_CPU].num = UINT32_MAX;
	plan->values[SAMPLE_PERIOD].num = event_attr(event, ATTR_SAMPLE_PERIOD);
}

static inline void load_all(struct plan *plan, const uint8_t *record, bool big)
{
	for (size_t i = 0, count = plan->nr_wide; i < count; i++)
		plan->values[plan->wide[i].row].num =
			load_uint(record + plan->wide[i].offset, 8, big);
	for (size_t i = 0, count = plan->nr_narrow; i < count; i++)
		plan->values[plan->narrow[i].row].num =
			load_uint(record + plan->narrow[i].offset, 4, big);
}

void plan_load_fixed(struct plan *plan, const uint8_t *record, bool big)
{
	/* Two copies, each with the byte order as a constant. */
	if (big)
		load_all(plan, record, true);
	else
		load_all(plan, record, false);
}

int plan_decode_rest(struct plan *plan, struct decoder *decoder,
		     const struct scope *scope)
{
	decoder->cursor.at = plan->fixed_bytes;
	for (size_t i = 0; i < plan->nr_rest; i++) {
		const size_t row = plan->rest[i];
		const struct field *field = &sample_fields[row];
		int result = 0;

		if (!field->if_true || field->if_true(scope))
			result = decode_field(decoder, scope, row);
		else
			plan->values[row] = (struct value){ 0 };
		if (result)
			return result;
	}
	return 0;
}
