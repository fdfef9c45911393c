/* The sections of a file that is no pipe: found, checked and loaded. */
#include <inttypes.h>
#include <stdio.h>

#include "decode/internal.h"
#include "layout/limits.h"

struct loader {
	struct reader *reader;
	uint64_t loaded_bytes;
	/*
	 * Whether the data ends where the header says, with the table after it.
	 */
	bool data_whole;
};

static int load_bytes(struct loader *loader, uint64_t offset, uint64_t size,
		      struct decoder *decoder)
{
	struct reader *reader = loader->reader;
	uint8_t *bytes;

	loader->loaded_bytes += size;
	if (loader->loaded_bytes > LIMIT_HEADER_BYTES)
		return fail(reader->diag,
			    "%s: more than %" PRIu64
			    " MiB of header sections, which is the limit",
			    reader->name, LIMIT_HEADER_BYTES / MIB);
	bytes = arena_alloc(&reader->header.arena, size, 1);
	if (!bytes)
		return fail_memory(reader->diag);
	*decoder = reader_decoder(reader, bytes, size, offset);
	return input_read_at(&reader->input, bytes, size, offset, reader->diag);
}

static int load(struct loader *loader, const struct claim *claim,
		struct decoder *decoder)
{
	if (!in_file(loader->reader, claim->offset, claim->size)) {
		claim_past_end(loader->reader, claim);
		return MALFORMED;
	}
	if (add_claim(loader->reader, claim) ||
	    load_bytes(loader, claim->offset, claim->size, decoder))
		return FAILURE;
	decoder->place.subject = section_names[claim->section.kind];
	return 0;
}

static struct claim header_claim(enum section_kind kind,
				 const struct value *header, size_t row)
{
	return (struct claim){
		.section = { .kind = kind, .number = SECTION_ALL },
		.offset = header[row].num,
		.size = header[row + 1].num,
		.stated_at = 8 * row,
	};
}

static int read_ids(struct loader *loader, const struct claim *claim,
		    const char *prefix, struct value *ids)
{
	const struct scope scope = { .layout = &ids_layout,
				     .values = ids,
				     .shape = &loader->reader->header.shape };
	struct decoder decoder;
	const int result = load(loader, claim, &decoder);

	if (result)
		return result;
	decoder.prefix = prefix;
	if (decode_scope(&decoder, &scope))
		return FAILURE;
	decoder.place.offset = claim->stated_at;
	if (claim->size % 8)
		return decode_fault(&decoder, "size-unaligned", 8, "size",
				    "found %" PRIu64
				    ", expected a multiple of 8",
				    claim->size);
	return 0;
}

static int read_attr_entry(struct loader *loader, struct decoder *attrs,
			   size_t index)
{
	struct reader *reader = loader->reader;
	const size_t attr_size = reader->header.encoding.attr_size,
		     at = attrs->cursor.at;
	const uint64_t stated =
		load_uint(attrs->cursor.bytes + at + 4, 4, attrs->cursor.big);
	struct value entry[ENTRY_ROWS] = { 0 }, ids = { 0 };
	const struct shape shape = { .attr_room = attr_size };
	const struct scope scope = { .layout = &attr_entry_layout,
				     .values = entry,
				     .shape = &shape };
	struct claim claim = {
		.section = { .kind = SECTION_IDS, .number = index },
		.stated_at = attrs->place.offset + at + attr_size,
	};
	struct decoder decoder = *attrs;
	char prefix[32];

	attrs->cursor.at += attr_size + SECTION_BYTES;
	snprintf(prefix, sizeof(prefix), "events[%zu]", index);
	decoder.prefix = prefix;
	decoder.place.subject = "attr";
	if (stated > attr_size || (stated && stated < ATTR_MIN_BYTES))
		return decode_fault(
			&decoder, "size-mismatch", at + 4, "attr.size",
			"found %" PRIu64
			", expected %zu as the header's attr_size says",
			stated, attr_size);
	if (decode_scope(&decoder, &scope))
		return FAILURE;
	claim.offset = entry[ENTRY_IDS_OFFSET].num;
	claim.size = entry[ENTRY_IDS_SIZE].num;
	if (read_ids(loader, &claim, prefix, &ids) == FAILURE)
		return FAILURE;
	return read_event(reader, entry[ENTRY_ATTR].items, &ids,
			  attrs->place.offset + at, claim.offset);
}

