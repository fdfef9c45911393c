#include "compare/texts.h"

#include <ctype.h>
#include <stdio.h>

#include "base/outfile.h"
#include "base/process.h"
#include "base/text.h"

/*
 * diff holds both texts in memory, so it gets this much around the first
 * change.
 */
#define MOST_DIFF_BYTES (4 * MIB)
#define END (-1)

/* What is overlooked, each level adding to the one before. */
enum leniency {
	OVERLOOK_LINE_ENDS,
	OVERLOOK_SPACE,
	OVERLOOK_CASE,
};

struct text {
	int fd;
	uint64_t offset;
	size_t at, len;
	bool failed;
	int last;
	uint8_t buffer[16384];
};

static void refill(struct text *text)
{
	const size_t mark_len = strlen(UTF8_BOM);
	const int64_t got = file_read_at(text->fd, text->buffer,
					 sizeof(text->buffer), text->offset);

	text->failed |= got < 0;
	text->len = got > 0 ? (size_t)got : 0;
	text->at = 0;
	if (!text->offset && text->len >= mark_len &&
	    !memcmp(text->buffer, UTF8_BOM, mark_len))
		text->at = mark_len;
	text->offset += text->len;
}

static int peek(struct text *text)
{
	if (text->at == text->len)
		refill(text);
	return text->at < text->len ? text->buffer[text->at] : END;
}

static int next(struct text *text, enum leniency leniency)
{
	for (;;) {
		const int letter = peek(text);

		if (letter == END) {
			/* A last line without its newline gets one. */
			const bool unended = text->last != END &&
					     text->last != '\n';

			text->last = unended && !leniency ? '\n' : END;
			return text->last;
		}
		text->at++;
		if ((letter == '\r' && peek(text) == '\n') ||
		    (leniency >= OVERLOOK_SPACE && isspace(letter)))
			continue;
		text->last = leniency >= OVERLOOK_CASE ? tolower(letter) :
							 letter;
		return text->last;
	}
}

/* Skips what both have in their buffers up to a line that differs. */
static void skip_equal_lines(struct text *a, struct text *b, uint64_t *lines)
{
	while (peek(a) != END && peek(b) != END) {
		const uint8_t *from = a->buffer + a->at;
		const uint8_t *end = memchr(
			from, '\n', min_u64(a->len - a->at, b->len - b->at));

		if (!end || memcmp(from, b->buffer + b->at,
				   (size_t)(end + 1 - from)) != 0)
			return;
		b->at += (size_t)(end + 1 - from);
		a->at += (size_t)(end + 1 - from);
		++*lines;
	}
}

/* @lines gets the number of lines before the first difference. */
static int compare(const struct comparison *comparison, enum leniency leniency,
		   uint64_t *lines, struct diag *diag)
{
	struct text expected = { .fd = comparison->expected, .last = '\n' };
	struct text found = { .fd = comparison->found, .last = '\n' };
	int a = '\n', b = '\n';

	*lines = 0;
	while (a == b && a != END) {
		if (a == '\n')
			skip_equal_lines(&expected, &found, lines);
		a = next(&expected, leniency);
		b = next(&found, leniency);
		*lines += a == b && a == '\n';
	}
	if (expected.failed || found.failed)
		return fail_errno(diag, comparison->expected_name);
	return a == b;
}

int texts_match(const struct comparison *comparison, struct diag *diag)
{
	uint64_t lines;

	return compare(comparison, OVERLOOK_LINE_ENDS, &lines, diag);
}

/* Saves the text from line @first on, with plain line ends. */
static int save_plain(int fd, uint64_t first, const char *path,
		      struct diag *diag)
{
	struct text text = { .fd = fd, .last = '\n' };
	struct sink plain = { 0 };
	int result;

