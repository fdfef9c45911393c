#include "encode/tracing_data.h"

#include "encode/encode.h"

#define PAGE_BYTES 4096

/* A page of the ring buffer: a time, a long, and then the events. */
static const char *describe_page(int long_size, struct arena *arena)
{
	return arena_printf(
		arena,
		"\tfield: u64 timestamp;\toffset:0;\tsize:8;\tsigned:0;\n"
		"\tfield: local_t commit;\toffset:8;\tsize:%d;\tsigned:1;\n"
		"\tfield: int overwrite;\toffset:8;\tsize:1;\tsigned:1;\n"
		"\tfield: char data;\toffset:%d;\tsize:%d;\tsigned:0;\n",
		long_size, 8 + long_size, PAGE_BYTES - 8 - long_size);
}

/* Each format is a system of its own, which keeps them in their order. */
static bool fill_systems(const struct scope *scope,
			 const struct tracing_data *tracing,
			 struct arena *arena)
{
	if (!scope_make_items(scope, "systems", tracing->nr_formats, arena))
		return false;
	for (size_t i = 0; i < tracing->nr_formats; i++) {
		const struct scope system = scope_item(scope, "systems", i);
		struct scope format;

		scope_set_text(&system, "name", tracing->formats[i].system);
		if (!scope_make_items(&system, "formats", 1, arena))
			return false;
		format = scope_item(&system, "formats", 0);
		scope_set_text(&format, "text", tracing->formats[i].text);
	}
	return true;
}

static bool fill(const struct scope *scope, const struct tracing_data *tracing,
		 struct arena *arena)
{
	const char *page =
		describe_page(tracing->long_size == 4 ? 4 : 8, arena);

	if (!page)
		return false;
	scope_set_text(scope, "magic", TRACING_MAGIC_TEXT);
	scope_set_text(scope, "version", TRACING_VERSION_TEXT);
	scope_set(scope, "big_endian", tracing->big);
	scope_set(scope, "long_size", tracing->long_size);
	scope_set(scope, "page_size", PAGE_BYTES);
	scope_set_text(scope, "header_page.label", TRACING_PAGE_LABEL_TEXT);
	scope_set_text(scope, "header_page", page);
	scope_set_text(scope, "header_event.label", TRACING_EVENT_LABEL_TEXT);
	scope_set_text(scope, "header_event", "# not used\n");
	return fill_systems(scope, tracing, arena);
}

const uint8_t *tracing_data_encode(const struct tracing_data *tracing,
				   struct arena *arena, size_t *len)
{
	const struct shape shape = { 0 };
	struct value values[TRACING_ROWS] = { 0 };
	const struct scope scope = { .layout = &tracing_layout,
				     .values = values,
				     .shape = &shape };
	struct diag quiet = { 0 };
	struct encoder encoder = { .encoding.endian = tracing->big,
				   .diag = &quiet };
	struct sink *out = &encoder.bytes;
	struct arena scratch = { 0 };
	const uint8_t *bytes = NULL;

	if (fill(&scope, tracing, &scratch) &&
	    !encode_scope(&encoder, &scope)) {
		*len = out->len;
		sink_fill(out, 0, 8);
		if (!out->error)
			bytes = arena_copy(arena, out->data, out->len);
	}
	sink_release(out);
	arena_release(&scratch);
	return bytes;
}
