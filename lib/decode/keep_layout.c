/* Turning where a file's sections were into the order in which to write them. */
#include "decode/reader.h"
#include "layout/limits.h"

static int add_gap(struct reader *reader, uint64_t offset, uint64_t size)
{
	struct section gap = { .kind = SECTION_GAP,
			       .gap = { .num = size, .set = true } };
	uint8_t *bytes;

	if (size > LIMIT_HEADER_BYTES)
		return fail(
			reader->diag,
			"%s: more than %d MiB between sections, which is the limit",
			reader->name, (int)(LIMIT_HEADER_BYTES / MIB));
	bytes = arena_alloc(&reader->header.arena, size, 1);
	if (!bytes)
		return fail_memory(reader->diag);
	if (input_read_at(&reader->input, bytes, size, offset, reader->diag))
		return FAILURE;
	gap.gap.bytes = all_zero(bytes, size) ? NULL : bytes;
	return header_add_section(&reader->header, gap, reader->diag);
}

static int list_claims(struct reader *reader)
{
	uint64_t at = reader->header.encoding.header_size;

	for (size_t i = 0; i < reader->nr_claims; i++) {
		const struct claim *claim = &reader->claims[i];
		struct section section = claim->section;

		if (claim->offset < at || claim->offset > reader->input.size) {
			section.offset = (struct value){ .num = claim->offset,
							 .set = true };
		} else {
			if (claim->offset > at &&
			    add_gap(reader, at, claim->offset - at))
				return FAILURE;
			at = claim->offset + claim->size;
		}
		if (header_add_section(&reader->header, section, reader->diag))
			return FAILURE;
	}
	if (at >= reader->input.size)
		return 0;
	return add_gap(reader, at, reader->input.size - at);
}

/* Replaces the longest ascending run of one kind with "all the others". */
static void collapse(struct header *header, enum section_kind kind)
{
	struct section *sections = header->sections;
	size_t best = 0, best_len = 0;

	for (size_t i = 0, len = 0; i < header->nr_sections; i++) {
		if (sections[i].kind != kind || sections[i].offset.set)
			len = 0;
		else if (len && sections[i].number > sections[i - 1].number)
			len++;
		else
			len = 1;
		if (len > best_len) {
			best_len = len;
			best = i + 1 - len;
		}
	}
	if (!best_len)
		return;
	sections[best].number = SECTION_ALL;
	header->nr_sections -= best_len - 1;
	memmove(sections + best + 1, sections + best + best_len,
		(header->nr_sections - best - 1) * sizeof(*sections));
}

int reader_keep_layout(struct reader *reader)
{
	struct header *header = &reader->header;
	const struct section data = { .kind = SECTION_DATA,
				      .number = SECTION_ALL };

	if (header->encoding.pipe) {
		for (size_t i = 0; i < reader->nr_claims; i++) {
			if (header_add_section(header,
					       reader->claims[i].section,
					       reader->diag))
				return FAILURE;
		}
		if (header_add_section(header, data, reader->diag))
			return FAILURE;
	} else if (list_claims(reader)) {
		return FAILURE;
	}
	collapse(header, header->encoding.pipe ? SECTION_ATTRS : SECTION_IDS);
	collapse(header, SECTION_FEATURES);
	return 0;
}
