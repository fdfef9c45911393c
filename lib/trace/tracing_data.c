#include "trace/tracing_data.h"

#include <stdlib.h>

#include "base/cursor.h"

#define MAGIC "\027\010\104tracing"
#define PAGE_BYTES 4096

static int malformed(struct tracing_data *tracing, const struct cursor *cursor,
		     const char *problem)
{
	tracing->problem = problem;
	tracing->problem_at = cursor->at;
	return MALFORMED;
}

/* Bytes that follow their length. */
static const uint8_t *take_block(struct cursor *cursor, uint64_t *len)
{
	return cursor_uint(cursor, 8, len) ? cursor_bytes(cursor, *len) : NULL;
}

static bool skip_named_block(struct cursor *cursor, const char *name)
{
	const char *found = cursor_string(cursor);
	uint64_t len;

	return found && !strcmp(found, name) && take_block(cursor, &len);
}

static int parse_system(struct tracing_data *tracing, struct cursor *cursor,
			const char *system, struct arena *arena)
{
	uint64_t count, len;

	if (!system || !cursor_uint(cursor, 4, &count))
		return malformed(tracing, cursor, "system");
	while (count--) {
		const uint8_t *bytes = take_block(cursor, &len);
		struct tracepoint_format format = { system };
		const char *name, *id;

		if (!bytes)
			return malformed(tracing, cursor, "format");
		format.text = arena_copy(arena, bytes, len);
		if (!format.text)
			return FAILURE;
		name = strstr(format.text, "name: ");
		id = strstr(format.text, "\nID: ");
		if (!name || !id)
			return malformed(tracing, cursor, "format");
		name += strlen("name: ");
		format.name = arena_printf(arena, "%.255s:%.*s", system,
					   (int)strcspn(name, "\n"), name);
		format.id = strtoull(id + strlen("\nID: "), NULL, 10);
		tracing->formats = arena_grow(arena, tracing->formats,
					      tracing->nr_formats,
					      sizeof(format));
		if (!format.name || !tracing->formats)
			return FAILURE;
		tracing->formats[tracing->nr_formats++] = format;
	}
	return 0;
}

int tracing_data_parse(struct tracing_data *tracing, const uint8_t *bytes,
		       size_t len, struct arena *arena)
{
	struct cursor cursor = { bytes, 0, len };
	const uint8_t *magic = cursor_bytes(&cursor, strlen(MAGIC)), *sizes;
	uint64_t systems;
	int result;

	*tracing = (struct tracing_data){ 0 };
	if (!magic || memcmp(magic, MAGIC, strlen(MAGIC)) != 0 ||
	    !cursor_string(&cursor))
		return malformed(tracing, &(struct cursor){ 0 }, "magic");
	sizes = cursor_bytes(&cursor, 2 + 4);
	if (!sizes)
		return malformed(tracing, &cursor, "byte order");
	tracing->big = cursor.big = sizes[0];
	tracing->long_size = sizes[1];
	if (!skip_named_block(&cursor, "header_page") ||
	    !skip_named_block(&cursor, "header_event"))
		return malformed(tracing, &cursor, "header");
	result = parse_system(tracing, &cursor, "ftrace", arena);
	if (result)
		return result;
	if (!cursor_uint(&cursor, 4, &systems))
		return malformed(tracing, &cursor, "number of systems");
	while (systems-- && !result)
		result = parse_system(tracing, &cursor, cursor_string(&cursor),
				      arena);
	return result;
}

static void put_string(struct sink *out, const char *text)
{
	sink_bytes(out, text, strlen(text) + 1);
}

static void put_block(const struct tracing_data *tracing, struct sink *out,
		      const char *text)
{
	sink_uint(out, 8, tracing->big, strlen(text));
	sink_text(out, text);
}

static void put_all(const struct tracing_data *tracing, struct sink *out)
{
	sink_text(out, MAGIC);
	put_string(out, "0.6");
	sink_uint(out, 1, tracing->big, tracing->big);
	sink_uint(out, 1, tracing->big, tracing->long_size);
	sink_uint(out, 4, tracing->big, PAGE_BYTES);
	put_string(out, "header_page");
	put_block(tracing, out,
		  "\tfield: u64 timestamp;\toffset:0;\tsize:8;\tsigned:0;\n"
		  "\tfield: local_t commit;\toffset:8;\tsize:8;\tsigned:1;\n"
		  "\tfield: int overwrite;\toffset:8;\tsize:1;\tsigned:1;\n"
		  "\tfield: char data;\toffset:16;\tsize:4080;\tsigned:0;\n");
	put_string(out, "header_event");
	put_block(tracing, out, "# not used\n");
	/* No ftrace formats; then each format as a system of its own. */
	sink_uint(out, 4, tracing->big, 0);
	sink_uint(out, 4, tracing->big, tracing->nr_formats);
	for (size_t i = 0; i < tracing->nr_formats; i++) {
		put_string(out, tracing->formats[i].system);
		sink_uint(out, 4, tracing->big, 1);
		put_block(tracing, out, tracing->formats[i].text);
	}
	/* No kallsyms, printk formats or saved command lines. */
	sink_uint(out, 4, tracing->big, 0);
	sink_uint(out, 4, tracing->big, 0);
	sink_uint(out, 8, tracing->big, 0);
}

const uint8_t *tracing_data_encode(const struct tracing_data *tracing,
				   struct arena *arena, size_t *len)
{
	struct sink out = { 0 };
	const uint8_t *bytes;

	put_all(tracing, &out);
	*len = out.len;
	sink_fill(&out, 0, 8);
	bytes = out.error ? NULL : arena_copy(arena, out.data, out.len);
	sink_release(&out);
	return bytes;
}
