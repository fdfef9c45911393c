#include "rewrite/convert.h"

#include <inttypes.h>

enum {
	WARNED_TAIL = SAMPLE_ROWS,
	WARNED_TRAILER,
	WARNED_ATTR,
	WARNED_FEATURES,
};

static bool warns_first(struct conversion *conversion, unsigned int topic)
{
	const bool first = !(conversion->warned & BIT(topic));

	conversion->warned |= BIT(topic);
	return first;
}

static int drop(struct conversion *conversion, unsigned int topic,
		const char *what, const char *name, const char *why)
{
	if (!conversion->force)
		return fail(
			conversion->diag,
			"%s %s is not zero, and %s has no place for it; --force drops it",
			what, name, why);
	if (warns_first(conversion, topic))
		diag_remark(
			conversion->diag,
			"warning: dropped %s %s and the like, for which %s has no place",
			what, name, why);
	return 0;
}

static int fit_attr(struct conversion *conversion, struct event *event)
{
	const uint32_t size = conversion->to.attr_size;

	event->attr[ATTR_SIZE].set = false;
	for (size_t row = 0; row < ATTR_ROWS; row++) {
		struct value *value = &event->attr[row];
		const uint64_t end = row == ATTR_TAIL ?
					     ATTR_KNOWN_BYTES + value->num :
					     attr_row_offset(row + 1);
		const bool shapes_samples = row == ATTR_BRANCH_SAMPLE_TYPE ||
					    row == ATTR_SAMPLE_REGS_USER ||
					    row == ATTR_SAMPLE_REGS_INTR;

		if (!value->num || end <= size)
			continue;
		if (drop(conversion, WARNED_ATTR, "the attr's",
			 attr_fields[row].name, "an attr of that size"))
			return FAILURE;
		value->num = 0;
		if (shapes_samples)
			event_update_shape(event);
	}
	return 0;
}

static void fit_feature(struct conversion *conversion, struct header *header,
			uint64_t number)
{
	struct feature *feature = &header->features[number];
	const struct scope scope = header_feature(header, number);
	const bool is_bpf =
		(number == FEATURE_BPF_PROG_INFO &&
		 scope_num(&scope, "count")) ||
		(number == FEATURE_BPF_BTF && scope_num(&scope, "btfs"));

	if (number == FEATURE_TRACING_DATA) {
		diag_remark(
			conversion->diag,
			"warning: the tracing data keeps its byte order, which it states itself");
	} else if (is_bpf ||
		   !all_zero(feature->tail.bytes, feature->tail.num)) {
		diag_remark(conversion->diag,
			    "warning: feature %" PRIu64
			    " has bytes whose fields are not known; %s",
			    number,
			    is_bpf ? "it is left out" :
				     "they keep their byte order");
		feature->present = !is_bpf;
	}
}

int convert_header(struct conversion *conversion, struct header *header)
{
	const struct encoding *from = &conversion->from, *to = &conversion->to;
	bool any_named = false;

	for (size_t i = 0; i < header->nr_events; i++) {
		any_named |= !header->events[i]->unnamed;
		if (fit_attr(conversion, header->events[i]))
			return FAILURE;
	}
	if (any_named || header_has(header, FEATURE_EVENT_DESC))
		header_derive_feature(header, FEATURE_EVENT_DESC);
	if (header_has(header, FEATURE_AUXTRACE))
		header_derive_feature(header, FEATURE_AUXTRACE);
	/* The writer states its own block size. */
	header->features[FEATURE_COMPRESSED].present = false;
	header->unmarked = false;
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++) {
		if (!header_has(header, number))
			continue;
		if (!to->pipe && to->header_size == SHORT_HEADER_BYTES &&
		    from->header_size != SHORT_HEADER_BYTES)
			return drop(conversion, WARNED_FEATURES, "the header's",
				    "feature map", "the 72-byte header");
		if (from->endian != to->endian)
			fit_feature(conversion, header, number);
	}
	return 0;
}

static void warn_of_bytes(struct conversion *conversion,
			  const struct record *record)
{
	static const enum sample_row rows[] = { SAMPLE_RAW, SAMPLE_STACK,
						SAMPLE_AUX };

	for (size_t i = 0;
	     record->type == RECORD_SAMPLE && i < ARRAY_SIZE(rows); i++) {
		if (record->body[rows[i]].num &&
		    warns_first(conversion, rows[i]))
			diag_remark(
				conversion->diag,
				"warning: the samples' %s bytes keep their byte order",
				sample_fields[rows[i]].name);
	}
	if (record->tail.num >= 8 &&
	    !all_zero(record->tail.bytes, record->tail.num) &&
	    warns_first(conversion, WARNED_TAIL))
		diag_remark(
			conversion->diag,
			"warning: %s records have bytes whose fields are not known; they keep their byte order",
			record_type_of(record->type)->name);
}

static int convert_trailer(struct conversion *conversion, struct record *record)
{
	const struct scope body = record_scope(record);

	for (size_t row = 0; row < TRAILER_ROWS; row++) {
		const struct field *field = &trailer_layout.fields[row];
		const struct value *in_body = scope_find(&body, field->name);
		struct value *value = &conversion->trailer[row];
		const bool kept = record_stores_trailer_row(
			record, conversion->to.abi, row);

		*value = record->trailer[row];
		if (!value->set && in_body && field->role != EVENT_ID)
			*value = *in_body;
		if (!kept && value->num &&
		    !(in_body && in_body->num == value->num) &&
		    drop(conversion, WARNED_TRAILER, "a record's", field->name,
			 "that ABI"))
			return FAILURE;
	}
	record->trailer = conversion->trailer;
	return 0;
}

int convert_record(struct conversion *conversion, const struct header *header,
		   struct record *record)
{
	if (conversion->from.endian != conversion->to.endian)
		warn_of_bytes(conversion, record);
	if (conversion->from.abi == conversion->to.abi || !record->trailer)
		return 0;
	if (record->type == RECORD_READ &&
	    record->event->shape.read_format !=
		    header->events[0]->shape.read_format)
		return fail(
			conversion->diag,
			"without a trailer, every READ has the first event's read_format, and %s has another",
			record->event->name);
	return convert_trailer(conversion, record);
}
