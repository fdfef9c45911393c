#include "scenario/binaries.h"

#include <ctype.h>

#include "base/text.h"

#define USUAL_SYMBOL_BYTES 0x100
#define MOST_TEXT_BYTES (64 * MIB)
#define USUAL_FIXED_BASE 0x400000
#define ANY_PID UINT32_MAX

static int declare_symbol(struct binaries *binaries, struct binary *binary,
			  const struct node *node, uint64_t *next,
			  struct diag *diag)
{
	static const char *const keys[] = { "name", "offset", "size", NULL };
	const struct node *name = node_is_scalar(node) ? node :
							 node_get(node, "name");
	struct symbol symbol = { *next, USUAL_SYMBOL_BYTES };

	if ((node != name && node_expect_map(node, keys, diag)) ||
	    node_text(name, &symbol.name, diag) ||
	    node_unsigned(node_get(node, "offset"), MOST_TEXT_BYTES,
			  &symbol.offset, diag) ||
	    node_unsigned(node_get(node, "size"), MOST_TEXT_BYTES, &symbol.size,
			  diag))
		return FAILURE;
	if (!symbol.name)
		return fail_expected(diag, node, "a symbol with a name");
	*next = symbol.offset + symbol.size;
	if (*next > MOST_TEXT_BYTES)
		return fail_at(diag, &node->mark,
			       "more than %d MiB of code, which is the limit",
			       (int)(MOST_TEXT_BYTES / MIB));
	binary->text_size =
		max_u64(binary->text_size, align_up(*next, ELF_PAGE_BYTES));
	symbol.offset += binary->text_offset;
	return binary_add_symbol(binary, symbol, &binaries->arena, diag);
}

static int declare_build_id(struct binary *binary, const struct node *node,
			    struct diag *diag)
{
	struct rng rng = { hash_text(binary->path) };

	if (node &&
	    (!*node->text || strlen(node->text) / 2 > BUILD_ID_MAX_BYTES ||
	     !parse_hex_bytes(node->text, binary->build_id,
			      &binary->build_id_len)))
		return fail_expected(diag, node, "1 to %d bytes in hex",
				     BUILD_ID_MAX_BYTES);
	if (node)
		return 0;

	while (binary->build_id_len < BUILD_ID_MAX_BYTES)
		binary->build_id[binary->build_id_len++] =
			(uint8_t)rng_next(&rng);
	return 0;
}

static bool add_definition(struct binaries *binaries,
			   const struct symbol *symbol)
{
	const struct definition definition = { binaries->count, symbol->offset,
					       names_find(&binaries->symbols,
							  symbol->name) };

	binaries->definitions =
		arena_grow(&binaries->arena, binaries->definitions,
			   binaries->nr_definitions, sizeof(definition));
	if (!binaries->definitions)
		return false;
	binaries->definitions[binaries->nr_definitions] = definition;
	return names_replace(&binaries->symbols, symbol->name,
			     binaries->nr_definitions++);
}

static int add_binary(struct binaries *binaries, const struct binary *binary,
		      struct diag *diag)
{
	binaries->list = arena_grow(&binaries->arena, binaries->list,
				    binaries->count, sizeof(*binary));
	if (!binaries->list || !binary->path ||
	    !names_add(&binaries->paths, binary->path, binaries->count))
		return fail_memory(diag);
	for (size_t i = 0; i < binary->nr_symbols; i++) {
		if (!add_definition(binaries, &binary->symbols[i]))
			return fail_memory(diag);
	}
	binaries->list[binaries->count++] = *binary;
	return 0;
}

static bool stays_below_root(const char *path)
{
	return *path == '/' && !strstr(path, "/../") &&
	       !has_suffix(path, "/..") && !has_suffix(path, "/") &&
	       !has_suffix(path, "/.");
}

static int declare_binary(struct binaries *binaries, const struct node *node,
			  struct diag *diag)
{
	static const char *const keys[] = { "path", "symbols", "build_id",
					    "pie",  "base",    NULL };
	const struct node *path = node_get(node, "path"),
			  *symbols = node_get(node, "symbols");
	struct binary binary = { "", .pie = !node_get(node, "base"),
				 .text_offset = ELF_PAGE_BYTES,
				 .text_size = ELF_PAGE_BYTES };
	uint64_t base = USUAL_FIXED_BASE, next = 0;

