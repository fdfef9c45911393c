#include "model/record.h"

static const struct shape *shape_of(const struct record *record)
{
	static const struct shape no_event;

	return record->event ? &record->event->shape : &no_event;
}

struct scope record_scope(const struct record *record)
{
	return (struct scope){ &record_type_of(record->type)->layout,
			       record->body, shape_of(record), record->misc };
}

struct scope record_trailer_scope(const struct record *record)
{
	return (struct scope){ &trailer_layout, record->trailer,
			       shape_of(record), record->misc };
}

bool record_stores_trailer_row(const struct record *record, uint32_t abi,
			       size_t row)
{
	const struct scope trailer = record_trailer_scope(record);

	if (abi == ABI_ALL_TIMED)
		return row == TRAILER_TIME &&
		       record_type_of(record->type)->all_timed;
	return abi == ABI_SAMPLE_ID && !record->omits_trailer &&
	       field_present(&trailer_layout.fields[row], &trailer);
}

uint64_t record_num(const struct record *record, const char *name)
{
	const struct scope scope = record_scope(record);

	return scope_num(&scope, name);
}

const char *record_text(const struct record *record, const char *name)
{
	const struct scope scope = record_scope(record);

	return scope_text(&scope, name);
}

struct value *record_payload(const struct record *record)
{
	const struct layout *layout = &record_type_of(record->type)->layout;

	if (!layout->count ||
	    layout->fields[layout->count - 1].kind != F_PAYLOAD)
		return NULL;
	return &record->body[layout->count - 1];
}
