/* A field stays only if its role in the layout table says that it may. */
#include "rewrite/scrub.h"

#include <inttypes.h>

#include "base/text.h"
#include "rewrite/relocate.h"
#include "trace/tracepoints.h"

/* Intel PT's AUXTRACE_INFO starts with this many numbers; a filter follows. */
#define INTEL_PT_NUMBERS 16
#define AUXTRACE_INTEL_PT 1

struct scrubber {
	struct diag *diag;
	struct relocation relocation;
	struct header *header;
	/* From a hash of each name or build id to its number, plus 1. */
	struct table numbers;
	struct arena lasting;
	/*
	 * What is made for the header lasts; what is made for a record does
	 * not.
	 */
	struct arena scratch;
	struct arena *arena;
};

/* Names that mean something to a reader, and are the same on every machine. */
static const char *const public_names[] = {
	"",
	"[kernel.kallsyms]",
	"[kernel.kallsyms]_text",
	"[kernel.kallsyms]_stext",
	"[vdso]",
	"[vvar]",
	"[vsyscall]",
	"[heap]",
	"[stack]",
	"//anon",
	"{anon_group}",
	"msec",
};

/* The kernel's own tracepoints; a probe is named by its user. */
static const char *const public_systems[] = {
	"raw_syscalls", "syscalls", "sched",  "irq",  "timer",	    "kmem",
	"block",	"power",    "signal", "task", "exceptions",
};

static bool is_among(const char *text, const char *const *list, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (!strcmp(text, list[i]))
			return true;
	}
	return false;
}

/* Numbers things in the order in which they are first seen. 0 on failure. */
static uint64_t number_of(struct scrubber *scrubber, uint64_t hash)
{
	uint64_t *number =
		table_number(&scrubber->numbers, hash, &scrubber->lasting);

	if (number && !*number)
		*number = scrubber->numbers.count;
	return number ? *number : 0;
}

static const char *scrub_name(struct scrubber *scrubber, const char *name)
{
	uint64_t number;

	if (is_among(name, public_names, ARRAY_SIZE(public_names)))
		return arena_strdup(scrubber->arena, name);
	number = number_of(scrubber, hash_text(name));
	if (!number)
		return NULL;
	if (*name == '[')
		return arena_printf(scrubber->arena, "[N%" PRIu64 "]", number);
	return arena_printf(scrubber->arena, "%sN%" PRIu64,
			    *name == '/' ? "/" : "", number);
}

static int scrub_bytes(struct scrubber *scrubber, const struct field *field,
		       struct value *value)
{
	uint8_t *bytes = arena_alloc(scrubber->arena, value->num, 1);

	if (!bytes)
		return fail_memory(scrubber->diag);
	if (field && field->role == BUILD_ID &&
	    !all_zero(value->bytes, value->num)) {
		uint64_t hash = 0, number;

		for (size_t i = 0; i < value->num; i++)
			hash += mix64(i << 8 | value->bytes[i]) *
				value->bytes[i];
		number = number_of(scrubber, hash);
		if (!number)
			return fail_memory(scrubber->diag);
		for (size_t i = 0; i < min_u64(value->num, 4); i++)
			bytes[i] = (uint8_t)(number >> 8 * i);
	}
	value->bytes = bytes;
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
		return number >= CONTEXT_FIRST && field->flags ?
			       number :
			       relocate(&scrubber->relocation, number);
	default:
		return 0;
	}
}

static void scrub_ints(const struct scrubber *scrubber,
		       const struct field *field, struct value *value,
		       size_t kept)
{
	for (size_t i = kept; i < value->num; i++) {
		/* What follows this marker is a cookie, and no address. */
		if (!i || value->ints[i - 1] != CONTEXT_USER_DEFERRED ||
		    field->role != ADDRESS)
			value->ints[i] =
				scrub_number(scrubber, field, value->ints[i]);
	}
}

