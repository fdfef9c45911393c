/*
 * libyaml takes longer over a record than all the rest of gen does. So the
 * list's items are read here, line by line, for as long as each is a line that
 * stands alone. libyaml then reads the file without them, and so it is the one
 * to report any mistake.
 */
#include "yaml/stream.h"

#include "base/file.h"
#include "yaml/line.h"

#define READ_BYTES (64 * KIB)
#define LONGEST_LINE (1024 * KIB)
#define LEAST_FILE_BYTES (16 * KIB)
#define FEW_LINES 1000
#define ITEM_START "- "
#define ITEM_START_BYTES (sizeof(ITEM_START) - 1)

struct lines {
	int fd;
	/* A piece of the file, which has the line in hand at @start. */
	struct sink window;
	size_t start;
	/* Of that line: with its newline, and in the file. */
	size_t len;
	uint64_t offset;
};

static const char *line_text(const struct lines *lines)
{
	return (const char *)lines->window.data + lines->start;
}

static bool read_more(struct lines *lines)
{
	struct sink *window = &lines->window;
	uint8_t *to;
	int64_t got;

	sink_consume(window, lines->start);
	lines->start = 0;
	to = sink_reserve(window, READ_BYTES);
	if (!to || window->len > LONGEST_LINE)
		return false;
	got = file_read_at(lines->fd, to, READ_BYTES,
			   lines->offset + window->len);
	if (got <= 0)
		return false;
	sink_commit(window, to + got);
	return true;
}

/* The start of the line after it is in the window too, or this is false. */
static bool next_line(struct lines *lines)
{
	lines->start += lines->len;
	lines->offset += lines->len;
	lines->len = 0;
	do {
		const size_t left = lines->window.len - lines->start;
		const char *end = NULL;

		if (left > ITEM_START_BYTES)
			end = memchr(line_text(lines), '\n',
				     left - ITEM_START_BYTES);
		if (end) {
			lines->len = (size_t)(end - line_text(lines)) + 1;
			return true;
		}
	} while (read_more(lines));
	return false;
}

static bool item_follows(const struct lines *lines)
{
	return !memcmp(line_text(lines) + lines->len, ITEM_START,
		       ITEM_START_BYTES);
}

/* Stops on the line with the key, if that starts before @end. */
static bool find_key(struct lines *lines, const char *key, uint64_t end)
{
	const size_t len = strlen(key);

	while (next_line(lines) && lines->offset < end) {
		const char *text = line_text(lines);

		/* This text is UTF-16, or no YAML. */
		if (memchr(text, '\0', lines->len))
			return false;
		if (lines->len == len + 2 && !memcmp(text, key, len) &&
		    text[len] == ':')
			return item_follows(lines);
	}
	return false;
}

static int refuse_item(void *context, const struct node *item)
{
	return FAILURE;
}

/*
 * The line could be part of a long string. It is a top-level key if the text
 * that ends with it is a whole mapping. Returns its number then, and else 0.
 */
static uint32_t confirm_key(const struct lines *lines, const char *key,
			    const struct diag *diag)
{
	const struct item_stream none = { .key = key, .take = refuse_item };
	const struct yaml_part head = {
		.fd = lines->fd,
		.name = "",
		.gap = { .start = lines->offset + lines->len,
			 .end = file_size(lines->fd) },
	};
	struct diag quiet = diag_quiet(diag);
	struct arena arena = { 0 };
	uint32_t number = 0;
	struct node *root;

	if (!parse_yaml_part(&head, &none, &arena, &root, &quiet) &&
	    node_get(root, key))
		number = node_get(root, key)->key_mark.line;
	arena_release(&arena);
	return number;
}

/* The last item is left, since the next line may go on with it. */
static int take_lines(struct lines *lines, struct yaml_part *file,
		      const struct item_stream *stream, struct diag *diag)
{
	struct yaml_gap *gap = &file->gap;
	struct arena arena = { 0 };
	uint32_t nr_others = 0;
	int result = 0;

	while (!result && next_line(lines) && item_follows(lines)) {
		const struct mark mark = { .source = file->name,
					   .line = gap->line + gap->nr_lines,
					   .column = 1 };
		const struct node *item =
			read_simple_line(line_text(lines), mark, &arena);

		/* If most lines are for libyaml, one run of it is quicker. */
		if (!item && ++nr_others < FEW_LINES + gap->nr_lines / 2)
			item = parse_yaml_line(line_text(lines), lines->len,
					       mark, &arena);
		if (!item)
			break;
		gap->end += lines->len;
		gap->nr_lines++;
		result = diag_check_interrupt(diag);
		if (!result)
			result = stream->take(stream->context, item);
		arena_reset(&arena);
	}
	arena_release(&arena);
	return result;
}

int stream_yaml_file(int fd, const char *name, const struct item_stream *stream,
		     struct arena *arena, struct node **root, struct diag *diag)
{
	const uint64_t size = file_size(fd);
	struct yaml_part file = { .fd = fd, .name = name };
	struct lines lines = { .fd = fd };
	uint32_t key_line = 0;
	int result = 0;

	/* What is before the list is parsed twice, so it must be the lesser
	 * part. */
	if (size >= LEAST_FILE_BYTES && find_key(&lines, stream->key, size / 2))
		key_line = confirm_key(&lines, stream->key, diag);
	if (key_line) {
		file.gap.start = file.gap.end = lines.offset + lines.len;
		file.gap.line = key_line + 1;
		result = take_lines(&lines, &file, stream, diag);
	}
	sink_release(&lines.window);
	if (result)
		return result;
	return parse_yaml_part(&file, stream, arena, root, diag);
}
