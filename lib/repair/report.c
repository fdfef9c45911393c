/* What a repair says that it has done. */
#include <inttypes.h>

#include "repair/repair.h"

static void start_item(struct sink *list)
{
	if (list->len)
		sink_text(list, ", ");
}

/* Says nothing if @list is empty. Releases it. */
static int tell_list(const struct repair *repair, const char *what,
		     struct sink *list)
{
	const char *text = sink_string(list);

	if (*text)
		diag_remark(repair->diag, "%s: %s", what, text);
	return sink_close(list, 0, repair->diag);
}

static void tell_count(const struct repair *repair, const char *what,
		       uint64_t count)
{
	if (count)
		diag_remark(repair->diag, "%s: %" PRIu64, what, count);
}

/* Lists those that @has marks and @lacks does not. */
static int tell_features(const struct repair *repair, const char *what,
			 const bool *has, const bool *lacks)
{
	struct sink list = { 0 };

	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++) {
		const char *name = feature_type_of(number)->name;

		if (!has[number] || lacks[number])
			continue;
		start_item(&list);
		if (name)
			sink_text(&list, name);
		else
			sink_printf(&list, "%" PRIu64, number);
	}
	return tell_list(repair, what, &list);
}

static int tell_dropped_records(const struct repair *repair)
{
	struct sink list = { 0 };

	for (size_t at = 0; at < RECORD_POSITIONS; at++) {
		if (!repair->dropped_records[at])
			continue;
		start_item(&list);
		sink_printf(&list, "%" PRIu64 " %s",
			    repair->dropped_records[at],
			    record_type_of(record_number_at(at))->name);
	}
	return tell_list(repair, "dropped records", &list);
}

static void tell_events(const struct repair *repair)
{
	const struct header *header = &repair->input->header;
	uint64_t resized = 0;

	for (size_t i = 0; i < header->nr_events; i++)
		resized += header->events[i]->attr[ATTR_SIZE].set;
	tell_count(repair, "gave the file's attr size to attrs", resized);
	tell_count(repair, "made raw events of tracepoints without a format",
		   repair->retyped_events);
}

static void sum_up(const struct repair *repair)
{
	uint64_t features = 0, dropped = 0;

	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++)
		features += repair->kept_features[number];
	for (size_t at = 0; at < RECORD_POSITIONS; at++)
		dropped += repair->dropped_records[at];
	diag_remark(
		repair->diag,
		"kept records: %" PRIu64 ", events: %zu, features: %" PRIu64
		"; dropped whole records: %" PRIu64 ", bytes: %" PRIu64 "%s",
		repair->kept_records, repair->input->header.nr_events, features,
		dropped, repair->dropped_bytes,
		repair->diag->faults ? ", and whatever else is named above" :
				       "");
}

int repair_report(const struct repair *repair)
{
	const enum recorder_kind recorder = repair->input->header.recorder;
	const bool *announced = repair->input->announced;

	if (tell_features(repair, "left out features", announced,
			  repair->kept_features) ||
	    tell_features(repair, "added features", repair->kept_features,
			  announced) ||
	    tell_dropped_records(repair))
		return FAILURE;
	tell_count(repair, "made the size a multiple of 8 in records",
		   repair->aligned_records);
	tell_events(repair);
	if (recorder != RECORDER_PERF)
		diag_remark(
			repair->diag,
			"warning: this file of %s's now has perf's forms, but keeps records and features that perf may refuse; --for-perf leaves them out",
			recorder_name(recorder));
	sum_up(repair);
	return 0;
}