	for (int letter; (plain.len < MOST_DIFF_BYTES || text.last != '\n') &&
			 (letter = next(&text, OVERLOOK_LINE_ENDS)) != END;) {
		if (!first)
			sink_char(&plain, (char)letter);
		first -= first && letter == '\n';
	}
	if (text.failed)
		result = fail_errno(diag, "a text to compare");
	else
		result = outfile_save(path, &plain, diag);
	sink_release(&plain);
	return result;
}

static int run_diff(const struct comparison *comparison, const char *directory,
		    uint64_t first, int output, struct diag *diag)
{
	struct arena arena = { 0 };
	const char *const environment[] = {
		arena_printf(&arena, "EXPECTED=%s", comparison->expected_name),
		arena_printf(&arena, "FOUND=%s", comparison->found_name), NULL
	};
	const struct command command = {
		.script =
			"diff -u -a --label \"$EXPECTED\" --label \"$FOUND\" {}/expected {}/found",
		.file = directory,
		.environment = environment,
		.output = output,
		.errors = output,
	};
	const char *expected = arena_printf(&arena, "%s/expected", directory),
		   *found = arena_printf(&arena, "%s/found", directory);
	struct outcome outcome;
	int result = 0;

	if (!environment[0] || !environment[1] || !expected || !found)
		result = fail_memory(diag);
	else if (save_plain(comparison->expected, first, expected, diag) ||
		 save_plain(comparison->found, first, found, diag) ||
		 process_run(&command, &outcome, diag))
		result = FAILURE;
	arena_release(&arena);
	return result;
}

static int name_cause(const struct comparison *comparison, struct sink *out,
		      struct diag *diag)
{
	static const char *const causes[] = {
		[OVERLOOK_SPACE] =
			"white space: blank lines, spaces, tabs or line ends",
		[OVERLOOK_CASE] = "letter case",
	};
	uint8_t start[2] = { 0 };
	uint64_t lines;
	int same = 0;

	if (file_read_at(comparison->expected, start, sizeof(start), 0) < 0)
		return fail_errno(diag, comparison->expected_name);
	if (start[0] + start[1] == 0xff + 0xfe) {
		sink_text(out, "The golden is in UTF-16; save it as UTF-8.\n");
		return 0;
	}
	for (enum leniency leniency = OVERLOOK_SPACE;
	     !same && leniency <= OVERLOOK_CASE; leniency++) {
		same = compare(comparison, leniency, &lines, diag);
		if (same > 0)
			sink_printf(out, "The texts differ only in %s.\n",
				    causes[leniency]);
	}
	return same < 0 ? FAILURE : 0;
}

static void append_lines(struct sink *out, struct sink *text)
{
	if (!out->terminal || !*sink_string(text)) {
		sink_bytes(out, text->data, text->len);
		return;
	}
	for (char *rest = (char *)text->data; rest && *rest;) {
		sink_escaped(out, strsep(&rest, "\n"));
		sink_char(out, '\n');
	}
}

int texts_diff(const struct comparison *comparison, struct sink *out,
	       struct diag *diag)
{
	const bool is_large = max_u64(file_size(comparison->expected),
				      file_size(comparison->found)) >
			      MOST_DIFF_BYTES;
	int output = scratch_file(diag), result = FAILURE;
	char directory[PATH_MAX] = "";
	struct sink text = { 0 };
	uint64_t first = 0;

	if (is_large &&
	    compare(comparison, OVERLOOK_LINE_ENDS, &first, diag) >= 0) {
		first -= min_u64(first, 3);
		sink_printf(
			out,
			"The texts are large: this diff has up to %d MiB of each, from line %llu on.\n",
			(int)(MOST_DIFF_BYTES / MIB),
			(unsigned long long)first + 1);
	}
	if (output >= 0 && !scratch_directory(directory, diag) &&
	    !run_diff(comparison, directory, first, output, diag))
		result = file_copy(output, &text, diag);
	append_lines(out, &text);
	if (!result)
		result = name_cause(comparison, out, diag);
	sink_release(&text);
	remove_tree(directory);
	file_close(&output);
	return result;
}
