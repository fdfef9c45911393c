/* perf's rules for the file header and the events. */
#include <inttypes.h>

#include "base/text.h"
#include "decode/rules.h"
#include "decode/tracing_data.h"

#define BUFFER_ALIGN 4096

void warn_once(struct reader *reader, const struct decoder *decoder,
	       const char *problem, uint64_t at, const char *field,
	       const char *format, ...)
{
	const uint64_t key = mix64(hash_text(decoder->place.subject)) ^
			     hash_text(problem);
	va_list args;

	if (!reader_first_sight(reader, key | SEEN_WARNING))
		return;
	va_start(args, format);
	decode_report(decoder, SEVERITY_WARNING, problem, at, field, format,
		      args);
	va_end(args);
}

struct decoder about_feature(struct reader *reader, uint64_t number)
{
	struct decoder decoder =
		decoder_about(reader, feature_type_of(number)->name);

	decoder.place.file = reader->name;
	decoder.place.category = "feature";
	decoder.place.offset = reader->feature_at[number];
	return decoder;
}

static struct decoder about_attr(struct reader *reader,
				 const struct event *event)
{
	struct decoder decoder = decoder_about(reader, "attr");

	decoder.place.file = reader->name;
	decoder.place.offset = event->attr_at;
	return decoder;
}

static void check_event(struct reader *reader, const struct event *event)
{
	const struct decoder decoder = about_attr(reader, event);
	const uint64_t size = event_attr(event, ATTR_SIZE);
	const uint32_t room = reader->header.encoding.attr_size;

	if ((event->shape.sample_type & HAS_READ) &&
	    !(event->shape.read_format & READS_ID))
		decode_fault(&decoder, "read-id-missing",
			     attr_row_offset(ATTR_READ_FORMAT), "read_format",
			     "found 0x%" PRIx64
			     ", expected id in it, since samples read counters",
			     event->shape.read_format);
	if (reader->header.encoding.pipe && size % 8)
		decode_fault(&decoder, "size-unaligned",
			     attr_row_offset(ATTR_SIZE), "size",
			     "found %" PRIu64 ", expected a multiple of 8",
			     size);
	if (reader->header.encoding.pipe)
		return;
	if (max_u64(size, ATTR_MIN_BYTES) < room)
		warn_once(
			reader, &decoder, "smaller-than-entry",
			attr_row_offset(ATTR_SIZE), "size",
			"found %" PRIu64 ", expected %" PRIu32
			" as the header's attr_size says; perf looks for the ids in the wrong place",
			size, room);
	if (size > ATTR_KNOWN_BYTES)
		warn_once(reader, &decoder, "size-unknown",
			  attr_row_offset(ATTR_SIZE), "size",
			  "found %" PRIu64
			  ", expected at most the %d that perf 7.2 reads",
			  size, ATTR_KNOWN_BYTES);
}

/* perf tells the byte order of such a file by the attr's size. */
static void check_old_magic(struct reader *reader)
{
	static const uint32_t sizes[] = { 64, 72, 80, 96, 104 };
	const struct encoding *encoding = &reader->header.encoding;
	const struct decoder decoder = decoder_about(reader, "header");

	if (encoding->magic != MAGIC_OLD)
		return;
	for (size_t i = 0; i < ARRAY_SIZE(sizes); i++) {
		if (encoding->attr_size == sizes[i])
			return;
	}
	decode_fault(
		&decoder, "magic-too-old", 0, "magic",
		"found PERFFILE, expected PERFILE2 with an attr of %" PRIu32
		" bytes",
		encoding->attr_size);
}

/* A section with contents has been checked as it was loaded. */
static void check_empty_section(struct reader *reader,
				const struct claim *claim)
{
	const enum section_kind kind = claim->section.kind;
	const struct decoder decoder =
		decoder_about(reader, section_names[kind]);
	const uint32_t header_size = reader->header.encoding.header_size;

	if ((kind == SECTION_IDS || kind == SECTION_FEATURES) &&
	    claim->offset > reader->input.size)
		claim_past_end(reader, claim);
	if ((kind == SECTION_ATTRS || kind == SECTION_DATA) &&
	    claim->offset < header_size)
		decode_fault(
			&decoder, "overlap", claim->stated_at, "offset",
			"found %" PRIu64
			", expected it outside the header section (0 to %" PRIu32
			")",
			claim->offset, header_size);
}

