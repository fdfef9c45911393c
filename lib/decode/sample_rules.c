/* perf's rules for samples that are otherwise well-formed. */
#include <inttypes.h>

#include "decode/rules.h"

static void check_counter(struct reader *reader, const struct decoder *decoder,
			  const struct scope *counter)
{
	const uint64_t id = scope_num(counter, "id");
	char path[FIELD_PATH_BYTES];

	if (header_event_of(&reader->header, id))
		return;
	scope_path(counter, "id", path);
	warn_once(reader, decoder, "read-id-unknown", 0, path,
		  "found %" PRIu64
		  ", expected the id of an event; perf leaves the count out",
		  id);
}

static void check_read(struct reader *reader, const struct decoder *decoder,
		       const struct scope *body)
{
	const struct scope read = scope_enter(body, SAMPLE_READ, 0);
	const size_t count = scope_count(&read, "values");

	if (!(body->shape->read_format & READS_GROUP)) {
		check_counter(reader, decoder, &read);
		return;
	}
	if (!count)
		decode_fault(decoder, "read-empty", 0, "read.values.nr",
			     "found 0, expected at least the leader");
	for (size_t i = 0; i < count; i++) {
		const struct scope counter = scope_item(&read, "values", i);

		check_counter(reader, decoder, &counter);
	}
}

/* Bytes after the known fields are no surplus if the attr asks for more. */
static bool has_surplus(const struct record *sample)
{
	const struct value *attr = sample->event->attr;

	return sample->tail.num >= 8 &&
	       !attr_unknown_bits(attr, ATTR_SAMPLE_TYPE) &&
	       !attr_unknown_bits(attr, ATTR_READ_FORMAT) &&
	       !attr_unknown_bits(attr, ATTR_BRANCH_SAMPLE_TYPE);
}

static void check_off_cpu(struct reader *reader, const struct decoder *decoder,
			  const struct record *sample)
{
	const struct value *raw = &sample->body[SAMPLE_RAW];
	struct value values[OFF_CPU_ROWS] = { 0 };
	const struct scope scope = { .layout = &off_cpu_layout,
				     .values = values,
				     .shape = &sample->event->shape };

	if (!decode_off_cpu(reader, sample, &scope, true))
		return;
	decode_fault(
		decoder, "off-cpu-short", (size_t)(raw->bytes - sample->bytes),
		"raw",
		"found %" PRIu64
		" bytes, expected a thread, a period, a callchain and a cgroup",
		raw->num);
}

void apply_sample_rules(struct reader *reader, const struct record *sample)
{
	const struct shape *shape = &sample->event->shape;
	const struct scope body = record_scope(sample);
	const struct decoder decoder = record_decoder(reader, sample);

	if (sample->body[SAMPLE_BRANCH_HW_IDX].omitted)
		warn_once(
			reader, &decoder, "without-hw-idx", 0, "hw_idx",
			"found an empty branch stack without it, expected it as the attr says; perf misreads the sample");
	if (has_surplus(sample))
		warn_once(reader, &decoder, "surplus",
			  sample->size.num - sample->tail.num, "tail",
			  "found %" PRIu64
			  " bytes after the last field, expected none",
			  sample->tail.num);
	if ((shape->sample_type & HAS_READ) && (shape->read_format & READS_ID))
		check_read(reader, &decoder, &body);
	if (event_is_raw_off_cpu(sample->event))
		check_off_cpu(reader, &decoder, sample);
}
