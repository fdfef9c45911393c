/* Two records of one type, apart from how they are encoded. */
#include "diff/changes.h"
#include "layout/spelling.h"

static void compare_misc(struct changes *changes,
			 const struct record records[SIDES])
{
	const struct flag *flags = record_type_of(records->type)->misc_flags;

	if (records[0].misc == records[1].misc ||
	    !change_start(changes, "misc"))
		return;
	for (size_t side = 0; side < SIDES; side++) {
		if (records[side].misc)
			spell_flags(changes->out, cpumode_flags, flags,
				    records[side].misc);
		else
			sink_text(changes->out, NO_VALUE);
		change_next(changes, side);
	}
}

static void compare_events(struct changes *changes,
			   const struct record records[SIDES])
{
	const struct event *first = records[0].event;
	const struct event *second = records[1].event;

	if (first && second && first->index != second->index)
		compare_texts(changes, "event",
			      (const char *[]){ first->name, second->name });
}

/* What one ABI has no place for is no difference. */
static void compare_trailers(struct changes *changes,
			     const struct record records[SIDES], bool same_abi)
{
	const struct scope scopes[SIDES] = { record_trailer_scope(&records[0]),
					     record_trailer_scope(
						     &records[1]) };

	changes->within = "sample_id";
	for (size_t row = 0; row < TRAILER_ROWS; row++) {
		const bool present[SIDES] = { records[0].trailer[row].set,
					      records[1].trailer[row].set };

		if (same_abi || (present[0] && present[1]))
			compare_row(changes, scopes, row, present);
	}
	changes->within = NULL;
}

/* Returns 1 if the samples' raw data needs no other look. */
static int compare_traces(struct changes *changes,
			  struct printer printers[SIDES],
			  const struct record samples[SIDES])
{
	const struct event_format *layouts[SIDES];
	const uint64_t before = changes->count;
	struct payload payloads[SIDES];
	bool compared;

	for (size_t side = 0; side < SIDES; side++) {
		const int traced =
			printer_payload(&printers[side], samples[side].event,
					&samples[side], &payloads[side]);

		if (traced <= 0)
			return traced;
		layouts[side] = tracepoint_format_of(
			&printers[side].tracepoints, payloads[side].id);
	}
	changes->within = "fields";
	compared = compare_payloads(changes, layouts, payloads);
	changes->within = NULL;
	/* Between like layouts, the bytes outside the fields count too. */
	return compared &&
	       (changes->count > before || layouts[0]->big != layouts[1]->big ||
		layouts[0]->long_size != layouts[1]->long_size);
}

static int compare_bodies(struct changes *changes,
			  struct printer printers[SIDES],
			  const struct record records[SIDES])
{
	const struct scope bodies[SIDES] = { record_scope(&records[0]),
					     record_scope(&records[1]) };
	const int traced = records->type == RECORD_SAMPLE ?
				   compare_traces(changes, printers, records) :
				   0;

	if (traced < 0)
		return FAILURE;
	changes->skipped = traced ? &sample_fields[SAMPLE_RAW] : NULL;
	compare_scopes(changes, bodies);
	changes->skipped = NULL;
	return 0;
}

int compare_records(struct changes *changes, struct printer printers[SIDES],
		    const struct record records[SIDES])
{
	const bool same_abi = printers[0].reader->header.encoding.abi ==
			      printers[1].reader->header.encoding.abi;
	const struct value tails[SIDES] = { records[0].tail, records[1].tail };

	if (records->form == FORM_JUNK) {
		compare_bytes(changes, "bytes", tails, false);
		return 0;
	}
	if (same_abi || records->type == RECORD_SAMPLE)
		compare_events(changes, records);
	if (compare_bodies(changes, printers, records))
		return FAILURE;
	if (records[0].trailer && records[1].trailer)
		compare_trailers(changes, records, same_abi);
	compare_misc(changes, records);
	compare_bytes(changes, "tail", tails, record_type_known(records->type));
	return 0;
}