static void report_no_format(struct reader *reader, const struct event *event)
{
	const struct header *header = &reader->header;
	const struct decoder decoder = about_attr(reader, event);
	const uint64_t config = event_attr(event, ATTR_CONFIG);
	const size_t at = attr_row_offset(ATTR_CONFIG);

	/* perf stat record writes no formats, and perf opens such a pipe. */
	if (header->encoding.pipe || header_has(header, FEATURE_STAT))
		warn_once(reader, &decoder, "without-format", at, "config",
			  "found tracepoint %" PRIu64
			  ", expected tracing data with its format",
			  config);
	else if (!header_has(header, FEATURE_TRACING_DATA))
		decode_fault(&decoder, "tracing-data-missing", at, "config",
			     "found tracepoint %" PRIu64
			     ", expected the tracing_data feature with it",
			     config);
	else
		decode_fault(&decoder, "format-missing", at, "config",
			     "found tracepoint %" PRIu64
			     ", expected one whose format the tracing data has",
			     config);
}

static int check_tracepoints(struct reader *reader)
{
	const struct header *header = &reader->header;
	struct arena arena = { 0 };
	struct table ids = { 0 };
	const int result = header_list_formats(header, &ids, &arena);

	for (size_t i = 0; i < header->nr_events && !result; i++) {
		const struct event *event = header->events[i];

		if (event_attr(event, ATTR_TYPE) == EVENT_TRACEPOINT &&
		    !table_find(&ids, event_attr(event, ATTR_CONFIG)))
			report_no_format(reader, event);
	}
	table_release(&ids);
	arena_release(&arena);
	return result ? fail_memory(reader->diag) : 0;
}

/* Unless the input @is_whole, a fault may be why tracing data is missing. */
static int check_events(struct reader *reader, bool is_whole)
{
	for (size_t i = 0; i < reader->header.nr_events; i++)
		check_event(reader, reader->header.events[i]);
	if (!is_whole)
		return 0;
	return check_tracepoints(reader);
}

int reader_apply_perfs_rules(struct reader *reader)
{
	const bool is_whole = !reader->diag->faults;

	reader->has_perfs_rules = true;
	if (!under_perfs_rules(reader))
		return 0;
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++) {
		if (header_has(&reader->header, number) &&
		    apply_feature_rules(reader, number))
			return FAILURE;
	}
	/* A pipe's events and tracing data may be yet to come. */
	if (reader->header.encoding.pipe)
		return 0;
	check_old_magic(reader);
	for (size_t i = 0; i < reader->nr_claims; i++) {
		if (!reader->claims[i].size)
			check_empty_section(reader, &reader->claims[i]);
	}
	return check_events(reader, is_whole);
}

/* perf stat record 7.2 writes this feature, with zeros, and no block. */
static void check_buffer_size(struct reader *reader)
{
	const struct header *header = &reader->header;
	const struct scope feature = header_feature(header, FEATURE_COMPRESSED);
	const struct decoder decoder =
		about_feature(reader, FEATURE_COMPRESSED);
	const uint64_t size = scope_num(&feature, "mmap_len");

	if (!header_has(header, FEATURE_COMPRESSED) ||
	    (size && size % BUFFER_ALIGN == 0))
		return;
	if (!header->encoding.compress)
		warn_once(
			reader, &decoder, "unused", 0, "mmap_len",
			"found %" PRIu64
			" and no compressed data, expected no such feature; perf 7.2 refuses it",
			size);
	else if (!reader->diag->faults)
		decode_fault(&decoder, "mmap-len-invalid", 0, "mmap_len",
			     "found %" PRIu64
			     ", expected one or more pages of %d bytes",
			     size, BUFFER_ALIGN);
}

static void check_parts(struct reader *reader)
{
	const struct scope feature =
		header_feature(&reader->header, FEATURE_DIR_FORMAT);
	const struct decoder decoder =
		about_feature(reader, FEATURE_DIR_FORMAT);

	if (reader->nr_parts == 1 && scope_num(&feature, "version"))
		decode_fault(
			&decoder, "parts-missing", 0, NULL,
			"found no file beside it, expected data.0 or the like");
}

int apply_final_rules(struct reader *reader)
{
	if (!under_perfs_rules(reader) || !reader_first_sight(reader, SEEN_END))
		return 0;
	check_buffer_size(reader);
	check_parts(reader);
	if (!reader->header.encoding.pipe)
		return 0;
	return check_events(reader, !reader->diag->faults);
}
