/* Finding a record's entry in the table. */
#include "base/text.h"
#include "layout/recorders.h"

static size_t simpleperf_position(uint32_t number)
{
	for (size_t i = 0; i < SIMPLEPERF_RECORDS; i++) {
		if (simpleperf_records[i].number == number)
			return RECORD_NUMBERS + i;
	}
	return 0;
}

size_t record_position(uint32_t number)
{
	if (number < RECORD_ATTR)
		return kernel_records[number].name ? number : 0;
	if (number < RECORD_NUMBERS)
		return perf_records[number].name ? number : 0;
	return simpleperf_position(number);
}

uint32_t record_number_at(size_t position)
{
	if (position < RECORD_NUMBERS)
		return (uint32_t)position;
	return simpleperf_records[position - RECORD_NUMBERS].number;
}

const struct record_type *record_type_of(uint32_t number)
{
	static const struct record_type unknown = { "UNKNOWN" };
	const size_t position = record_position(number);

	if (!position)
		return &unknown;
	if (position < RECORD_ATTR)
		return &kernel_records[position];
	if (position < RECORD_NUMBERS)
		return &perf_records[position];
	return &simpleperf_records[position - RECORD_NUMBERS].type;
}

bool record_type_known(uint32_t number)
{
	return record_position(number) != 0;
}

uint32_t record_type_named(const char *name)
{
	for (size_t position = 1; position < RECORD_POSITIONS; position++) {
		const uint32_t number = record_number_at(position);

		if (record_type_known(number) &&
		    name_equal(record_type_of(number)->name, name))
			return number;
	}
	return 0;
}