static int scrub_scope(struct scrubber *scrubber, const struct scope *scope,
		       bool addresses_done);

static int scrub_field(struct scrubber *scrubber, const struct scope *scope,
		       size_t row)
{
	const struct field *field = &scope->layout->fields[row];
	struct value *value = &scope->values[row];

	if (field_is_integer(field)) {
		value->num = scrub_number(scrubber, field, value->num);
	} else if (field_is_string(field)) {
		const char *text =
			field->role == CODE ?
				value_text(value) :
				scrub_name(scrubber, value_text(value));

		if (!text)
			return fail_memory(scrubber->diag);
		*value = string_value(text);
	} else if (field_is_bytes(field)) {
		return scrub_bytes(scrubber, field, value);
	} else if (field->kind == F_INTS) {
		scrub_ints(scrubber, field, value,
			   !strcmp(field->name, "priv") &&
					   scope_num(scope, "kind") ==
						   AUXTRACE_INTEL_PT ?
				   INTEL_PT_NUMBERS :
				   0);
	}
	for (size_t i = 0; field_is_nested(field) && i < value->num; i++) {
		const struct scope item = scope_enter(scope, row, i);

		if (scrub_scope(scrubber, &item, false))
			return FAILURE;
	}
	return 0;
}

static int scrub_scope(struct scrubber *scrubber, const struct scope *scope,
		       bool addresses_done)
{
	for (size_t row = 0, rows = scope_rows(scope); row < rows; row++) {
		const struct field *field = &scope->layout->fields[row];

		if (field_present(field, scope) &&
		    !(addresses_done && field->role == ADDRESS) &&
		    scrub_field(scrubber, scope, row))
			return FAILURE;
	}
	return 0;
}

static int scrub_formats(struct scrubber *scrubber,
			 struct tracing_data *tracing)
{
	for (size_t i = 0; i < tracing->nr_formats; i++) {
		struct tracepoint_format *format = &tracing->formats[i];
		if (is_among(format->system, public_systems,
			     ARRAY_SIZE(public_systems)))
			continue;
		format->system = "N";
		format->name = arena_printf(&scrubber->lasting, "N:N%" PRIu64,
					    format->id);
		format->text = arena_printf(
			&scrubber->lasting,
			"name: N%" PRIu64 "\nID: %" PRIu64 "\nformat:\n"
			"\tfield:unsigned short common_type;\toffset:0;\tsize:2;\tsigned:0;\n\n\nprint fmt: \"\"\n",
			format->id, format->id);
		if (!format->name || !format->text)
			return fail_memory(scrubber->diag);
	}
	for (size_t i = 0; i < scrubber->header->nr_events; i++) {
		struct event *event = scrubber->header->events[i];

		for (size_t j = 0;
		     event_attr(event, ATTR_TYPE) == EVENT_TRACEPOINT &&
		     j < tracing->nr_formats;
		     j++) {
			if (tracing->formats[j].id ==
			    event_attr(event, ATTR_CONFIG))
				event->name = tracing->formats[j].name;
		}
	}
	return 0;
}

/* Only the formats stay: the rest is kernel symbols and command names. */
static int scrub_tracing_data(struct scrubber *scrubber, struct value *data)
{
	struct tracing_data tracing;
	size_t len;
	const int result = tracing_data_parse(&tracing, data->bytes, data->num,
					      &scrubber->lasting);

	if (result == FAILURE || scrub_formats(scrubber, &tracing))
		return fail_memory(scrubber->diag);
	*data = (struct value){ .bytes = tracing_data_encode(
					&tracing, &scrubber->lasting, &len),
				.set = true };
	data->num = align_up(len, 8);
	return data->bytes ? 0 : fail_memory(scrubber->diag);
}

