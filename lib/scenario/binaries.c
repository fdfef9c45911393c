#include "scenario/binaries.h"

#include <ctype.h>
#include <errno.h>
#include <sys/stat.h>

#include "base/outfile.h"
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

static struct binary *add_binary(struct binaries *binaries)
{
	struct binary *list = arena_grow(&binaries->arena, binaries->list,
					 binaries->count, sizeof(*list));

	if (!list)
		return NULL;
	binaries->list = list;
	return &list[binaries->count++];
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
	struct binary *binary = add_binary(binaries);
	uint64_t base = USUAL_FIXED_BASE, next = 0;

	if (!binary)
		return fail_memory(diag);
	*binary = (struct binary){ "", .pie = !node_get(node, "base"),
				   .text_offset = ELF_PAGE_BYTES,
				   .text_size = ELF_PAGE_BYTES };
	if (node_expect_map(node, keys, diag) ||
	    node_text(path, &binary->path, diag) ||
	    node_bool(node_get(node, "pie"), &binary->pie, diag) ||
	    node_expect_list(symbols, diag) ||
	    node_unsigned(node_get(node, "base"),
			  UINT64_MAX - 2 * MOST_TEXT_BYTES, &base, diag))
		return FAILURE;
	if (!stays_below_root(binary->path) ||
	    binaries_find(binaries, binary->path) != binary)
		return fail_expected(
			diag, path ? path : node,
			"a file's absolute path, with no '..', that no other binary has");
	if (base % ELF_PAGE_BYTES)
		return fail_expected(diag, node_get(node, "base"),
				     "a multiple of %d", ELF_PAGE_BYTES);
	binary->text_address = binary->text_offset + (binary->pie ? 0 : base);
	for (const struct node *symbol = node_first(symbols); symbol;
	     symbol = symbol->next) {
		if (declare_symbol(binaries, binary, symbol, &next, diag))
			return FAILURE;
	}
	binaries->nr_declared++;
	return declare_build_id(binary, node_get(node, "build_id"), diag);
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
	table_release(&binaries->bases);
	arena_release(&binaries->arena);
}

const struct binary *binaries_find(const struct binaries *binaries,
				   const char *path)
{
	for (size_t i = 0; i < binaries->count; i++) {
		if (!strcmp(binaries->list[i].path, path))
			return &binaries->list[i];
	}
	return NULL;
}

const struct binary *binaries_load(struct binaries *binaries, const char *path,
				   struct diag *diag)
{
	struct binary loaded = { 0 }, *binary;
	int result;

	if (binaries_find(binaries, path))
		return binaries_find(binaries, path);
	result = binary_load(&loaded, path, NULL, &binaries->arena, diag);
	if (!result || (result > 0 && !loaded.text_size))
		diag_set_error(diag,
			       "%s: not a readable ELF file with code in it",
			       path);
	if (result <= 0 || !loaded.text_size)
		return NULL;
	loaded.path = arena_strdup(&binaries->arena, path);
	binary = loaded.path ? add_binary(binaries) : NULL;
	if (binary)
		*binary = loaded;
	else
		diag_set_error(diag, "out of memory");
	return binary;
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

/* In the binaries that @pid has mapped; a child has mapped none itself. */
static bool find_mapped(const struct binaries *binaries, const char *name,
			uint64_t pid, uint64_t *address,
			struct nearest *nearest)
{
	for (size_t index = 0; index < binaries->count; index++) {
		const struct binary *binary = &binaries->list[index];
		const uint64_t *base = table_find(
			&binaries->bases, base_key(binaries, binary, pid));

		for (size_t i = 0; i < binary->nr_symbols; i++) {
			if (nearest)
				nearest_offer(nearest, binary->symbols[i].name);
			if (base && !strcmp(binary->symbols[i].name, name)) {
				*address = *base + binary->symbols[i].offset;
				return true;
			}
		}
	}
	return false;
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
	if (find_mapped(binaries, name, pid, address, NULL) ||
	    find_mapped(binaries, name, ANY_PID, address, NULL)) {
		*address += offset;
		return 1;
	}
	find_mapped(binaries, name, ANY_PID, address, &nearest);
	if (nearest.best && !strcmp(nearest.best, name))
		return fail_at(
			diag, &node->mark,
			"no record before this one maps the binary that has '%s'",
			name);
	return fail_unknown(diag, &node->mark, "symbol", &nearest);
}

/* Makes the directories from @root_len on, refusing to follow a link. */
static int prepare_path(char *path, size_t root_len, struct diag *diag)
{
	for (char *slash = path + root_len; slash;) {
		struct stat status;

		slash = strchr(slash + 1, '/');
		if (slash)
			*slash = '\0';
		if (slash && mkdir(path, 0777) && errno != EEXIST)
			return fail_errno(diag, path);
		if (!lstat(path, &status) && !(slash ? S_ISDIR(status.st_mode) :
						       S_ISREG(status.st_mode)))
			return fail(
				diag,
				"%s is a link or a special file; nothing is written through it",
				path);
		if (slash)
			*slash = '/';
	}
	return 0;
}

int binaries_write(const struct binaries *binaries, const char *root,
		   const struct encoding *encoding, struct diag *diag)
{
	if (make_directories(root, diag))
		return FAILURE;
	for (size_t i = 0; i < binaries->nr_declared; i++) {
		const struct binary *binary = &binaries->list[i];
		char path[PATH_MAX];
		struct outfile out;

		if (path_format(path, diag, "%s%s", root, binary->path) ||
		    prepare_path(path, strlen(root), diag) ||
		    outfile_open(&out, path, diag) ||
		    outfile_close(&out,
				  binary_write(binary, out.fd, encoding->endian,
					       encoding->bits, diag),
				  false, diag))
			return FAILURE;
	}
	return 0;
}
