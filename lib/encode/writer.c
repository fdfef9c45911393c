#include "encode/internal.h"
#include "layout/limits.h"

#include <unistd.h>

int writer_open(struct writer *writer, const struct encoding *encoding,
		struct diag *diag)
{
	struct header *header = writer->header;

	writer->encoder =
		(struct encoder){ .encoding = *encoding, .diag = diag };
	writer->file = sink_to_fd(writer->to.fd, writer->to.name);
	writer->out = &writer->file;
	if (encoding_check(encoding, diag) || blocks_prepare(writer))
		return FAILURE;
	if (writer->records_only)
		return 0;
	if (encoding->abi == ABI_ALL_TIMED && !header->unmarked &&
	    header->nr_events && event_attr(header->events[0], ATTR_BP_TYPE))
		return fail(
			diag,
			"the all-timed ABI is marked in the first event's bp_type, which is in use");
	if (writer->from_directory && !writer->to.directory)
		header->features[FEATURE_DIR_FORMAT].present = false;
	if (writer->to.directory && !header_has(header, FEATURE_DIR_FORMAT) &&
	    header_add_preset_feature(header, FEATURE_DIR_FORMAT, diag))
		return FAILURE;
	return write_sections_before_data(writer);
}

static int index_auxtrace(struct writer *writer)
{
	writer->auxtraces = arena_grow(&writer->arena, writer->auxtraces,
				       writer->nr_auxtraces,
				       sizeof(struct extent));
	if (!writer->auxtraces)
		return fail_memory(writer->encoder.diag);
	writer->auxtraces[writer->nr_auxtraces++] =
		(struct extent){ sink_offset(writer->out),
				 writer->encoder.bytes.len };
	return 0;
}

int write_plain_record(struct writer *writer, const struct record *record)
{
	const struct sink *bytes = &writer->encoder.bytes;
	const struct value *payload;

	if (record->form == FORM_JUNK) {
		sink_bytes(writer->out, record->tail.bytes, record->tail.num);
		return 0;
	}
	if (encode_record(&writer->encoder, record))
		return FAILURE;
	if (record->type == RECORD_AUXTRACE && index_auxtrace(writer))
		return FAILURE;
	sink_bytes(writer->out, bytes->data, bytes->len);
	payload = record->type < RECORD_ATTR ? NULL : record_payload(record);
	if (!payload)
		return 0;
	if (payload->num > LIMIT_PAYLOAD_BYTES)
		return fail(writer->encoder.diag,
			    "a payload of more than %d MiB, which is the limit",
			    (int)(LIMIT_PAYLOAD_BYTES / MIB));
	sink_bytes(writer->out, payload->bytes, payload->num);
	return 0;
}

static int close_part(struct writer *writer, int result)
{
	if (writer->out != &writer->part)
		return result;
	if (!result)
		result = sink_flush(&writer->part, writer->encoder.diag);
	if (close(writer->part.fd) && !result)
		result = fail_errno(writer->encoder.diag, writer->to.name);
	sink_release(&writer->part);
	writer->out = &writer->file;
	return result;
}

static int start_part(struct writer *writer, const char *name)
{
	const int result = close_part(writer, blocks_finish(writer));
	int fd;

	if (result)
		return result;
	/* The main file counts too. */
	if (++writer->nr_parts == LIMIT_PARTS)
		return fail(
			writer->encoder.diag,
			"more than %d files in a directory, which is the limit",
			LIMIT_PARTS);
	fd = outfile_add(writer->to.directory, name, writer->encoder.diag);
	if (fd < 0)
		return FAILURE;
	writer->part = sink_to_fd(fd, writer->to.name);
	writer->out = &writer->part;
	return 0;
}

int writer_record(struct writer *writer, const struct record *record)
{
	struct diag *diag = writer->encoder.diag;
	int taken = 0;

	if (writer->out->error)
		return sink_flush(writer->out, diag);
	if (diag_check_interrupt(diag))
		return FAILURE;
	if (record->form == FORM_PART)
		return writer->to.directory ?
			       start_part(writer, value_text(&record->tail)) :
			       0;
	if (writer->encoder.encoding.compress || record_is_block(record))
		taken = blocks_take(writer, record);
	if (taken)
		return taken < 0 ? taken : 0;
	return write_plain_record(writer, record);
}

int writer_close(struct writer *writer, int result)
{
	result = close_part(writer, result ? result : blocks_finish(writer));
	if (!result && writer->records_only)
		result = sink_flush(&writer->file, writer->encoder.diag);
	else if (!result)
		result = write_sections_after_data(writer);
	sink_release(&writer->file);
	sink_release(&writer->plain);
	sink_release(&writer->packed);
	sink_release(&writer->encoder.bytes);
	deflater_release(&writer->deflater);
	inflater_release(&writer->stored);
	table_release(&writer->listed);
	arena_release(&writer->arena);
	return result;
}
