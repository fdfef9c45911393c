/* Finding a record's entry in the table. */
#include "base/text.h"
#include "layout/layouts.h"

const struct record_type *record_type_of(uint32_t number)
{
	static const struct record_type unknown = { "UNKNOWN" };

	if (!record_type_known(number))
		return &unknown;
	return number < RECORD_ATTR ? &kernel_records[number] :
				      &perf_records[number];
}

bool record_type_known(uint32_t number)
{
	if (number < RECORD_ATTR)
		return kernel_records[number].name != NULL;
	return number < RECORD_NUMBERS && perf_records[number].name != NULL;
}

uint32_t record_type_named(const char *name)
{
	for (uint32_t number = 1; number < RECORD_NUMBERS; number++) {
		if (record_type_known(number) &&
		    name_equal(record_type_of(number)->name, name))
			return number;
	}
	return 0;
}
