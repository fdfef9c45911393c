/* A field stays only if its role in the layout table says that it may. */
#include "scrub/scrub.h"

#include <inttypes.h>

#include "scrub/recorders.h"
#include "scrub/trace.h"

/* Intel PT's AUXTRACE_INFO starts with this many numbers; a filter follows. */
#define INTEL_PT_NUMBERS 16
#define AUXTRACE_INTEL_PT 1

static int blank_bytes(struct scrubber *scrubber, struct value *value)
{
	value->bytes = arena_alloc(scrubber->arena, value->num, 1);
	return value->bytes ? 0 : fail_memory(scrubber->diag);
}

static int scrub_bytes(struct scrubber *scrubber, const struct field *field,
		       struct value *value)
{
	if (field->role != BUILD_ID)
		return blank_bytes(scrubber, value);
	value->bytes = alias_of_build_id(&scrubber->aliases, value->bytes,
					 value->num, scrubber->arena);
	return value->bytes ? 0 : fail_memory(scrubber->diag);
}

static int scrub_string(struct scrubber *scrubber, const struct field *field,
			struct value *value)
{
	const char *text = value_text(value);

	if (field->role != CODE)
		text = alias_of_name(&scrubber->aliases, text, scrubber->arena);
	if (!text)
		return fail_memory(scrubber->diag);
	*value = string_value(text);
	return 0;
}

static uint64_t scrub_number(const struct scrubber *scrubber,
			     const struct field *field, uint64_t number)
{
	switch (field->role) {
	case NUMBER:
	case CODE:
	case SIGNED:
	case REAL:
	case COUNT:
	case EXTENT:
	case PID:
	case TID:
	case CPU:
	case TIME:
	case EVENT_ID:
	case REGS_ABI:
	case BITMAP:
		return number;
	case ADDRESS:
		return relocate(&scrubber->relocation, scrubber->side, number);
	default:
		return 0;
	}
}

static void scrub_callchain(const struct scrubber *scrubber,
			    struct value *chain)
{
	enum side side = scrubber->side;

	for (size_t i = 0; i < chain->num; i++) {
		const uint64_t entry = chain->ints[i];

		if (entry < CONTEXT_FIRST) {
			chain->ints[i] =
				relocate(&scrubber->relocation, side, entry);
			continue;
		}
		side = side_of_marker(entry);
		/* What follows this marker is a cookie, and no address. */
		i += entry == CONTEXT_USER_DEFERRED;
	}
}

static void scrub_ints(const struct scrubber *scrubber,
		       const struct scope *scope, size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	struct value *value = &scope->values[row];
	size_t kept = 0;

	if (field->flags == context_markers) {
		scrub_callchain(scrubber, value);
		return;
	}
	if (scope->layout == &record_type_of(RECORD_AUXTRACE_INFO)->layout &&
	    scope_num(scope, "kind") == AUXTRACE_INTEL_PT)
		kept = INTEL_PT_NUMBERS;
	for (size_t i = kept; i < value->num; i++)
		value->ints[i] = scrub_number(scrubber, field, value->ints[i]);
}

/* Leaves out the row whose value is @done, which may be NULL. */
static int scrub_scope(struct scrubber *scrubber, const struct scope *scope,
		       const struct value *done);

static int scrub_field(struct scrubber *scrubber, const struct scope *scope,
		       size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	struct value *value = &scope->values[row];

	if (field_is_string(field))
		return scrub_string(scrubber, field, value);
	if (field_is_bytes(field))
		return scrub_bytes(scrubber, field, value);
	if (field_is_integer(field))
		value->num = scrub_number(scrubber, field, value->num);
	if (field->kind == F_INTS)
		scrub_ints(scrubber, scope, row);
	for (size_t i = 0; field_is_nested(field) && i < value->num; i++) {
		const struct scope item = scope_enter(scope, row, i);

		if (scrub_scope(scrubber, &item, NULL))
			return FAILURE;
	}
	return 0;
}

