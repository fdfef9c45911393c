/* Comparing what comes out of a file with what its scenario put in. */
#include <inttypes.h>
#include <stdio.h>

#include "cases/trial.h"
#include "layout/equal.h"

/* From the consumer: stop, for they differ. */
#define DIFFERENT 1

struct matcher {
	struct reader reader;
	struct sink *why;
	uint64_t index;
};

PRINTF_LIKE(2, 3)
static int differ(struct matcher *matcher, const char *format, ...)
{
	char text[256];
	va_list args;

	va_start(args, format);
	vsnprintf(text, sizeof(text), format, args);
	va_end(args);
	sink_printf(matcher->why, "%s is not what the scenario says\n", text);
	return DIFFERENT;
}

static int match_events(struct matcher *matcher, const struct header *wanted)
{
	const struct header *found = &matcher->reader.header;
	char path[FIELD_PATH_BYTES];

	if (found->nr_events < wanted->nr_events)
		return differ(matcher, "the number of events");
	for (size_t i = 0; i < wanted->nr_events; i++) {
		struct event a = *wanted->events[i], b = *found->events[i];
		const struct scope left = event_scope(&a),
				   right = event_scope(&b);

		if (!a.attr[ATTR_SIZE].set)
			a.attr[ATTR_SIZE].num = wanted->encoding.attr_size;
		if (!scopes_equal(&left, &right, path))
			return differ(matcher, "events[%zu].%s", i, path);
		if (!values_equal(ids_layout.fields, &a.ids, &b.ids))
			return differ(matcher, "events[%zu].ids", i);
	}
	return 0;
}

static int match_header(void *context, struct header *wanted)
{
	struct matcher *matcher = context;
	const struct header *found = &matcher->reader.header;
	char path[FIELD_PATH_BYTES];

	if (found->encoding.endian != wanted->encoding.endian ||
	    (wanted->nr_events && found->encoding.abi != wanted->encoding.abi))
		return differ(matcher, "the byte order or the ABI");
	for (uint64_t number = FEATURE_HOSTNAME; number < FEATURE_NUMBERS;
	     number++) {
		const struct scope left = header_feature(wanted, number),
				   right = header_feature(found, number);
		/* A word size shows only in a big-endian file's header. */
		const bool unknowable = number == FEATURE_MEM_TOPOLOGY &&
					found->encoding.bits !=
						wanted->encoding.bits &&
					found->encoding.endian;

		if (left.layout->count && right.layout->count && !unknowable &&
		    !scopes_equal(&left, &right, path))
			return differ(matcher, "features.%s.%s",
				      feature_type_of(number)->name, path);
	}
	return match_events(matcher, wanted);
}

static bool is_compared(const struct record *record)
{
	return record->form == FORM_RECORD &&
	       !record_type_of(record->type)->carrier;
}

static int next_compared(struct matcher *matcher, struct record *record)
{
	int result;

	while ((result = reader_next_decoded(&matcher->reader, record)) > 0 &&
	       !is_compared(record))
		;
	return result;
}

static int match_trailer(struct matcher *matcher, const struct record *wanted,
			 const struct record *found)
{
	const uint32_t abi = matcher->reader.header.encoding.abi;

	for (size_t row = 0; row < TRAILER_ROWS; row++) {
		const struct field *field = &trailer_layout.fields[row];
		const bool stored = record_stores_trailer_row(wanted, abi, row);

		if (found->trailer[row].num !=
		    (stored ? wanted->trailer[row].num : 0))
			return differ(matcher,
				      "record %" PRIu64 "'s sample_id.%s",
				      matcher->index, field->name);
	}
	return 0;
}

static int match_record(void *context, const struct record *wanted)
{
	struct matcher *matcher = context;
	struct scope left = record_scope(wanted), right;
	char path[FIELD_PATH_BYTES];
	struct record found;
	int result;

	if (!is_compared(wanted))
		return 0;
	matcher->index++;
	result = next_compared(matcher, &found);
	if (result < 0)
		return result;
	if (!result || found.type != wanted->type || found.misc != wanted->misc)
		return differ(matcher, "record %" PRIu64 "'s type or misc",
			      matcher->index);
	if (found.event && found.event->index != wanted->event->index)
		return differ(matcher, "record %" PRIu64 "'s event",
			      matcher->index);
	right = record_scope(&found);
	if (!scopes_equal(&left, &right, path))
		return differ(matcher, "record %" PRIu64 "'s %s",
			      matcher->index, path);
	return found.trailer ? match_trailer(matcher, wanted, &found) : 0;
}

int fields_match(const struct subject *subject, const struct encoding *encoding,
		 int fd, struct sink *why, struct diag *diag)
{
	const struct read_options options = { .all_timed = subject_hides_abi(
						      subject, encoding),
					      .keep_payloads = true };
	struct matcher matcher = { .why = why };
	const struct record_consumer consumer = { .begin = match_header,
						  .take = match_record,
						  .context = &matcher };
	struct diag quiet = diag_quiet(diag);
	struct record extra;
	int result = reader_open_fd(&matcher.reader, fd, subject->test->name,
				    &options, &quiet);

	if (!result)
		result = scenario_play(&subject->source.scenario, encoding,
				       &consumer, &quiet);
	if (!result && (result = next_compared(&matcher, &extra)) > 0)
		result = differ(&matcher, "the number of records");
	reader_close(&matcher.reader);
	if (quiet.faults)
		sink_printf(why, "%s\n", quiet.first_fault);
	if (result == FAILURE)
		return diag_adopt(diag, &quiet, result);
	return !result && !quiet.faults;
}
