#include "symbols/listing.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "layout/limits.h"

#define READ_BYTES (64 * KIB)

/* Returns false if the line is malformed. It may write to the line. */
typedef bool line_reader(struct symtab *symtab, char *line);

/* Leaves @text empty, with a warning, if the file is past the limit. */
static int read_text(struct sink *text, int fd, const char *path,
		     struct diag *diag)
{
	bool too_long = file_size(fd) > LIMIT_LISTING_BYTES;

	for (ssize_t got = 1; got && !too_long;) {
		uint8_t *to = sink_reserve(text, READ_BYTES);

		if (!to)
			return fail_memory(diag);
		got = read(fd, to, READ_BYTES);
		if (diag_check_interrupt(diag))
			return FAILURE;
		if (got < 0)
			return fail_errno(diag, path);
		sink_commit(text, to + got);
		too_long = text->len > LIMIT_LISTING_BYTES;
	}
	if (too_long) {
		diag_remark(
			diag,
			"warning: %s: more than %" PRIu64
			" MiB, which is the limit; no symbols are taken from it",
			path, LIMIT_LISTING_BYTES / MIB);
		text->len = 0;
	}
	return 0;
}

static int read_lines(struct symtab *symtab, const char *path,
		      line_reader *read_line, const char *expected,
		      struct diag *diag)
{
	struct sink *text = &symtab->text;
	bool warned = false;

	sink_char(text, '\n');
	if (sink_flush(text, diag))
		return FAILURE;
	for (size_t at = 0, number = 1; at < text->len; number++) {
		char *line = (char *)text->data + at;
		char *end = memchr(line, '\n', text->len - at);

		at += (size_t)(end - line) + 1;
		if (end > line && end[-1] == '\r')
			end--;
		*end = '\0';
		if (end == line || read_line(symtab, line) || warned)
			continue;
		warned = true;
		diag_remark(
			diag,
			"warning: %s:%zu: found '%.60s', expected %s; such lines are left out",
			path, number, line, expected);
	}
	return 0;
}

/* Reads a number in hex and the space after it. */
static bool take_hex(char **text, uint64_t *value)
{
	if (!isxdigit((unsigned char)**text))
		return false;
	errno = 0;
	*value = strtoull(*text, text, 16);
	return !errno && *(*text)++ == ' ';
}

/* A line is such as "7f3c1000 2a0 JS:*work app.js:3". */
static bool read_jit_line(struct symtab *symtab, char *line)
{
	struct symtab_entry entry = { 0 };

	if (!take_hex(&line, &entry.start) || !take_hex(&line, &entry.size) ||
	    !*line)
		return false;
	entry.name = line;
	symtab_add(symtab, entry);
	return true;
}

int listing_read_jit_map(struct symtab *symtab, int fd, const char *path,
			 struct diag *diag)
{
	if (read_text(&symtab->text, fd, path, diag) ||
	    read_lines(symtab, path, read_jit_line,
		       "an address, a size and a name", diag))
		return FAILURE;
	return symtab_finish_in_order(symtab, diag);
}

bool is_assembler_mark(const char *name)
{
	return *name == '$' || has_prefix(name, ".L") || has_prefix(name, "L0");
}

/* A line is such as "ffffffffc0001000 t probe", then perhaps "\t[ext4]". */
static bool read_kallsyms_line(struct symtab *symtab, char *line)
{
	struct symtab_entry entry = { 0 };
	char type;

	if (!take_hex(&line, &entry.start) || !line[0] || line[1] != ' ' ||
	    !line[2])
		return false;
	type = *line;
	line += 2;
	entry.name = strsep(&line, "\t ");
	if (line)
		entry.module = strchr(line, '[');
	if (strchr("TtWwDdBb", type) && entry.start &&
	    !is_assembler_mark(entry.name))
		symtab_add(symtab, entry);
	return true;
}

int listing_read_kallsyms(struct symtab *symtab, int fd, const char *path,
			  struct diag *diag)
{
	if (read_text(&symtab->text, fd, path, diag))
		return FAILURE;
	return listing_parse_kallsyms(symtab, path, diag);
}

int listing_parse_kallsyms(struct symtab *symtab, const char *path,
			   struct diag *diag)
{
	if (read_lines(symtab, path, read_kallsyms_line,
		       "an address, a type and a name", diag))
		return FAILURE;
	if (symtab->entries.error)
		return fail_memory(diag);
	if (!symtab->entries.len)
		diag_remark(
			diag,
			"warning: %s: no symbol in it has an address; kernel.kptr_restrict can hide them",
			path);
	return 0;
}