static const char *entry_size_problem(uint64_t size, uint64_t least)
{
	if (!size)
		return "attr-size-zero";
	return size < least ? "attr-size-short" : "attr-size-huge";
}

static int read_attrs(struct loader *loader, const struct value *header)
{
	const struct claim claim =
		header_claim(SECTION_ATTRS, header, FILE_ATTRS_OFFSET);
	const uint64_t entry_size = header[FILE_ATTR_SIZE].num;
	const uint64_t least = ATTR_MIN_BYTES + SECTION_BYTES,
		       most = LIMIT_ATTR_BYTES + SECTION_BYTES;
	struct decoder decoder = decoder_about(loader->reader, "header");
	int result;

	if (entry_size < least || entry_size > most)
		return decode_fault(&decoder,
				    entry_size_problem(entry_size, least),
				    (size_t)8 * FILE_ATTR_SIZE, "attr_size",
				    "found %" PRIu64 ", expected %" PRIu64
				    " to %" PRIu64,
				    entry_size, least, most);
	loader->reader->header.encoding.attr_size =
		(uint32_t)(entry_size - SECTION_BYTES);
	decoder.place.subject = "attrs";
	if (in_file(loader->reader, claim.offset, claim.size) &&
	    claim.size % entry_size)
		return decode_fault(
			&decoder, "size-unaligned", claim.stated_at + 8, "size",
			"found %" PRIu64
			", expected one or more entries of %" PRIu64,
			claim.size, entry_size);
	result = load(loader, &claim, &decoder);
	for (size_t i = 0; !result && i < claim.size / entry_size; i++)
		result = read_attr_entry(loader, &decoder, i);
	return result;
}

int report_no_attrs(struct reader *reader)
{
	struct decoder decoder = decoder_about(reader, "attrs");

	decoder.place.file = reader->name;
	return decode_fault(&decoder, "empty", (size_t)8 * FILE_ATTRS_SIZE,
			    "size",
			    "found 0, expected one or more entries of %" PRIu32,
			    reader->header.encoding.attr_size + SECTION_BYTES);
}

static int read_event_types(struct loader *loader, const struct value *header)
{
	const struct claim claim = header_claim(SECTION_EVENT_TYPES, header,
						FILE_EVENT_TYPES_OFFSET);
	struct reader *reader = loader->reader;
	struct scope scope = { .layout = &event_types_layout,
			       .shape = &reader->header.shape };
	struct decoder decoder;
	int result;

	if (!claim.offset && !claim.size)
		return 0;
	result = load(loader, &claim, &decoder);
	if (result)
		return result;
	decoder.prefix = "event_types";
	scope.values = arena_alloc(decoder.arena, 1, sizeof(struct value));
	if (!scope.values)
		return fail_memory(reader->diag);
	result = decode_scope(&decoder, &scope);
	if (result)
		return result;
	reader->header.event_types =
		(struct feature){ .present = true,
				  .values = scope.values,
				  .tail = decode_rest(&decoder) };
	for (size_t i = 0; i < scope_count(&scope, "types"); i++) {
		const struct scope type = scope_item(&scope, "types", i);

		name_events_by_type(reader, scope_num(&type, "config"),
				    scope_text(&type, "name"));
	}
	return 0;
}

static uint64_t feature_table_size(const struct value *map)
{
	uint64_t count = 0;

	for (size_t i = 0; i < map->num; i++)
		count += (uint64_t)__builtin_popcountll(map->ints[i]);
	return count * SECTION_BYTES;
}

/* A recorder that dies leaves size 0, and records where the table would be. */
static int find_if_killed(struct reader *reader, uint64_t offset,
			  uint64_t table_size, bool *killed)
{
	const bool big = reader->header.encoding.endian;
	const uint64_t size = reader->input.size;
	uint8_t first[SECTION_BYTES];

	*killed = table_size || offset != size;
	if (!table_size || size - offset < SECTION_BYTES)
		return 0;
	if (input_read_at(&reader->input, first, sizeof(first), offset,
			  reader->diag))
		return FAILURE;
	*killed = load_uint(first, 8, big) > size ||
		  load_uint(first + 8, 8, big) > size;
	return 0;
}