static int scrub_scope(struct scrubber *scrubber, const struct scope *scope,
		       const struct value *done)
{
	for (size_t row = 0, rows = scope_rows(scope); row < rows; row++) {
		if (field_present(&scope->layout->fields[row], scope) &&
		    &scope->values[row] != done &&
		    scrub_field(scrubber, scope, row))
			return FAILURE;
	}
	return 0;
}

static int scrub_event(struct scrubber *scrubber, struct event *event)
{
	const struct scope attr = event_scope(event);

	event->misc = 0;
	event->name = scrub_tracepoint_name(scrubber, event);
	/* This comes first, since a breakpoint is named after its address. */
	if (scrub_scope(scrubber, &attr, NULL))
		return FAILURE;
	if (!event->name)
		event->name =
			event_name_from_attr(event, false, &scrubber->lasting);
	return event->name ? 0 : fail_memory(scrubber->diag);
}

static int scrub_feature(struct scrubber *scrubber, uint64_t number)
{
	struct header *header = scrubber->header;
	struct feature *feature = &header->features[number];
	const struct scope scope = header_feature(header, number);

	feature->tail = (struct value){ 0 };
	if (!feature->values || scrub_recorders_feature(header, number))
		return 0;
	if (number == FEATURE_TRACING_DATA)
		return scrub_tracing_data(scrubber, feature->values);
	if (number == FEATURE_BPF_PROG_INFO || number == FEATURE_BPF_BTF)
		return header_add_feature(header, number, scrubber->diag);
	if (number == FEATURE_EVENT_DESC || number == FEATURE_AUXTRACE) {
		header_derive_feature(header, number);
		return 0;
	}
	return scrub_scope(scrubber, &scope, NULL);
}

static void drop_gaps(struct header *header)
{
	size_t kept = 0;

	for (size_t i = 0; i < header->nr_sections; i++) {
		if (header->sections[i].kind != SECTION_GAP)
			header->sections[kept++] = header->sections[i];
	}
	header->nr_sections = kept;
}

static int scrub_header(void *context, struct header *header)
{
	struct scrubber *scrubber = context;

	scrubber->header = header;
	scrubber->arena = &scrubber->lasting;
	for (size_t i = 0; i < header->nr_events; i++) {
		if (scrub_event(scrubber, header->events[i]))
			return FAILURE;
	}
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++) {
		if (header_has(header, number) &&
		    scrub_feature(scrubber, number))
			return FAILURE;
	}
	header->event_types = (struct feature){ 0 };
	drop_gaps(header);
	scrubber->arena = &scrubber->scratch;
	return 0;
}

static int scrub_sample(struct scrubber *scrubber, const struct record *sample)
{
	const struct scope body = record_scope(sample);
	struct value *raw = &sample->body[SAMPLE_RAW];

	if (!(body.shape->sample_type & HAS_RAW) ||
	    event_attr(sample->event, ATTR_TYPE) != EVENT_TRACEPOINT)
		return scrub_scope(scrubber, &body, NULL);
	sample->body[SAMPLE_RAW_SIZE].set = false;
	if (scrub_payload(scrubber, sample->event, raw))
		return FAILURE;
	return scrub_scope(scrubber, &body, raw);
}

static int scrub_update(struct scrubber *scrubber, const struct scope *body)
{
	const struct event *event =
		header_event_of(scrubber->header, scope_num(body, "id"));

	if (!event || !scope_find(body, "name"))
		return scrub_scope(scrubber, body, NULL);
	scope_set_text(body, "name", event->name);
	return 0;
}

/* Blocks cannot be read without their feature, which is only numbers. */
static void empty_late_feature(const struct scope *body)
{
	const size_t numbers =
		feature_type_of(FEATURE_COMPRESSED)->layout.count;
	struct value *data = scope_find(body, "data");
	const uint64_t kept = scope_num(body, "feature") == FEATURE_COMPRESSED ?
				      numbers * sizeof(uint32_t) :
				      0;

	*data = (struct value){ .num = min_u64(data->num, kept),
				.bytes = data->bytes };
}

