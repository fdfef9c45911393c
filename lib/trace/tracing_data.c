#include "trace/tracing_data.h"

#include <stdio.h>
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

static bool take_named_block(struct cursor *cursor, const char *name,
			     struct tracing_text *text)
{
	const char *found = cursor_string(cursor);
	uint64_t len;

	if (!found || strcmp(found, name) != 0)
		return false;
	text->bytes = take_block(cursor, &len);
	if (!text->bytes)
		return false;
	text->len = (size_t)len;
	return true;
}

/*
 * The byte that gives the size of a long is the recorder's. That of a 64-bit
 * kernel under a 32-bit perf shows in the page header, where perf takes it from.
 */
static void take_long_size(struct tracing_data *tracing,
			   const struct tracing_text *page)
{
	static const uint8_t sizes[] = { 4, 8 };

	for (size_t i = 0; i < ARRAY_SIZE(sizes); i++) {
		char commit[48];

		snprintf(commit, sizeof(commit),
			 " commit;\toffset:8;\tsize:%d;", sizes[i]);
		if (memmem(page->bytes, page->len, commit, strlen(commit)))
			tracing->long_size = sizes[i];
	}
}

/* The formats are of use without these texts, so a missing one is no fault. */
static bool take_text(struct cursor *cursor, struct tracing_text *text)
{
	uint64_t len;

	if (!cursor_uint(cursor, 4, &len))
		return false;
	text->bytes = cursor_bytes(cursor, len);
	if (!text->bytes)
		return false;
	text->len = (size_t)len;
	return true;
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
	struct tracing_text page, event;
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
	if (!take_named_block(&cursor, "header_page", &page) ||
	    !take_named_block(&cursor, "header_event", &event))
		return malformed(tracing, &cursor, "header");
	take_long_size(tracing, &page);
	result = parse_system(tracing, &cursor, "ftrace", arena);
	if (result)
		return result;
	if (!cursor_uint(&cursor, 4, &systems))
		return malformed(tracing, &cursor, "number of systems");
	while (systems-- && !result)
		result = parse_system(tracing, &cursor, cursor_string(&cursor),
				      arena);
	if (!result && take_text(&cursor, &tracing->kallsyms))
		take_text(&cursor, &tracing->printk);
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

/* A page of the ring buffer: a time, a long, and then the events. */
static void put_header_page(const struct tracing_data *tracing,
			    struct sink *out)
{
	const int long_size = tracing->long_size == 4 ? 4 : 8;
	char text[256];

	snprintf(text, sizeof(text),
		 "\tfield: u64 timestamp;\toffset:0;\tsize:8;\tsigned:0;\n"
		 "\tfield: local_t commit;\toffset:8;\tsize:%d;\tsigned:1;\n"
		 "\tfield: int overwrite;\toffset:8;\tsize:1;\tsigned:1;\n"
		 "\tfield: char data;\toffset:%d;\tsize:%d;\tsigned:0;\n",
		 long_size, 8 + long_size, PAGE_BYTES - 8 - long_size);
	put_string(out, "header_page");
	put_block(tracing, out, text);
}

static void put_all(const struct tracing_data *tracing, struct sink *out)
{
	sink_text(out, MAGIC);
	put_string(out, "0.6");
	sink_uint(out, 1, tracing->big, tracing->big);
	sink_uint(out, 1, tracing->big, tracing->long_size);
	sink_uint(out, 4, tracing->big, PAGE_BYTES);
	put_header_page(tracing, out);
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