static int scrub_feature(struct scrubber *scrubber, uint64_t number)
{
	struct header *header = scrubber->header;
	struct feature *feature = &header->features[number];
	const struct scope scope = header_feature(header, number);

	feature->tail = (struct value){ 0 };
	if (!feature->values)
		return 0;
	if (number == FEATURE_TRACING_DATA)
		return scrub_tracing_data(scrubber, feature->values);
	if (number == FEATURE_BPF_PROG_INFO || number == FEATURE_BPF_BTF)
		return header_add_feature(header, number, scrubber->diag);
	if (number == FEATURE_EVENT_DESC || number == FEATURE_AUXTRACE) {
		header_derive_feature(header, number);
		return 0;
	}
	return scrub_scope(scrubber, &scope, false);
}

static int scrub_header(void *context, struct header *header)
{
	struct scrubber *scrubber = context;
	size_t kept = 0;

	scrubber->header = header;
	scrubber->arena = &scrubber->lasting;
	for (size_t i = 0; i < header->nr_events; i++) {
		struct event *event = header->events[i];
		const struct scope attr = event_scope(event);

		event->misc = 0;
		event->name =
			event_name_from_attr(event, false, &scrubber->lasting);
		if (!event->name)
			return fail_memory(scrubber->diag);
		if (scrub_scope(scrubber, &attr, false))
			return FAILURE;
	}
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++) {
		if (header_has(header, number) &&
		    scrub_feature(scrubber, number))
			return FAILURE;
	}
	header->event_types.present = false;
	header->event_types.values = NULL;
	for (size_t i = 0; i < header->nr_sections; i++) {
		if (header->sections[i].kind != SECTION_GAP)
			header->sections[kept++] = header->sections[i];
	}
	header->nr_sections = kept;
	scrubber->arena = &scrubber->scratch;
	return 0;
}

/* Returns 1 if the record's body is dealt with. */
static int scrub_special(struct scrubber *scrubber, struct record *record,
			 const struct scope *body)
{
	const struct event *event =
		header_event_of(scrubber->header, scope_num(body, "id"));

	if (record_is_block(record) || record->type == RECORD_FEATURE) {
		/* The writer compresses again what follows. */
		*scope_find(body, "data") = (struct value){ 0 };
		return 1;
	}
	if (record->type == RECORD_TRACING_DATA)
		return scrub_tracing_data(scrubber, record_payload(record)) ?
			       FAILURE :
			       1;
	if (record->type != RECORD_EVENT_UPDATE || !scope_find(body, "name") ||
	    !event)
		return 0;
	scope_set_text(body, "name", event->name);
	return 1;
}

static int scrub_record(void *context, struct record *record)
{
	struct scrubber *scrubber = context;
	const struct scope body = record_scope(record);
	int done;

	arena_reset(&scrubber->scratch);
	if (record->form != FORM_RECORD)
		return 0;
	if (record->trailer)
		record->trailer[TRAILER_CPU_RESERVED].num = 0;
	done = scrub_special(scrubber, record, &body);
	if (done < 0 ||
	    (!done &&
	     scrub_scope(scrubber, &body,
			 relocate_mapping(&scrubber->relocation, record))))
		return FAILURE;
	/* Where the fields are known, what follows them has no meaning. */
	if (record_type_known(record->type) && record->type != RECORD_SAMPLE)
		record->tail.set = false;
	return scrub_bytes(scrubber, NULL, &record->tail) ? FAILURE : 1;
}

int scrub_to(const struct rewrite *rewrite, const struct destination *to,
	     struct diag *diag)
{
	struct scrubber scrubber = { diag };
	const struct edit edit = { scrub_header, scrub_record, &scrubber,
				   .keeps_carriers = true };
	struct rewrite scrubbing = *rewrite;
	int result =
		relocation_plan(&scrubber.relocation, rewrite->recording, diag);

	scrubbing.edit = &edit;
	if (!result)
		result = rewrite_to(&scrubbing, to, diag);
	arena_release(&scrubber.relocation.arena);
	arena_release(&scrubber.lasting);
	arena_release(&scrubber.scratch);
	table_release(&scrubber.numbers);
	return result;
}