static int scrub_body(struct scrubber *scrubber, struct record *record)
{
	const struct scope body = record_scope(record);

	switch (record->type) {
	case RECORD_COMPRESSED:
	case RECORD_COMPRESSED2:
		/* The writer compresses again what follows a block. */
		*scope_find(&body, "data") = (struct value){ 0 };
		return 0;
	case RECORD_FEATURE:
		empty_late_feature(&body);
		return 0;
	case RECORD_TRACING_DATA:
		return scrub_tracing_data(scrubber, record_payload(record));
	case SIMPLEPERF_TRACING_DATA:
	case SIMPLEPERF_OLD_TRACING_DATA:
		return scrub_held_tracing_data(scrubber, record);
	case RECORD_EVENT_UPDATE:
		return scrub_update(scrubber, &body);
	case RECORD_SAMPLE:
		return scrub_sample(scrubber, record);
	default:
		return scrub_scope(scrubber, &body,
				   relocate_mapping(&scrubber->relocation,
						    record));
	}
}

static int scrub_record(void *context, struct record *record)
{
	struct scrubber *scrubber = context;

	arena_reset(&scrubber->scratch);
	if (record->form != FORM_RECORD || record_holds_symbols(record))
		return 0;
	if (record->trailer)
		record->trailer[TRAILER_CPU_RESERVED].num = 0;
	scrubber->side = side_of_record(record);
	if (scrub_body(scrubber, record))
		return FAILURE;
	/* Where the fields are known, what follows them has no meaning. */
	if (record_type_known(record->type) && record->type != RECORD_SAMPLE)
		record->tail.set = false;
	return blank_bytes(scrubber, &record->tail) ? FAILURE : 1;
}

static int scrub_part(void *context, struct value *name)
{
	struct scrubber *scrubber = context;
	const char *numbered = arena_printf(&scrubber->lasting, "data.%" PRIu32,
					    scrubber->nr_parts++);

	if (!numbered)
		return fail_memory(scrubber->diag);
	*name = string_value(numbered);
	return 0;
}

static int learn(struct scrubber *scrubber, struct reader *reader)
{
	const struct feature *tracing =
		&reader->header.features[FEATURE_TRACING_DATA];
	struct record record;
	int result;

	while ((result = reader_next(reader, &record)) > 0) {
		if (relocation_add(&scrubber->relocation, &record,
				   reader->diag))
			return FAILURE;
	}
	relocation_settle(&scrubber->relocation);
	if (result == FAILURE)
		return FAILURE;
	return tracing->values ?
		       scrub_learn_formats(scrubber, tracing->values) :
		       0;
}

/* A sample may come before its mapping, and in a pipe before its format. */
static int read_ahead(void *context, struct reader *input)
{
	struct scrubber *scrubber = context;
	struct diag quiet = diag_quiet(scrubber->diag);
	struct reader reader;
	int result = recording_read(scrubber->recording, &reader, &quiet);

	if (!result)
		result = learn(scrubber, &reader);
	reader_close(&reader);
	if (result == FAILURE && *quiet.error)
		diag_adopt(scrubber->diag, &quiet, result);
	return result == FAILURE ? FAILURE : 0;
}

struct edit scrub_edit(struct scrubber *scrubber,
		       const struct recording *recording, struct diag *diag)
{
	*scrubber = (struct scrubber){ .recording = recording, .diag = diag };
	return (struct edit){ .start = read_ahead,
			      .header = scrub_header,
			      .record = scrub_record,
			      .part = scrub_part,
			      .context = scrubber,
			      .keeps_carriers = true };
}

void scrubber_release(struct scrubber *scrubber)
{
	tracepoints_release(&scrubber->tracepoints);
	table_release(&scrubber->formats);
	aliases_release(&scrubber->aliases);
	arena_release(&scrubber->relocation.arena);
	arena_release(&scrubber->lasting);
	arena_release(&scrubber->scratch);
}