static int locate_data(struct loader *loader, const struct value *header)
{
	struct claim claim =
		header_claim(SECTION_DATA, header, FILE_DATA_OFFSET);
	const uint64_t table_size = feature_table_size(&header[FILE_FEATURES]);
	struct reader *reader = loader->reader;
	const struct decoder decoder = decoder_about(reader, "data");
	bool killed = false;

	input_seek(&reader->input, claim.offset, UINT64_MAX);
	if (claim.offset > reader->input.size ||
	    !in_file(reader, claim.offset, claim.size))
		return claim_past_end(reader, &claim);
	if (!claim.size &&
	    find_if_killed(reader, claim.offset, table_size, &killed))
		return FAILURE;
	if (killed)
		return decode_fault(
			&decoder, "size-zero", claim.stated_at + 8, "size",
			"found 0 with %" PRIu64
			" bytes after it, expected their size: the recorder did not finish",
			reader->input.size - claim.offset);
	reader->input.limit = claim.offset + claim.size;
	loader->data_whole = in_file(reader, reader->input.limit, table_size);
	claim.size += loader->data_whole ? table_size : 0;
	if (add_claim(reader, &claim))
		return FAILURE;
	if (loader->data_whole)
		return 0;
	return fault(reader->diag, "feature-table-past-end",
		     &(struct place){ .file = reader->name,
				      .offset = reader->input.limit,
				      .subject = "feature table",
				      .field = "size" },
		     "found %" PRIu64 " bytes, expected %" PRIu64,
		     reader->input.size - reader->input.limit, table_size);
}

static int read_feature_section(struct loader *loader, struct decoder *table,
				uint64_t number)
{
	struct value section[SECTION_ROWS] = { 0 };
	const struct scope scope = { .layout = &section_layout,
				     .values = section,
				     .shape = &loader->reader->header.shape };
	struct claim claim = {
		.section = { .kind = SECTION_FEATURES, .number = number },
		.stated_at = table->place.offset + table->cursor.at,
	};
	const char *name = feature_type_of(number)->name;
	struct decoder decoder = *table;
	char prefix[48];
	int result;

	snprintf(prefix, sizeof(prefix), "feature_table.%s",
		 name ? name : "unknown");
	decoder.prefix = prefix;
	if (decode_scope(&decoder, &scope))
		return FAILURE;
	table->cursor = decoder.cursor;
	claim.offset = section[SECTION_OFFSET].num;
	claim.size = section[SECTION_SIZE].num;
	result = load(loader, &claim, &decoder);
	return result ? result : read_feature(loader->reader, &decoder, number);
}

static int read_features(struct loader *loader, const struct value *map)
{
	struct decoder table;

	recognise_recorder(&loader->reader->header, map);

	if (load_bytes(loader, loader->reader->input.limit,
		       feature_table_size(map), &table))
		return FAILURE;
	for (uint64_t number = 0; number < 64 * map->num; number++) {
		if ((map->ints[number / 64] & BIT(number % 64)) &&
		    read_feature_section(loader, &table, number) == FAILURE)
			return FAILURE;
	}
	return 0;
}

static void note_announced(struct reader *reader, const struct value *map)
{
	for (uint64_t number = 0; number < 64 * map->num; number++)
		reader->announced[number] = map->ints[number / 64] &
					    BIT(number % 64);
}

int read_file_sections(struct reader *reader, const struct value *file_header)
{
	struct loader loader = { .reader = reader };
	const int result = read_attrs(&loader, file_header);

	if (result)
		return result;
	note_announced(reader, &file_header[FILE_FEATURES]);
	if (read_event_types(&loader, file_header) == FAILURE ||
	    locate_data(&loader, file_header) == FAILURE ||
	    (loader.data_whole &&
	     read_features(&loader, &file_header[FILE_FEATURES])))
		return FAILURE;
	check_overlaps(reader);
	return 0;
}
