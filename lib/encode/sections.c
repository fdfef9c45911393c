/* Writing the parts of a file or pipe in their order. */
#include "encode/internal.h"

static int derive_auxtrace_index(struct writer *writer, struct feature *feature)
{
	struct scope scope = {
		&header_feature_type(writer->header, FEATURE_AUXTRACE)->layout,
		.shape = &writer->header->shape
	};

	scope.values = arena_alloc(&writer->arena, scope.layout->count,
				   sizeof(struct value));
	if (!scope.values ||
	    !scope_make_items(&scope, "index", writer->nr_auxtraces,
			      &writer->arena))
		return fail_memory(writer->encoder.diag);
	for (size_t i = 0; i < writer->nr_auxtraces; i++) {
		const struct scope entry = scope_item(&scope, "index", i);

		scope_set(&entry, "offset", writer->auxtraces[i].offset);
		scope_set(&entry, "size", writer->auxtraces[i].size);
	}
	feature->values = scope.values;
	return 0;
}

static int derive_feature(struct writer *writer, uint64_t number,
			  struct feature *feature)
{
	if (number == FEATURE_AUXTRACE)
		return derive_auxtrace_index(writer, feature);
	return header_describe_events(writer->header, &writer->encoder.encoding,
				      feature, &writer->arena,
				      writer->encoder.diag);
}

int writer_encode_feature(struct writer *writer, uint64_t number)
{
	const struct feature_type *type =
		header_feature_type(writer->header, number);
	struct encoder *encoder = &writer->encoder;
	struct feature feature = writer->header->features[number];

	if (feature.derived && derive_feature(writer, number, &feature))
		return FAILURE;
	if (encode_feature(encoder, &type->layout, &feature,
			   &writer->header->shape))
		return fail_in(encoder->diag, "feature %s",
			       type->name ? type->name : "");
	return 0;
}

static int add_usual_sections(struct writer *writer)
{
	static const enum section_kind file[] = { SECTION_IDS, SECTION_ATTRS,
						  SECTION_EVENT_TYPES,
						  SECTION_DATA,
						  SECTION_FEATURES };
	/* No end mark: perf needs none, and no one number suits every release. */
	static const enum section_kind pipe[] = { SECTION_ATTRS,
						  SECTION_FEATURES,
						  SECTION_NAMES, SECTION_DATA };
	const bool is_pipe = writer->encoder.encoding.pipe;
	struct header *header = writer->header;

	for (size_t i = 0; i < (is_pipe ? ARRAY_SIZE(pipe) : ARRAY_SIZE(file));
	     i++) {
		const struct section section = { is_pipe ? pipe[i] : file[i],
						 SECTION_ALL };

		if (header_add_section(header, section, writer->encoder.diag))
			return FAILURE;
	}
	return 0;
}

static int write_one(struct writer *writer, const struct section *section)
{
	const struct header *header = writer->header;

	if (section->kind == SECTION_FEATURES &&
	    !header_has(header, section->number))
		return 0;
	if (writer->encoder.encoding.pipe)
		return write_pipe_section(writer, section->kind,
					  section->number);
	return write_file_section(writer, section);
}

static bool is_per_event(const struct writer *writer, enum section_kind kind)
{
	if (writer->encoder.encoding.pipe)
		return kind == SECTION_ATTRS || kind == SECTION_NAMES;
	return kind == SECTION_IDS;
}

static int write_section(struct writer *writer, const struct section *section)
{
	const bool per_event = is_per_event(writer, section->kind);
	struct section one = *section;
	size_t count;

	if (section->number != SECTION_ALL ||
	    (!per_event && section->kind != SECTION_FEATURES))
		return write_one(writer, section);
	count = per_event ? writer->nr_events : FEATURE_NUMBERS;
	for (one.number = 0; one.number < count; one.number++) {
		if (!table_find(&writer->listed, section_key(&one)) &&
		    write_one(writer, &one))
			return FAILURE;
	}
	return 0;
}

static bool lists_data(const struct header *header)
{
	for (size_t i = 0; i < header->nr_sections; i++) {
		if (header->sections[i].kind == SECTION_DATA)
			return true;
	}
	return false;
}

int write_sections_before_data(struct writer *writer)
{
	const struct encoding *encoding = &writer->encoder.encoding;
	struct header *header = writer->header;

	if (!lists_data(header))
		header->nr_sections = 0;
	if (!header->nr_sections && add_usual_sections(writer))
		return FAILURE;
	for (size_t i = 0; i < header->nr_sections; i++) {
		if (!table_put(&writer->listed,
			       section_key(&header->sections[i]), writer))
			return fail_memory(writer->encoder.diag);
	}
	writer->ids = arena_alloc(&writer->arena, header->nr_events,
				  sizeof(*writer->ids));
	if (!writer->ids)
		return fail_memory(writer->encoder.diag);
	writer->nr_events = header->nr_events;
	writer->attrs.size =
		header->nr_events * (encoding->attr_size + SECTION_BYTES);
	if (!encoding->pipe)
		sink_fill(&writer->file, 0, encoding->header_size);
	else if (write_file_header(writer))
		return FAILURE;
	for (; header->sections[writer->next_section].kind != SECTION_DATA;
	     writer->next_section++) {
		if (write_section(writer,
				  &header->sections[writer->next_section]))
			return FAILURE;
	}
	writer->data.offset = sink_offset(&writer->file);
	return encoding->pipe ? write_pipe_carriers(writer) : 0;
}

int write_sections_after_data(struct writer *writer)
{
	const struct header *header = writer->header;

	writer->data.size = sink_offset(&writer->file) - writer->data.offset;
	for (; writer->next_section < header->nr_sections;
	     writer->next_section++) {
		if (write_section(writer,
				  &header->sections[writer->next_section]))
			return FAILURE;
	}
	if (sink_flush(&writer->file, writer->encoder.diag))
		return FAILURE;
	return writer->encoder.encoding.pipe ? 0 : write_file_header(writer);
}
