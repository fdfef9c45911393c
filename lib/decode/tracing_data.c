#include "decode/tracing_data.h"

#include <stdio.h>
#include <stdlib.h>

static int check_magic(const struct decoder *decoder)
{
	struct cursor ahead = decoder->cursor;
	const size_t len = strlen(TRACING_MAGIC_TEXT);
	const uint8_t *magic = cursor_bytes(&ahead, len);

	if (magic && !memcmp(magic, TRACING_MAGIC_TEXT, len))
		return 0;
	return decode_fault(decoder, "invalid", decoder->cursor.at, "magic",
			    "found bytes that do not fit, expected the magic");
}

/* The label in @row has just been read. */
static int check_label(const struct decoder *decoder, const struct scope *scope,
		       size_t row, const char *expected)
{
	const struct value *label = &scope->values[row];

	if (!strcmp(value_text(label), expected))
		return 0;
	return decode_fault(decoder, "label-invalid",
			    decoder->cursor.at - label->num - 1,
			    scope->layout->fields[row].name,
			    "found '%.20s', expected '%s'", value_text(label),
			    expected);
}

static int decode_row(struct decoder *decoder, const struct scope *scope,
		      size_t row)
{
	const int result = decode_field(decoder, scope, row);

	if (result)
		return result;
	if (row == TRACING_BIG_ENDIAN)
		decoder->cursor.big = scope->values[row].num;
	if (row == TRACING_PAGE_LABEL)
		return check_label(decoder, scope, row,
				   TRACING_PAGE_LABEL_TEXT);
	if (row == TRACING_EVENT_LABEL)
		return check_label(decoder, scope, row,
				   TRACING_EVENT_LABEL_TEXT);
	return 0;
}

static int decode_rows(struct decoder *decoder, const struct scope *scope,
		       bool *is_cut)
{
	int result = check_magic(decoder);

	for (size_t row = 0; row < TRACING_ROWS && !result; row++) {
		const struct field *field = &scope->layout->fields[row];

		if (!field_present(field, scope))
			continue;
		/* The formats are of use without the texts that follow them. */
		*is_cut = row > TRACING_SYSTEMS && field->role == COUNT &&
			  cursor_left(&decoder->cursor) < field_width(field);
		if (*is_cut)
			break;
		result = decode_row(decoder, scope, row);
	}
	return result;
}

/*
 * The byte that gives the size of a long is the recorder's. That of a 64-bit
 * kernel under a 32-bit perf shows in the page header, where perf takes it from.
 */
static uint8_t kernel_long_size(const struct value *values)
{
	static const uint8_t sizes[] = { 8, 4 };
	const struct value *page = &values[TRACING_PAGE];

	for (size_t i = 0; i < ARRAY_SIZE(sizes); i++) {
		char commit[48];

		snprintf(commit, sizeof(commit),
			 " commit;\toffset:8;\tsize:%d;", sizes[i]);
		if (memmem(page->bytes, page->num, commit, strlen(commit)))
			return sizes[i];
	}
	return (uint8_t)values[TRACING_LONG_SIZE].num;
}

static int take_format(struct tracing_data *tracing,
		       const struct decoder *decoder, const struct scope *item,
		       const char *system)
{
	const struct value *text = scope_find(item, "text");
	struct tracepoint_format format = {
		.system = system,
		.text = arena_copy(decoder->arena, text->bytes, text->num),
	};
	char path[FIELD_PATH_BYTES];
	const char *name, *id;

	if (!format.text)
		return fail_memory(decoder->diag);
	name = strstr(format.text, "name: ");
	id = strstr(format.text, "\nID: ");
	if (!name || !id) {
		scope_path(item, "text", path);
		return decode_fault(
			decoder, "format-invalid",
			(uint64_t)(text->bytes - decoder->cursor.bytes), path,
			"found no '%s' line, expected a tracefs format",
			name ? "ID:" : "name:");
	}
	name += strlen("name: ");
	format.name = arena_printf(decoder->arena, "%.255s:%.*s", system,
				   (int)strcspn(name, "\n"), name);
	format.id = strtoull(id + strlen("\nID: "), NULL, 10);
	tracing->formats = arena_grow(decoder->arena, tracing->formats,
				      tracing->nr_formats, sizeof(format));
	if (!format.name || !tracing->formats)
		return fail_memory(decoder->diag);
	tracing->formats[tracing->nr_formats++] = format;
	return 0;
}

static int take_formats(struct tracing_data *tracing,
			const struct decoder *decoder,
			const struct scope *scope, const char *list,
			const char *system)
{
	int result = 0;

	for (size_t i = 0; i < scope_count(scope, list) && !result; i++) {
		const struct scope item = scope_item(scope, list, i);

		result = take_format(tracing, decoder, &item, system);
	}
	return result;
}

static struct tracing_text text_of(const struct value *value)
{
	return (struct tracing_text){ .bytes = value->bytes,
				      .len = (size_t)value->num };
}

static int take_all(struct tracing_data *tracing, const struct decoder *decoder,
		    const struct scope *scope)
{
	const struct value *values = scope->values;
	int result = take_formats(tracing, decoder, scope, "ftrace", "ftrace");

	for (size_t i = 0; i < values[TRACING_SYSTEMS].num && !result; i++) {
		const struct scope system =
			scope_enter(scope, TRACING_SYSTEMS, i);

		result = take_formats(tracing, decoder, &system, "formats",
				      scope_text(&system, "name"));
	}
	tracing->big = values[TRACING_BIG_ENDIAN].num;
	tracing->long_size = kernel_long_size(values);
	tracing->kallsyms = text_of(&values[TRACING_KALLSYMS]);
	tracing->printk = text_of(&values[TRACING_PRINTK]);
	return result;
}

int tracing_data_decode(struct tracing_data *tracing,
			const struct decoder *decoder)
{
	const struct shape shape = { 0 };
	struct value values[TRACING_ROWS] = { 0 };
	const struct scope scope = { .layout = &tracing_layout,
				     .values = values,
				     .shape = &shape };
	struct decoder own = *decoder;
	struct arena scratch = { 0 };
	int result;

	*tracing = (struct tracing_data){ 0 };
	own.place.category = NULL;
	own.place.subject = "tracing data";
	own.arena = &scratch;
	result = decode_rows(&own, &scope, &tracing->is_cut);
	tracing->len = own.cursor.at;
	own.arena = decoder->arena;
	if (!result)
		result = take_all(tracing, &own, &scope);
	arena_release(&scratch);
	return result;
}

int tracing_data_parse(struct tracing_data *tracing, const uint8_t *bytes,
		       size_t len, struct arena *arena)
{
	struct diag quiet = { 0 };
	const struct decoder decoder = {
		.cursor = { .bytes = bytes, .end = len },
		.arena = arena,
		.diag = &quiet,
		.place.file = "",
	};

	return tracing_data_decode(tracing, &decoder);
}

int header_list_formats(const struct header *header, struct table *ids,
			struct arena *arena)
{
	const struct value *data =
		header->features[FEATURE_TRACING_DATA].values;
	struct tracing_data tracing = { 0 };

	if (data && tracing_data_parse(&tracing, data->bytes, data->num,
				       arena) == FAILURE)
		return FAILURE;
	for (size_t i = 0; i < tracing.nr_formats; i++) {
		if (!table_put(ids, tracing.formats[i].id, &tracing.formats[i]))
			return FAILURE;
	}
	return 0;
}