	if (node_expect_map(node, keys, diag) ||
	    node_text(path, &binary.path, diag) ||
	    node_bool(node_get(node, "pie"), &binary.pie, diag) ||
	    node_expect_list(symbols, diag) ||
	    node_unsigned(node_get(node, "base"),
			  UINT64_MAX - 2 * MOST_TEXT_BYTES, &base, diag))
		return FAILURE;
	if (!stays_below_root(binary.path) ||
	    binaries_find(binaries, binary.path))
		return fail_expected(
			diag, path ? path : node,
			"a file's absolute path, with no '..', that no other binary has");
	if (base % ELF_PAGE_BYTES)
		return fail_expected(diag, node_get(node, "base"),
				     "a multiple of %d", ELF_PAGE_BYTES);
	binary.text_address = binary.text_offset + (binary.pie ? 0 : base);
	for (const struct node *symbol = node_first(symbols); symbol;
	     symbol = symbol->next) {
		if (declare_symbol(binaries, &binary, symbol, &next, diag))
			return FAILURE;
	}
	if (declare_build_id(&binary, node_get(node, "build_id"), diag))
		return FAILURE;
	binaries->nr_declared++;
	return add_binary(binaries, &binary, diag);
}

int binaries_declare(struct binaries *binaries, const struct node *list,
		     struct diag *diag)
{
	if (node_expect_list(list, diag))
		return FAILURE;
	for (const struct node *node = node_first(list); node;
	     node = node->next) {
		if (declare_binary(binaries, node, diag))
			return FAILURE;
	}
	return 0;
}

void binaries_release(struct binaries *binaries)
{
	names_release(&binaries->paths);
	names_release(&binaries->symbols);
	table_release(&binaries->bases);
	arena_release(&binaries->arena);
}

const struct binary *binaries_find(const struct binaries *binaries,
				   const char *path)
{
	const size_t position = names_find(&binaries->paths, path);

	return position == NO_POSITION ? NULL : &binaries->list[position];
}

const struct binary *binaries_load(struct binaries *binaries, const char *path,
				   struct diag *diag)
{
	const struct binary *known = binaries_find(binaries, path);
	struct binary loaded = { 0 };

	if (known ||
	    binary_load(&loaded, path, NULL, &binaries->arena, diag) < 0)
		return known;
	if (!loaded.text_size) {
		diag_set_error(diag,
			       "%s: not a readable ELF file with code in it",
			       path);
		return NULL;
	}
	loaded.path = arena_strdup(&binaries->arena, path);
	return add_binary(binaries, &loaded, diag) ?
		       NULL :
		       binaries_find(binaries, path);
}

static uint64_t base_key(const struct binaries *binaries,
			 const struct binary *binary, uint64_t pid)
{
	return (uint64_t)(binary - binaries->list) << 32 | pid;
}

int binaries_map(struct binaries *binaries, const struct binary *binary,
		 uint64_t pid, uint64_t base, struct diag *diag)
{
	uint64_t *copy = arena_copy(&binaries->arena, &base, sizeof(base));

	if (!copy ||
	    !table_put(&binaries->bases, base_key(binaries, binary, pid),
		       copy) ||
	    !table_put(&binaries->bases, base_key(binaries, binary, ANY_PID),
		       copy))
		return fail_memory(diag);
	return 0;
}

/* The first among the binaries that @pid has mapped; a child has mapped none. */
static bool find_mapped(const struct binaries *binaries, const char *name,
			uint64_t pid, uint64_t *address)
{
	bool found = false;

	for (size_t at = names_find(&binaries->symbols, name);
	     at != NO_POSITION; at = binaries->definitions[at].earlier) {
		const struct definition *definition =
			&binaries->definitions[at];
		const uint64_t *base = table_find(
			&binaries->bases,
			base_key(binaries, &binaries->list[definition->binary],
				 pid));

		if (base)
			*address = *base + definition->offset;
		found |= base != NULL;
	}
	return found;
}

int binaries_resolve(const struct binaries *binaries, const struct node *node,
		     uint64_t pid, uint64_t *address, struct diag *diag)
{
	const size_t len = strcspn(node->text, "+");
	char name[256] = "";
	struct nearest nearest = { name };
	uint64_t offset = 0;

	if (!binaries->count || !len || len >= sizeof(name) ||
	    isdigit((unsigned char)*node->text) ||
	    (node->text[len] && !parse_unsigned(node->text + len + 1, &offset)))
		return 0;
	memcpy(name, node->text, len);
	if (find_mapped(binaries, name, pid, address) ||
	    find_mapped(binaries, name, ANY_PID, address)) {
		*address += offset;
		return 1;
	}
	if (names_find(&binaries->symbols, name) != NO_POSITION)
		return fail_at(
			diag, &node->mark,
			"no record before this one maps the binary that has '%s'",
			name);
	for (const struct binary *binary = binaries->list;
	     binary < binaries->list + binaries->count; binary++) {
		for (size_t i = 0; i < binary->nr_symbols; i++)
			nearest_offer(&nearest, binary->symbols[i].name);
	}
	return fail_unknown(diag, &node->mark, "symbol", &nearest);
}
