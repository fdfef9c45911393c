#include "scenario/functions.h"

#include <ctype.h>

#include "scenario/key_lists.h"

/* Without a line of its own, the Nth function of a binary is at N times this. */
#define USUAL_LINES 10

struct declaring {
	struct world *world;
	struct binary *binary;
	struct diag *diag;
};

/* Takes a name, or a mapping with @keys. What it does not state stays. */
static int read_function(const struct declaring *declaring,
			 const struct node *node, const char *const *keys,
			 struct function *function)
{
	const struct node *name = node_is_scalar(node) ? node :
							 node_get(node, "name");
	struct diag *diag = declaring->diag;
	uint64_t line = function->line;

	if ((node != name && node_expect_map(node, keys, diag)) ||
	    node_text(name, &function->name, diag))
		return FAILURE;
	if (!function->name)
		return fail_expected(diag, node, "a symbol with a name");
	function->symbol = function->name;
	if (node_text(node_get(node, "mangled"), &function->symbol, diag) ||
	    node_text(node_get(node, "file"), &function->file, diag) ||
	    node_unsigned(node_get(node, "line"), INT32_MAX, &line, diag) ||
	    node_expect_list(node_get(node, "inlines"), diag))
		return FAILURE;
	if (!*function->file)
		return fail_expected(diag, node_get(node, "file"),
				     "a file's name");
	function->line = (uint32_t)line;
	if (node_get(node, "file") || node_get(node, "line") ||
	    node_get(node, "inlines"))
		declaring->binary->image.has_debug_info = true;
	return 0;
}

/* Adds to @symbol the calls that @node inlines into @caller. */
static int declare_inlines(const struct declaring *declaring,
			   const struct node *node, struct function caller,
			   struct function *symbol)
{
	for (const struct node *item = node_first(node_get(node, "inlines"));
	     item; item = item->next) {
		const size_t index = symbol->nr_inlines;
		struct function call = {
			.file = caller.file,
			.line = symbol->line + 1 + (uint32_t)index,
			.offset = (SLOTS_BEFORE_INLINES + index) *
				  CODE_SLOT_BYTES,
			.depth = caller.depth + 1
		};

		symbol->inlines =
			arena_grow(&declaring->world->arena, symbol->inlines,
				   symbol->nr_inlines++, sizeof(call));
		if (!symbol->inlines)
			return fail_memory(declaring->diag);
		if (read_function(declaring, item, inline_keys, &call) ||
		    declare_inlines(declaring, item, call, symbol))
			return FAILURE;
		call.size = (symbol->nr_inlines - index) * CODE_SLOT_BYTES;
		symbol->inlines[index] = call;
	}
	return 0;
}

static int size_symbol(const struct node *node, struct function *symbol,
		       struct diag *diag)
{
	uint64_t needed = 0;

	if (symbol->nr_inlines)
		needed = (SLOTS_BEFORE_INLINES + symbol->nr_inlines) *
			 CODE_SLOT_BYTES;
	symbol->size = max_u64(USUAL_FUNCTION_BYTES, needed);
	if (node_unsigned(node_get(node, "offset"), MOST_TEXT_BYTES,
			  &symbol->offset, diag) ||
	    node_unsigned(node_get(node, "size"), MOST_TEXT_BYTES,
			  &symbol->size, diag))
		return FAILURE;
	if (symbol->size < needed)
		return fail_expected(diag, node_get(node, "size"),
				     "at least %d, for its inlined calls",
				     (int)needed);
	if (symbol->offset + symbol->size > MOST_TEXT_BYTES)
		return fail_at(diag, &node->mark,
			       "more than %d MiB of code, which is the limit",
			       (int)(MOST_TEXT_BYTES / MIB));
	return 0;
}

int declare_functions(struct world *world, struct binary *binary,
		      const struct node *list, uint64_t *next,
		      struct diag *diag)
{
	const struct declaring declaring = { .world = world,
					     .binary = binary,
					     .diag = diag };
	const char *file = arena_printf(&world->arena, "%s.c", binary->name);

	if (!file)
		return fail_memory(diag);
	if (node_expect_list(list, diag))
		return FAILURE;
	for (const struct node *node = node_first(list); node;
	     node = node->next) {
		struct function symbol = {
			.file = file,
			.line = USUAL_LINES *
				(1 + (uint32_t)binary->image.nr_functions),
			.section = ELF_TEXT,
			.offset = *next
		};

		if (read_function(&declaring, node, symbol_keys, &symbol) ||
		    node_bool(node_get(node, "local"), &symbol.is_local,
			      diag) ||
		    declare_inlines(&declaring, node, symbol, &symbol) ||
		    size_symbol(node, &symbol, diag) ||
		    binary_add_function(world, binary, &symbol, diag))
			return FAILURE;
		*next = symbol.offset + symbol.size;
	}
	return 0;
}

bool split_offset(const char *text, struct arena *arena,
		  struct function_ref *ref)
{
	const char *plus = strrchr(text, '+');

	*ref = (struct function_ref){ .name = text };
	if (!plus || plus == text || !parse_unsigned(plus + 1, &ref->offset))
		return true;
	ref->has_offset = true;
	ref->name = arena_copy(arena, text, (size_t)(plus - text));
	return ref->name != NULL;
}

static void name_nearest(const struct world *world, const struct node *node,
			 const char *name, struct diag *diag)
{
	struct nearest nearest = { .word = name };

	for (size_t i = 0; i < world->nr_definitions; i++)
		nearest_offer(&nearest, world->definitions[i]->function->name);
	mark_unknown(diag, &node->mark, "symbol", &nearest);
}

const struct definition *
find_function(const struct world *world, const struct node *node,
	      struct arena *arena, struct function_ref *ref, struct diag *diag)
{
	const struct definition *found = world_find_function(world, node->text);

	*ref = (struct function_ref){ .name = node->text };
	if (found)
		return found;
	if (!split_offset(node->text, arena, ref)) {
		diag_set_no_memory(diag);
		return NULL;
	}
	found = world_find_function(world, ref->name);
	if (!found)
		name_nearest(world, node, ref->name, diag);
	return found;
}

int address_of_symbol(struct world *world, const struct node *node,
		      uint32_t pid, struct arena *arena, uint64_t *address,
		      struct diag *diag)
{
	const struct definition *first;
	struct function_ref ref;

	if (!world->nr_binaries || !*node->text ||
	    isdigit((unsigned char)*node->text))
		return 0;
	first = find_function(world, node, arena, &ref, diag);
	if (!first)
		return FAILURE;
	/* The process's own mappings come before those of any other. */
	for (unsigned int anyone = 0; anyone < 2; anyone++) {
		for (const struct definition *at = first; at; at = at->next) {
			const struct load *load =
				anyone ? at->binary->last_load :
					 world_find_load(world, at->binary, pid,
							 true);

			if (load) {
				*address = load->bias +
					   function_address(&at->binary->image,
							    at->function) +
					   ref.offset;
				return 1;
			}
		}
	}
	return fail_at(
		diag, &node->mark,
		"no record before this one maps the binary that has '%.200s'",
		ref.name);
}
