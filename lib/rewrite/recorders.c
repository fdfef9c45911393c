#include "rewrite/recorders.h"

static int count_arguments(struct header *header, struct diag *diag)
{
	struct scope cmdline = header_feature(header, FEATURE_CMDLINE);
	const struct value *args = scope_find(&cmdline, "args");

	if (header_add_feature(header, FEATURE_CMDLINE, diag))
		return FAILURE;
	cmdline = header_feature(header, FEATURE_CMDLINE);
	*scope_find(&cmdline, "args") = *args;
	return 0;
}

int standardise_header(struct header *header, struct diag *diag)
{
	const struct scope cpus = header_feature(header, FEATURE_NRCPUS);

	if (header->recorder == RECORDER_HIPERF &&
	    !scope_num(&cpus, "available"))
		scope_set(&cpus, "available", scope_num(&cpus, "online"));
	if (header->features[FEATURE_AUXTRACE].form)
		header->features[FEATURE_AUXTRACE] =
			(struct feature){ .present = true, .derived = true };
	if (header->features[FEATURE_CMDLINE].form)
		return count_arguments(header, diag);
	return 0;
}

static void pad(struct record *record)
{
	const struct layout *layout = &record_type_of(record->type)->layout;

	for (size_t row = 0; row < layout->count; row++)
		record->body[row].has_room = false;
	record->tail.set = false;
	record->omits_trailer = false;
}

int standardise_record(struct reader *reader, struct record *record)
{
	struct value chain;

	if (reader->header.recorder != RECORDER_HIPERF)
		return reader_join(reader, record);
	if (record->type == RECORD_SAMPLE &&
	    reader_unpack_stack(reader, record, &chain)) {
		record->body[SAMPLE_CALLCHAIN] = chain;
		record->tail = (struct value){ 0 };
	}
	if (type_takes_trailer(record->type) &&
	    (record->size.num % 8 || record->omits_trailer))
		pad(record);
	return reader_join(reader, record);
}
