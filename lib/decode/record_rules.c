/* perf's rules for records that are otherwise well-formed. */
#include <inttypes.h>

#include "decode/rules.h"

#define ID_INDEX_ENTRIES_AT (RECORD_HEADER_BYTES + 8)
#define ID_INDEX_ENTRY_BYTES 32
#define UPDATE_ID_AT (RECORD_HEADER_BYTES + 8)
#define UPDATE_CPUS_AT (UPDATE_ID_AT + 8)
#define MAP_LONG_SIZE_AT 4
#define MAP_END_CPU_AT 6

static void report_unknown_id(const struct reader *reader,
			      const struct decoder *decoder, size_t at,
			      const char *field, uint64_t id)
{
	/* An earlier fault may be why the event is missing. */
	if (reader->lost_attr ||
	    (!reader->header.nr_events && reader->diag->faults))
		return;
	decode_fault(decoder, "id-unknown", at, field,
		     "found %" PRIu64 ", expected the id of an event", id);
}

static void check_id_index(const struct reader *reader,
			   const struct decoder *decoder,
			   const struct scope *body)
{
	for (size_t i = 0; i < scope_count(body, "entries"); i++) {
		const struct scope entry = scope_item(body, "entries", i);
		const uint64_t id = scope_num(&entry, "id");
		char path[FIELD_PATH_BYTES];

		if (header_event_of(&reader->header, id))
			continue;
		scope_path(&entry, "id", path);
		report_unknown_id(reader, decoder,
				  ID_INDEX_ENTRIES_AT +
					  i * ID_INDEX_ENTRY_BYTES,
				  path, id);
		return;
	}
}

/* perf takes id 0, and any id if there is one event, for the first event's. */
static void check_event_id(struct reader *reader, const struct decoder *decoder,
			   const struct scope *body, size_t at)
{
	const struct header *header = &reader->header;
	const uint64_t id = scope_num(body, "id");

	if (header->nr_events && (!id || header_event_of(header, id)))
		return;
	if (header->nr_events != 1)
		report_unknown_id(reader, decoder, at, "id", id);
	else if (header->events[0]->ids.num && !reader->lost_attr)
		warn_once(reader, decoder, "id-unlisted", at, "id",
			  "found %" PRIu64 ", expected an id of the one event",
			  id);
}

/* In a list, a number of all ones stands for any CPU. */
static uint64_t highest_cpu(const struct scope *map)
{
	const struct value *list = scope_find(map, "cpus"),
			   *mask = scope_find(map, "mask");
	const uint64_t kind = scope_num(map, "kind");
	uint64_t highest = scope_num(map, "end_cpu");

	for (size_t i = 0; kind == CPU_MAP_LIST && i < list->num; i++) {
		if (list->ints[i] != UINT16_MAX)
			highest = max_u64(highest, list->ints[i]);
	}
	for (size_t i = 0; kind == CPU_MAP_MASK && i < mask->num; i++) {
		if (mask->ints[i])
			highest = 8 * i * scope_num(map, "long_size") + 63 -
				  (uint64_t)__builtin_clzll(mask->ints[i]);
	}
	return highest;
}

static void check_cpu_map(const struct decoder *decoder,
			  const struct scope *map, size_t at)
{
	const uint64_t kind = scope_num(map, "kind"),
		       long_size = scope_num(map, "long_size"),
		       start = scope_num(map, "start_cpu"),
		       end = scope_num(map, "end_cpu");

	if (kind > CPU_MAP_RANGE)
		decode_fault(decoder, "kind-unknown", at, "kind",
			     "found %" PRIu64
			     ", expected a list, a mask or a range",
			     kind);
	else if (kind == CPU_MAP_MASK && long_size != 4 && long_size != 8)
		decode_fault(decoder, "long-size-invalid",
			     at + MAP_LONG_SIZE_AT, "long_size",
			     "found %" PRIu64 ", expected 4 or 8", long_size);
	else if (end < start)
		decode_fault(decoder, "range-backward", at + MAP_END_CPU_AT,
			     "end_cpu",
			     "found %" PRIu64
			     ", expected at least start_cpu, %" PRIu64,
			     end, start);
	else if (highest_cpu(map) >= CPU_NUMBERS)
		decode_fault(decoder, "cpu-invalid", at, NULL,
			     "found CPU %" PRIu64 ", expected one below %d",
			     highest_cpu(map), CPU_NUMBERS);
}

static void check_update(struct reader *reader, const struct decoder *decoder,
			 const struct scope *body)
{
	struct scope map;

	check_event_id(reader, decoder, body, UPDATE_ID_AT);
	if (scope_num(body, "kind") != UPDATE_CPUS)
		return;
	map = scope_item(body, "cpus", 0);
	check_cpu_map(decoder, &map, UPDATE_CPUS_AT);
}

/* perf holds the number in an int. */
static void check_feature_number(const struct decoder *decoder,
				 const struct scope *body)
{
	const uint64_t number = scope_num(body, "feature");

	if ((uint32_t)number && (uint32_t)number < INT32_MAX)
		return;
	decode_fault(decoder, "number-invalid", RECORD_HEADER_BYTES, "feature",
		     "found %" PRIu64 ", expected 1 to %" PRId32, number,
		     INT32_MAX - 1);
}

/*
 * Older perfs wrote their own records with any size. The same in an ATTR, or in
 * a record of the kernel's, is a fault of its own.
 */
static void check_padding(struct reader *reader, const struct record *record)
{
	struct place place;

	if (record->size.num % 8 == 0 || record->type <= RECORD_ATTR ||
	    record->type == RECORD_TRACING_DATA ||
	    record_type_of(record->type)->unpadded ||
	    !reader_first_sight(reader, SEEN_UNPADDED))
		return;
	place = reader_place(reader, record, "size", RECORD_SIZE_AT);
	diag_report(reader->diag, SEVERITY_WARNING, "record-unpadded", &place,
		    "found %" PRIu64
		    ", expected a multiple of 8; perf 7.2 stops here",
		    record->size.num);
}

static void check_prot(struct reader *reader, const struct decoder *decoder,
		       const struct scope *body)
{
	if (!body->values[MMAP2_PROT_ROW].omitted)
		return;
	warn_once(
		reader, decoder, "without-prot",
		RECORD_HEADER_BYTES + MMAP2_PROT_AT, "prot",
		"found the file's name, expected prot and flags; perf loses the name's first 8 bytes");
}

void apply_record_rules(struct reader *reader, const struct record *record)
{
	const struct scope body = record_scope(record);
	const struct decoder decoder = record_decoder(reader, record);

	check_padding(reader, record);
	switch (record->type) {
	case RECORD_MMAP2:
		check_prot(reader, &decoder, &body);
		break;
	case RECORD_ID_INDEX:
		check_id_index(reader, &decoder, &body);
		break;
	case RECORD_STAT:
		check_event_id(reader, &decoder, &body, RECORD_HEADER_BYTES);
		break;
	case RECORD_EVENT_UPDATE:
		check_update(reader, &decoder, &body);
		break;
	case RECORD_CPU_MAP:
		check_cpu_map(&decoder, &body, RECORD_HEADER_BYTES);
		break;
	case RECORD_FEATURE:
		check_feature_number(&decoder, &body);
		break;
	default:
		break;
	}
}
