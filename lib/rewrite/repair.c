#include "rewrite/repair.h"

#include <inttypes.h>

static int start(void *context, struct reader *input)
{
	struct repair *repair = context;

	repair->input = input;
	return 0;
}

static int mend(void *context, struct record *record)
{
	struct repair *repair = context;

	if (record->form == FORM_JUNK) {
		/* Once the framing is lost, junk is no longer one record. */
		repair->dropped_records += !repair->input->derailed &&
					   !repair->input->blocks_derailed;
		repair->dropped_bytes += record->tail.num;
		return 0;
	}
	if (record->type < RECORD_ATTR && record->size.num % 8)
		record->tail.set = false;
	repair->kept_records++;
	return 1;
}

static void report(const struct repair *repair)
{
	const struct header *header = &repair->input->header;
	size_t features = 0;

	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++)
		features += header_has(header, number);
	diag_remark(
		repair->diag,
		"kept records: %" PRIu64
		", events: %zu, features: %zu; dropped whole records: %" PRIu64
		", bytes: %" PRIu64 "%s",
		repair->kept_records, header->nr_events, features,
		repair->dropped_records, repair->dropped_bytes,
		repair->diag->faults ? ", and whatever else is named above" :
				       "");
}

static int finish(void *context, const struct destination *to)
{
	const struct repair *repair = context;
	char fault[MESSAGE_BYTES];
	const int sound = is_well_formed(to->fd, fault, repair->diag);

	if (sound < 0)
		return FAILURE;
	if (!sound) {
		diag_remark(repair->diag, "this cannot be repaired: %s", fault);
		return MALFORMED;
	}
	report(repair);
	return 0;
}

struct edit repair_edit(struct repair *repair, struct diag *diag)
{
	*repair = (struct repair){ .diag = diag };
	return (struct edit){ .start = start,
			      .record = mend,
			      .finish = finish,
			      .context = repair,
			      .takes_faults = true };
}
