#include "repair/repair.h"

#include "decode/tracing_data.h"
#include "repair/acceptance.h"

static bool is_about(const struct finding *finding, const char *category)
{
	const struct place *place = &finding->place;

	return place->category && place->subject &&
	       !strcmp(place->category, category);
}

/* What breaks only one of perf's rules is still read, so it is noted here. */
static bool note_fault(void *context, const struct finding *finding)
{
	struct repair *repair = context;

	if (is_about(finding, "record"))
		repair->faulty_type = finding->place.subject;
	if (!is_about(finding, "feature"))
		return true;
	for (uint64_t number = 1; number <= last_known_feature(); number++)
		repair->faulty_features[number] |= !strcmp(
			feature_type_of(number)->name, finding->place.subject);
	return true;
}

static int note_encoding(void *context, struct encoding *encoding)
{
	struct repair *repair = context;

	repair->writes_pipe = encoding->pipe;
	return 0;
}

static int start(void *context, struct reader *input)
{
	struct repair *repair = context;

	repair->input = input;
	return reader_apply_perfs_rules(input);
}

static bool lacks_its_cpus(const struct header *header, uint64_t number)
{
	return !header_has(header, FEATURE_NRCPUS) &&
	       (number == FEATURE_CPU_TOPOLOGY ||
		number == FEATURE_CPU_DOMAIN_INFO);
}

/* Older perfs leave a feature so when they have nothing to say. */
static bool is_empty(const struct header *header, uint64_t number)
{
	return number <= last_known_feature() &&
	       feature_type_of(number)->layout.count &&
	       !header->features[number].values;
}

static bool must_go(const struct repair *repair, const struct header *header,
		    uint64_t number)
{
	if (header->features[number].derived)
		return false;
	return repair->faulty_features[number] || is_empty(header, number) ||
	       lacks_its_cpus(header, number);
}

static void drop_features(struct repair *repair, struct header *header)
{
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++) {
		struct feature *feature = &header->features[number];

		if (must_go(repair, header, number))
			*feature = (struct feature){ 0 };
		repair->kept_features[number] = feature->present;
	}
	/* The writer adds this one. */
	repair->kept_features[FEATURE_COMPRESSED] =
		repair->input->header.encoding.compress;
}

/*
 * A recorder writes the formats last, so a killed one leaves none. perf then
 * refuses the file, though it could show all but the payloads.
 */
static int retype_tracepoints(struct repair *repair, struct header *header)
{
	struct arena arena = { 0 };
	struct table formats = { 0 };
	const int result = header_list_formats(header, &formats, &arena);

	for (size_t i = 0; !result && i < header->nr_events; i++) {
		struct event *event = header->events[i];

		if (event_attr(event, ATTR_TYPE) != EVENT_TRACEPOINT ||
		    table_find(&formats, event_attr(event, ATTR_CONFIG)))
			continue;
		event->attr[ATTR_TYPE].num = EVENT_RAW;
		repair->retyped_events++;
	}
	table_release(&formats);
	arena_release(&arena);
	return result ? fail_memory(repair->diag) : 0;
}

static int mend_header(void *context, struct header *header)
{
	struct repair *repair = context;

	drop_features(repair, header);
	/* These files have no need of formats, or are not perf's to read. */
	if (repair->writes_pipe || header_has(header, FEATURE_STAT) ||
	    header->recorder != RECORDER_PERF)
		return 0;
	return retype_tracepoints(repair, header);
}

static int drop_junk(struct repair *repair, const struct record *junk)
{
	/* Once the framing is lost, junk is no longer one record. */
	if (!repair->input->derailed && !repair->input->blocks_derailed)
		repair->dropped_records[record_position(junk->type)]++;
	repair->dropped_bytes += junk->tail.num;
	return 0;
}

/* After an attr is lost, the reader no longer reports its ids. */
static bool names_lost_event(const struct reader *input,
			     const struct record *record)
{
	if (!input->lost_attr)
		return false;
	if (record->type == RECORD_EVENT_UPDATE || record->type == RECORD_STAT)
		return !header_event_of(&input->header,
					record_num(record, "id"));
	return record->type == RECORD_ID_INDEX;
}

static int mend_record(void *context, struct record *record)
{
	struct repair *repair = context;
	const struct record_type *type = record_type_of(record->type);
	const bool is_faulty = repair->faulty_type &&
			       !strcmp(repair->faulty_type, type->name);

	repair->faulty_type = NULL;
	if (record->form == FORM_JUNK)
		return drop_junk(repair, record);
	if (record->size.num % 8 && !type->unpadded) {
		record->tail.set = false;
		repair->aligned_records++;
	} else if (is_faulty || names_lost_event(repair->input, record)) {
		repair->dropped_records[record_position(record->type)]++;
		repair->dropped_bytes += record->size.num;
		return 0;
	}
	repair->kept_records++;
	return 1;
}

static int finish(void *context, const struct destination *to)
{
	const struct repair *repair = context;
	char why[MESSAGE_BYTES];
	int result = is_well_formed(to->fd, why, repair->diag);

	if (result < 0)
		return FAILURE;
	if (!result) {
		diag_remark(repair->diag, "this cannot be repaired: %s", why);
		return MALFORMED;
	}
	result = perf_would_read(to, why, repair->diag);
	if (result < 0)
		return FAILURE;
	if (!result && !repair->force) {
		diag_remark(
			repair->diag,
			"this cannot be made a file that perf reads, and only --force writes it: %s",
			why);
		return MALFORMED;
	}
	if (!result)
		diag_remark(repair->diag, "warning: perf will refuse this: %s",
			    why);
	return repair_report(repair);
}

struct edit repair_edit(struct repair *repair, bool force, struct diag *diag)
{
	*repair = (struct repair){ .diag = diag, .force = force };
	return (struct edit){ .forgives = note_fault,
			      .encoding = note_encoding,
			      .start = start,
			      .header = mend_header,
			      .record = mend_record,
			      .finish = finish,
			      .context = repair,
			      .takes_faults = true };
}
