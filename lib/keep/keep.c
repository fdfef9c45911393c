#include "keep/keep.h"

static int start(void *context, struct reader *input)
{
	struct keeper *keeper = context;

	keeper->input = input;
	return 0;
}

static void unlist_binaries(const struct choice *choice, struct header *header)
{
	const struct scope listed = header_feature(header, FEATURE_BUILD_ID);
	struct value *files = scope_find(&listed, "files");
	size_t kept = 0;

	if (!files)
		return;
	for (size_t i = 0; i < files->num; i++) {
		const struct scope entry = scope_item(&listed, "files", i);

		if (choice_keeps_binary(choice, &entry))
			memmove(files->items + BUILD_ID_ENTRY_ROWS * kept++,
				entry.values,
				BUILD_ID_ENTRY_ROWS * sizeof(struct value));
	}
	files->num = kept;
}

static int list_still_counters(struct keeper *keeper, struct header *header)
{
	keeper->unchosen_events =
		arena_alloc(&header->arena, header->nr_events, sizeof(bool));
	keeper->all_events =
		arena_alloc(&header->arena, header->nr_events, sizeof(bool));
	if (!keeper->unchosen_events || !keeper->all_events)
		return fail_memory(keeper->diag);
	for (size_t i = 0; i < header->nr_events; i++) {
		keeper->unchosen_events[i] = !keeper->choice.events[i];
		keeper->all_events[i] = true;
	}
	return 0;
}

static int edit_header(void *context, struct header *header)
{
	struct keeper *keeper = context;
	const struct choice *choice = &keeper->choice;
	const struct scope times = header_feature(header, FEATURE_SAMPLE_TIME);

	keeper->header = header;
	if (choice_make(&keeper->choice, keeper->conditions, keeper->recording,
			header, keeper->diag) ||
	    list_still_counters(keeper, header))
		return FAILURE;
	unlist_binaries(choice, header);
	scope_set(&times, "first", choice->first_time);
	scope_set(&times, "last", choice->last_time);
	if (choice->lost_hardware_trace && !choice->has_hardware_trace)
		diag_remark(
			keeper->diag,
			"warning: the hardware trace is left out; only the cpu or tid that it was recorded for keeps it");
	if (!choice->nr_matches)
		diag_remark(keeper->diag,
			    "warning: no record meets every --keep");
	return 0;
}

static int edit_record(void *context, struct record *record)
{
	struct keeper *keeper = context;
	bool is_kept;

	if (record->form != FORM_RECORD)
		return 0;
	is_kept = choice_keeps(&keeper->choice, keeper->conditions, record,
			       keeper->input->index);
	if (record->type == RECORD_FINISHED_ROUND) {
		is_kept &= keeper->round_has_records ||
			   conditions_have(keeper->conditions, KEEP_TYPE);
		keeper->round_has_records = false;
		return is_kept;
	}
	keeper->round_has_records |= is_kept;
	/* A period is the step since the sample before, which may now be gone. */
	if (record->type == RECORD_SAMPLE && sample_reads_counters(record) &&
	    counters_restate(&keeper->counters, keeper->header, record,
			     keeper->input->header.events[record->event->index],
			     is_kept ? keeper->unchosen_events :
				       keeper->all_events,
			     keeper->diag))
		return FAILURE;
	return is_kept;
}

struct edit keep_edit(struct keeper *keeper,
		      const struct conditions *conditions,
		      const struct recording *recording, struct diag *diag)
{
	*keeper = (struct keeper){ .conditions = conditions,
				   .recording = recording,
				   .diag = diag };
	return (struct edit){ .start = start,
			      .header = edit_header,
			      .record = edit_record,
			      .context = keeper };
}

void keeper_release(struct keeper *keeper)
{
	choice_release(&keeper->choice);
	counters_release(&keeper->counters);
}
