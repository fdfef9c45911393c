/* A binary's symbols in order, and the kernel's from a kallsyms file. */
#include <ctype.h>
#include <stdlib.h>

#include "base/file.h"
#include "elf/binary.h"

int binary_add_symbol(struct binary *binary, struct symbol symbol,
		      struct arena *arena, struct diag *diag)
{
	binary->symbols = arena_grow(arena, binary->symbols, binary->nr_symbols,
				     sizeof(symbol));
	if (!binary->symbols || !symbol.name) {
		binary->nr_symbols = 0;
		return fail_memory(diag);
	}
	/* Among equals the first in the table wins. */
	symbol.rank =
		symbol.rank << 28 |
		(0xfffffff - (unsigned int)(binary->nr_symbols & 0xfffffff));
	binary->symbols[binary->nr_symbols++] = symbol;
	return 0;
}

static int compare(uint64_t a, uint64_t b)
{
	return (a > b) - (a < b);
}

/* By offset; at one offset, the name that perf prefers comes first. */
static int compare_symbols(const void *left, const void *right)
{
	const struct symbol *a = left, *b = right;
	int order = compare(a->offset, b->offset);

	order = order ? order : compare(!a->size, !b->size);
	order = order ? order : compare(b->rank >> 28, a->rank >> 28);
	order = order ? order :
			compare(strspn(a->name, "_"), strspn(b->name, "_"));
	order = order ? order : compare(strlen(b->name), strlen(a->name));
	return order ? order : compare(b->rank, a->rank);
}

void binary_sort_symbols(struct binary *binary)
{
	struct symbol *symbols = binary->symbols;
	size_t kept = 0;

	if (!binary->nr_symbols)
		return;
	qsort(symbols, binary->nr_symbols, sizeof(*symbols), compare_symbols);
	for (size_t i = 0; i < binary->nr_symbols; i++) {
		if (!kept || symbols[i].offset != symbols[kept - 1].offset)
			symbols[kept++] = symbols[i];
	}
	binary->nr_symbols = kept;
	for (size_t i = 0; i < kept; i++) {
		const uint64_t page_end =
			align_up(symbols[i].offset, ELF_PAGE_BYTES) +
			ELF_PAGE_BYTES;

		if (!symbols[i].size)
			symbols[i].size = (i + 1 < kept ?
						   symbols[i + 1].offset :
						   page_end) -
					  symbols[i].offset;
	}
}

const struct symbol *binary_symbol_at(const struct binary *binary,
				      uint64_t offset)
{
	size_t low = 0, high = binary->nr_symbols;

	while (low < high) {
		const size_t middle = low + (high - low) / 2;

		if (binary->symbols[middle].offset <= offset)
			low = middle + 1;
		else
			high = middle;
	}
	if (!low || offset - binary->symbols[low - 1].offset >=
			    binary->symbols[low - 1].size)
		return NULL;
	return &binary->symbols[low - 1];
}

/* "ffffffff81000000 T _text", perhaps with a tab and a module after it. */
static int add_kallsyms_line(struct binary *binary, const char *line,
			     struct arena *arena, struct diag *diag)
{
	char *rest;
	struct symbol symbol = { strtoull(line, &rest, 16) };

	if (rest == line || rest[0] != ' ' || !rest[1] || rest[2] != ' ')
		return MALFORMED;
	if (!strchr("TtWwDdBb", rest[1]) || !symbol.offset)
		return 0;
	symbol.name = arena_copy(arena, rest + 3, strcspn(rest + 3, "\t "));
	symbol.rank = toupper((unsigned char)rest[1]) == 'W' ? 0 :
		      isupper((unsigned char)rest[1])	     ? 2 :
							       1;
	return binary_add_symbol(binary, symbol, arena, diag);
}

int binary_load_kallsyms(struct binary *binary, const char *path,
			 const char *anchor, struct arena *arena,
			 struct diag *diag)
{
	int fd = file_open_regular(path, diag);
	struct sink text = { 0 };
	char *rest, *line = NULL;
	int result;

	if (fd < 0)
		return fail(diag, "%s: not a regular file that can be read",
			    path);
	result = file_drain(fd, path, &text, diag);
	file_close(&fd);
	if (!result && *sink_string(&text))
		line = strtok_r((char *)text.data, "\r\n", &rest);
	for (; line && !result; line = strtok_r(NULL, "\r\n", &rest)) {
		result = add_kallsyms_line(binary, line, arena, diag);
		if (result == MALFORMED)
			result = fail(
				diag,
				"%s: found '%.60s', expected an address, a type and a name",
				path, line);
	}
	sink_release(&text);
	for (size_t i = 0; i < binary->nr_symbols; i++) {
		if (!strcmp(binary->symbols[i].name, anchor))
			binary->text_address = binary->symbols[i].offset;
	}
	binary_sort_symbols(binary);
	return result;
}
