/* Rules that every row of the layout table must keep. */
#include "helpers.h"

#include "base/text.h"
#include "layout/spelling.h"

static void check_layout(const struct layout *layout)
{
	ck_assert_uint_le(layout->count, LAYOUT_MAX_FIELDS);
	for (size_t row = 0; row < layout->count; row++) {
		const struct field *field = &layout->fields[row],
				   *counter = field - field->counted_by;
		uint64_t value;

		ck_assert_ptr_nonnull(field->name);
		ck_assert_msg(field->counted_by <= row, "%s", field->name);
		if (field->counted_by)
			ck_assert_msg(counter->role == COUNT &&
					      has_prefix(counter->name,
							 field->name),
				      "%s", field->name);
		ck_assert_msg(field_is_nested(field) ==
				      (field->items.count != 0),
			      "%s", field->name);
		ck_assert_msg((field->kind == F_INTS) == (field->item != 0),
			      "%s", field->name);
		if (field->preset && *field->preset == '=')
			ck_assert_ptr_nonnull(
				layout_find(layout, field->preset + 1));
		else if (field->preset && field_is_integer(field) &&
			 !field_has_flags(field))
			ck_assert_msg(read_number(field, field->preset, &value),
				      "%s", field->name);
		check_layout(&field->items);
	}
}

START_TEST(every_row_is_consistent)
{
	for (size_t at = 0; at < RECORD_POSITIONS; at++)
		check_layout(&record_type_of(record_number_at(at))->layout);
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++)
		check_layout(&feature_type_of(number)->layout);
	check_layout(&file_header_layout);
	check_layout(&tracing_layout);
	check_layout(&off_cpu_layout);
}
END_TEST

START_TEST(the_known_features_have_no_gap)
{
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++)
		ck_assert_int_eq(
			feature_type_of(number)->name != NULL,
			(number >= 1 && number <= last_known_feature()) ||
				recorder_of_feature(number) != RECORDER_PERF);
}
END_TEST

START_TEST(the_attr_grows_as_linux_grew_it)
{
	ck_assert_uint_eq(attr_row_offset(ATTR_CONFIG2), 64);
	ck_assert_uint_eq(attr_row_offset(ATTR_BRANCH_SAMPLE_TYPE), 72);
	ck_assert_uint_eq(attr_row_offset(ATTR_SAMPLE_REGS_USER), 80);
	ck_assert_uint_eq(attr_row_offset(ATTR_SAMPLE_REGS_INTR), 96);
	ck_assert_uint_eq(attr_row_offset(ATTR_AUX_WATERMARK), 104);
	ck_assert_uint_eq(attr_row_offset(ATTR_AUX_SAMPLE_SIZE), 112);
	ck_assert_uint_eq(attr_row_offset(ATTR_SIG_DATA), 120);
	ck_assert_uint_eq(attr_row_offset(ATTR_CONFIG3), 128);
	ck_assert_uint_eq(attr_row_offset(ATTR_CONFIG4), 136);
	ck_assert_uint_eq(attr_row_offset(ATTR_TAIL), ATTR_KNOWN_BYTES);
}
END_TEST

SUITE(layout)
{
	tcase_add_test(tests, every_row_is_consistent);
	tcase_add_test(tests, the_known_features_have_no_gap);
	tcase_add_test(tests, the_attr_grows_as_linux_grew_it);
}
