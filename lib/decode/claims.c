/* The parts of a file that its header accounts for must fit, and not overlap. */
#include <inttypes.h>
#include <stdlib.h>

#include "decode/internal.h"

const char *const section_names[SECTION_KINDS] = {
	[SECTION_IDS] = "ids",
	[SECTION_ATTRS] = "attrs",
	[SECTION_EVENT_TYPES] = "event-types",
	[SECTION_DATA] = "data",
	[SECTION_FEATURES] = "feature",
	[SECTION_GAP] = "header",
};

struct decoder decoder_about(struct reader *reader, const char *subject)
{
	struct decoder decoder = reader_decoder(reader, NULL, 0, 0);

	decoder.place.subject = subject;
	return decoder;
}

bool in_file(const struct reader *reader, uint64_t offset, uint64_t size)
{
	return !size || (offset <= reader->input.size &&
			 size <= reader->input.size - offset);
}

int claim_past_end(struct reader *reader, const struct claim *claim)
{
	struct decoder decoder =
		decoder_about(reader, section_names[claim->section.kind]);
	const bool starts_inside = claim->offset <= reader->input.size;

	decoder.place.offset = claim->stated_at;
	return decode_fault(&decoder,
			    starts_inside ? "size-past-end" : "offset-past-end",
			    starts_inside ? 8 : 0,
			    starts_inside ? "size" : "offset",
			    "found %" PRIu64 " bytes at %" PRIu64
			    ", expected them within the file's %" PRIu64,
			    claim->size, claim->offset, reader->input.size);
}

int add_claim(struct reader *reader, const struct claim *claim)
{
	reader->claims = arena_grow(&reader->header.arena, reader->claims,
				    reader->nr_claims, sizeof(*claim));
	if (!reader->claims)
		return fail_memory(reader->diag);
	reader->claims[reader->nr_claims++] = *claim;
	return 0;
}

static int compare_claims(const void *left, const void *right)
{
	const struct claim *a = left, *b = right;

	if (a->offset != b->offset)
		return a->offset < b->offset ? -1 : 1;
	/* An empty section lies before the one that starts in the same place. */
	if (!a->size != !b->size)
		return a->size ? 1 : -1;
	if (a->section.kind != b->section.kind)
		return a->section.kind < b->section.kind ? -1 : 1;
	return (a->section.number > b->section.number) -
	       (a->section.number < b->section.number);
}

void check_overlaps(struct reader *reader)
{
	const struct claim header = {
		.section.kind = SECTION_GAP,
		.size = reader->header.encoding.header_size
	};
	const struct claim *reach = &header;

	qsort(reader->claims, reader->nr_claims, sizeof(header),
	      compare_claims);
	for (size_t i = 0; i < reader->nr_claims; i++) {
		const struct claim *claim = &reader->claims[i];
		const struct decoder decoder = decoder_about(
			reader, section_names[claim->section.kind]);

		if (claim->size && claim->offset < reach->offset + reach->size)
			decode_fault(
				&decoder, "overlap", claim->stated_at, "offset",
				"found %" PRIu64
				", expected it outside the %s section (%" PRIu64
				" to %" PRIu64 ")",
				claim->offset,
				section_names[reach->section.kind],
				reach->offset, reach->offset + reach->size);
		if (claim->size &&
		    claim->offset + claim->size > reach->offset + reach->size)
			reach = claim;
	}
}
