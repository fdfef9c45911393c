/* Reading a header feature, and what it tells about the events. */
#include <inttypes.h>
#include <stdio.h>

#include "decode/rules.h"

static void name_described_events(struct reader *reader)
{
	const struct header *header = &reader->header;
	const struct scope desc = header_feature(header, FEATURE_EVENT_DESC);
	const size_t count = scope_count(&desc, "events");

	for (size_t i = 0; i < count; i++) {
		const struct scope item = scope_item(&desc, "events", i);
		const struct value *ids = scope_find(&item, "ids");
		struct event *event = NULL;

		if (ids->num && ids->ints[0])
			event = header_event_of(header, ids->ints[0]);
		if (!event && i < header->nr_events &&
		    !event_first_id(header->events[i]))
			event = header->events[i];
		if (event && *scope_text(&item, "name"))
			name_event(reader, event, scope_text(&item, "name"));
	}
}

int report_long_group(const struct reader *reader,
		      const struct decoder *decoder, uint64_t end)
{
	return decode_fault(decoder, "members-overflow", 0, "groups",
			    "found a group that ends at event %" PRIu64
			    ", expected at most %zu",
			    end, reader->header.nr_events);
}

static int check_feature(struct reader *reader, const struct decoder *decoder,
			 uint64_t number)
{
	const struct scope scope = header_feature(&reader->header, number);

	if (reader->header.features[number].form == &hiperf_cmdline)
		is_hiperfs_habit(reader, HIPERF_ONE_ARGUMENT, &decoder->place);
	if (number == FEATURE_NRCPUS && !scope_num(&scope, "available") &&
	    is_hiperfs_habit(reader, HIPERF_NO_AVAILABLE_CPUS, &decoder->place))
		return 0;
	if (number == FEATURE_NRCPUS &&
	    scope_num(&scope, "online") > scope_num(&scope, "available"))
		return decode_fault(decoder, "online-overflow", 4, "online",
				    "found %" PRIu64
				    ", expected at most %" PRIu64,
				    scope_num(&scope, "online"),
				    scope_num(&scope, "available"));
	for (size_t i = 0;
	     number == FEATURE_GROUP_DESC && !reader->header.encoding.pipe &&
	     i < scope_count(&scope, "groups");
	     i++) {
		const struct scope group = scope_item(&scope, "groups", i);
		const uint64_t end = scope_num(&group, "leader") +
				     scope_num(&group, "members");

		if (end > reader->header.nr_events)
			return report_long_group(reader, decoder, end);
	}
	return 0;
}

static int apply_feature(struct reader *reader, const struct decoder *decoder,
			 uint64_t number)
{
	struct header *header = &reader->header;
	const struct scope scope = header_feature(header, number);

	if (number == FEATURE_NRCPUS)
		header->shape.nr_cpus = scope_num(&scope, "available");
	if (number == FEATURE_EVENT_DESC)
		name_described_events(reader);
	if (number == FEATURE_TRACING_DATA)
		return name_tracepoints(reader, decoder);
	return check_feature(reader, decoder, number);
}

int read_feature(struct reader *reader, struct decoder *decoder,
		 uint64_t number)
{
	const char *name = feature_type_of(number)->name;
	struct feature *feature = &reader->header.features[number];
	struct decoder named = *decoder;
	struct scope scope;
	char prefix[48];
	int result = 0;

	if (header_add_feature(&reader->header, number, reader->diag))
		return FAILURE;
	reader->feature_at[number] = decoder->place.offset;
	reader->announced[number] = true;
	feature->form = form_of_feature(reader, &decoder->cursor, number);
	scope = header_feature(&reader->header, number);
	named.place.category = "feature";
	named.place.subject = name;
	named.prefix = prefix;
	snprintf(prefix, sizeof(prefix), "features.%s",
		 name ? name : "unknown");
	if (!name && reader_first_sight(reader, SEEN_FEATURE + number))
		diag_report(reader->diag, SEVERITY_NOTE, "feature-unknown",
			    &(struct place){ .file = decoder->place.file,
					     .offset = decoder->place.offset,
					     .subject = "feature" },
			    "feature %" PRIu64
			    " is not known; it is kept as bytes",
			    number);
	if (recorder_of_feature(number) != RECORDER_PERF)
		return read_recorders_feature(reader, &named, number);
	/* perf leaves a feature empty when it has nothing to say. */
	if (cursor_left(&named.cursor))
		result = decode_scope(&named, &scope);
	else
		feature->values = NULL;
	feature->tail = decode_rest(&named);
	if (!result && feature->values)
		result = apply_feature(reader, &named, number);
	if (!result && under_perfs_rules(reader))
		result = apply_feature_rules(reader, number);
	if (result)
		*feature = (struct feature){ 0 };
	return result;
}
