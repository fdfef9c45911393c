/* A file's sections, and the header and tables that point to them. */
#include <unistd.h>

#include "base/cursor.h"
#include "encode/internal.h"
#include "layout/limits.h"

static bool writes_feature(const struct writer *writer, uint64_t number)
{
	return header_has(writer->header, number) &&
	       writer->encoder.encoding.header_size == FILE_HEADER_BYTES;
}

/* Writes what the encoder holds. */
static int place(struct writer *writer, const struct section *section,
		 struct extent *extent)
{
	const struct sink *bytes = &writer->encoder.bytes;

	writer->header_bytes += bytes->len;
	if (writer->header_bytes + writer->attrs.size > LIMIT_HEADER_BYTES)
		return fail(
			writer->encoder.diag,
			"more than %d MiB of header sections, which is the limit",
			(int)(LIMIT_HEADER_BYTES / MIB));
	*extent = (struct extent){ sink_offset(&writer->file), bytes->len };
	if (section->offset.set && !bytes->len)
		extent->offset = section->offset.num;
	sink_bytes(&writer->file, bytes->data, bytes->len);
	return 0;
}

static int write_values(struct writer *writer, const struct section *section,
			const struct layout *layout,
			const struct feature *contents, struct extent *extent)
{
	if (encode_feature(&writer->encoder, layout, contents,
			   &writer->header->shape))
		return FAILURE;
	return place(writer, section, extent);
}

int write_file_section(struct writer *writer, const struct section *section)
{
	struct header *header = writer->header;
	const uint64_t number = section->number;

	switch (section->kind) {
	case SECTION_IDS:
		return write_values(
			writer, section, &ids_layout,
			&(struct feature){
				.values = &header->events[number]->ids },
			&writer->ids[number]);
	case SECTION_EVENT_TYPES:
		if (!header->event_types.present)
			return 0;
		return write_values(writer, section, &event_types_layout,
				    &header->event_types, &writer->event_types);
	case SECTION_FEATURES:
		if (!writes_feature(writer, number))
			return 0;
		if (writer_encode_feature(writer, number))
			return FAILURE;
		return place(writer, section, &writer->features[number]);
	case SECTION_ATTRS:
		writer->attrs.offset = section->offset.set ?
					       section->offset.num :
					       sink_offset(&writer->file);
		sink_fill(&writer->file, 0, writer->attrs.size);
		return 0;
	case SECTION_DATA:
		for (uint64_t feature = 0; feature < FEATURE_NUMBERS; feature++)
			sink_fill(&writer->file, 0,
				  writes_feature(writer, feature) ?
					  SECTION_BYTES :
					  0);
		return 0;
	case SECTION_NAMES:
		return 0;
	default:
		if (section->gap.bytes)
			sink_bytes(&writer->file, section->gap.bytes,
				   section->gap.num);
		else
			sink_fill(&writer->file, 0, section->gap.num);
		return 0;
	}
}

static int encode_values(struct writer *writer, const struct layout *layout,
			 struct value *values)
{
	const struct scope scope = { layout, values, &writer->header->shape };

	return encode_scope(&writer->encoder, &scope);
}

/* Puts what the encoder holds over the zeros that were left for it. */
static int fill_in(struct writer *writer, uint64_t offset)
{
	struct sink *bytes = &writer->encoder.bytes;

	if (sink_flush(bytes, writer->encoder.diag))
		return FAILURE;
	if (bytes->len && pwrite(writer->to.fd, bytes->data, bytes->len,
				 (off_t)offset) != (ssize_t)bytes->len)
		return fail_errno(writer->encoder.diag, writer->to.name);
	bytes->len = 0;
	return 0;
}

static int fill_in_attrs(struct writer *writer)
{
	const struct encoding *encoding = &writer->encoder.encoding;
	const struct shape shape = { .attr_room = encoding->attr_size };

	for (size_t i = 0; i < writer->nr_events; i++) {
		struct value attr[ATTR_ROWS];
		struct value entry[ENTRY_ROWS] = {
			[ENTRY_ATTR] = { .items = attr },
			[ENTRY_IDS_OFFSET] = { writer->ids[i].offset },
			[ENTRY_IDS_SIZE] = { writer->ids[i].size },
		};
		const struct scope scope = { .layout = &attr_entry_layout,
					     .values = entry,
					     .shape = &shape };

		header_stored_attr(writer->header, writer->header->events[i],
				   encoding, attr);
		if (attr[ATTR_SIZE].num > encoding->attr_size)
			return fail(
				writer->encoder.diag,
				"the events of a file all have one attr size; set attr_size, not an event's size");
		if (encode_scope(&writer->encoder, &scope))
			return FAILURE;
	}
	return fill_in(writer, writer->attrs.offset);
}

static int fill_in_feature_table(struct writer *writer,
				 uint64_t map[FEATURE_NUMBERS / 64])
{
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++) {
		const struct extent *extent = &writer->features[number];
		struct value section[SECTION_ROWS] = { { extent->offset },
						       { extent->size } };

		if (!writes_feature(writer, number))
			continue;
		map[number / 64] |= BIT(number % 64);
		if (encode_values(writer, &section_layout, section))
			return FAILURE;
	}
	return fill_in(writer, writer->data.offset + writer->data.size);
}

int write_file_header(struct writer *writer)
{
	const struct encoding *encoding = &writer->encoder.encoding;
	const uint64_t old_magic = encoding->endian ?
					   __builtin_bswap64(MAGIC_PERFFILE) :
					   MAGIC_PERFFILE;
	uint64_t map[FEATURE_NUMBERS / 64] = { 0 };
	struct value values[FILE_ROWS] = {
		[FILE_MAGIC] = { encoding->magic == MAGIC_OLD ?
					 old_magic :
					 MAGIC_PERFILE2 },
		[FILE_SIZE] = { encoding->pipe ? PIPE_HEADER_BYTES :
						 encoding->header_size },
		[FILE_ATTR_SIZE] = { encoding->attr_size + SECTION_BYTES },
		[FILE_ATTRS_OFFSET] = { writer->attrs.offset },
		[FILE_ATTRS_SIZE] = { writer->attrs.size },
		[FILE_DATA_OFFSET] = { writer->data.offset },
		[FILE_DATA_SIZE] = { writer->data.size },
		[FILE_EVENT_TYPES_OFFSET] = { writer->event_types.offset },
		[FILE_EVENT_TYPES_SIZE] = { writer->event_types.size },
		[FILE_FEATURES] = { ARRAY_SIZE(map), .ints = map },
	};

	writer->encoder.bytes.len = 0;
	if (!encoding->pipe &&
	    (fill_in_attrs(writer) || fill_in_feature_table(writer, map)))
		return FAILURE;
	if (encode_values(writer, &file_header_layout, values))
		return FAILURE;
	if (!encoding->pipe)
		return fill_in(writer, 0);
	sink_bytes(&writer->file, writer->encoder.bytes.data,
		   writer->encoder.bytes.len);
	return sink_flush(&writer->encoder.bytes, writer->encoder.diag);
}
