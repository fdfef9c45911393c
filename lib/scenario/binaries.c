/* The binaries that a scenario declares, or that its stacks imply. */
#include "scenario/functions.h"
#include "scenario/key_lists.h"
#include "scenario/player.h"

#define IMPLIED_PATH "/perfsynth"
#define LARGEST_PAGE_BYTES 0x10000

int declare_build_id(struct binary *binary, const struct node *node,
		     struct diag *diag)
{
	struct image *image = &binary->image;

	if (!node)
		return 0;
	if (!*node->text || strlen(node->text) / 2 > BUILD_ID_MAX_BYTES ||
	    !parse_hex_bytes(node->text, image->build_id, &image->build_id_len))
		return fail_expected(diag, node, "1 to %d bytes in hex",
				     BUILD_ID_MAX_BYTES);
	return 0;
}

bool stays_below_root(const char *path)
{
	return *path == '/' && !strstr(path, "/../") &&
	       !has_suffix(path, "/..") && !has_suffix(path, "/") &&
	       !has_suffix(path, "/.");
}

static int declare_layout(const struct world *world, struct image *image,
			  const struct node *node, struct diag *diag)
{
	const struct node *base = node_get(node, "base"),
			  *layout = node_get(node, "layout");
	struct encoding stated = { .layout = image->layout };

	if (layout && encoding_set(&stated, "layout", layout->text, diag))
		return fail_marked(diag, &layout->mark);
	image->layout = stated.layout;
	image->pie = !base;
	image->base = world->arch.addresses.fixed_program;
	if (image->layout == LINK_LD_64K || image->layout == LINK_LLD_64K)
		image->base = align_up(image->base, LARGEST_PAGE_BYTES);
	if (node_bool(node_get(node, "pie"), &image->pie, diag) ||
	    node_unsigned(base, UINT64_MAX - 4 * MOST_TEXT_BYTES, &image->base,
			  diag))
		return FAILURE;
	if (image->base % ELF_PAGE_BYTES)
		return fail_expected(diag, base, "a multiple of %d",
				     ELF_PAGE_BYTES);
	if (image->pie)
		image->base = 0;
	return 0;
}

static int declare_names_kept(struct binary *binary, const struct node *node,
			      struct diag *diag)
{
	enum {
		TABLE_SYMTAB,
		TABLE_DYNSYM,
		TABLE_NONE
	};
	static const char *const tables[] = { "symtab", "dynsym", "none",
					      NULL };
	static const char *const debug_files[] = { "none", "build-id",
						   "debuglink", NULL };
	size_t debug_file = DEBUG_FILE_NONE, table;

	if (node_choice(node_get(node, "debug_file"), debug_files, &debug_file,
			diag))
		return FAILURE;
	table = debug_file ? TABLE_NONE : TABLE_SYMTAB;
	binary->is_cached = !strcmp(binary->path, VDSO_PATH);
	if (node_choice(node_get(node, "symbol_table"), tables, &table, diag) ||
	    node_bool(node_get(node, "cached"), &binary->is_cached, diag))
		return FAILURE;
	if (*binary->path != '/' &&
	    (!binary->is_cached || debug_file == DEBUG_FILE_BY_LINK))
		return fail_at(
			diag, &node->mark,
			VDSO_PATH
			" has no path; it is found only by its build id");
	binary->debug_file = (enum debug_file)debug_file;
	binary->is_stripped = table != TABLE_SYMTAB;
	binary->image.exports = table == TABLE_DYNSYM;
	return 0;
}

static int declare_plt(struct world *world, struct binary *binary,
		       const struct node *list, struct diag *diag)
{
	const struct plt_shape *plt = &world->arch.plt;
	struct function entry = { .section = ELF_PLT,
				  .offset = plt->header_bytes,
				  .size = plt->entry_bytes };

	if (node_expect_list(list, diag))
		return FAILURE;
	if (node_first(list) &&
	    (!plt->entry_bytes || binary->image.layout == LINK_JITTED))
		return fail_at(
			diag, &list->key_mark,
			"plt: there is no table of stubs on %s, or with this layout",
			world->arch.name);
	for (const struct node *node = node_first(list); node;
	     node = node->next) {
		if (node_text(node, &entry.symbol, diag))
			return FAILURE;
		entry.name =
			arena_printf(&world->arena, "%s@plt", entry.symbol);
		if (binary_add_function(world, binary, &entry, diag))
			return FAILURE;
		entry.offset += entry.size;
	}
	return 0;
}

static int add_binary(struct world *world, struct binary *binary,
		      const struct survey *survey, struct diag *diag)
{
	for (size_t i = 0; i < binary->image.nr_functions; i++) {
		struct function *function = &binary->image.functions[i];

		function->is_outermost =
			names_find(&survey->function_uses, function->name) ==
			USED_OUTERMOST;
	}
	return world_add_binary(world, binary, diag);
}

static int declare_binary(struct world *world, const struct node *node,
			  const struct survey *survey, struct diag *diag)
{
	const struct node *stated = node_get(node, "path");
	struct binary *binary;
	const char *path = "";
	uint64_t next = 0;

	if (node_expect_map(node, binary_keys, diag) ||
	    node_text(stated, &path, diag))
		return FAILURE;
	if ((!stays_below_root(path) && strcmp(path, VDSO_PATH) != 0) ||
	    world_find_binary(world, path))
		return fail_expected(
			diag, stated ? stated : node,
			"a file's absolute path, with no '..', that no other binary has");
	binary = world_new_binary(world, BINARY_USER, path, diag);
	if (!binary || declare_layout(world, &binary->image, node, diag) ||
	    declare_names_kept(binary, node, diag) ||
	    declare_functions(world, binary, node_get(node, "symbols"), &next,
			      diag) ||
	    declare_plt(world, binary, node_get(node, "plt"), diag) ||
	    declare_build_id(binary, node_get(node, "build_id"), diag))
		return FAILURE;
	if (add_binary(world, binary, survey, diag))
		return fail_marked(diag, &node->mark);
	return 0;
}

/* One program has each function that a stack names and nothing declares. */
static int imply_program(struct world *world, const struct survey *survey,
			 struct diag *diag)
{
	struct node symbols = { .kind = NODE_LIST };
	struct binary *binary;
	uint64_t next = 0;

	for (size_t i = 0; i < survey->nr_function_names; i++) {
		const char *name = survey->function_names[i];
		struct node *symbol;

		if (world_find_function(world, name))
			continue;
		symbol = node_add(&symbols, NULL,
				  node_new(&world->arena, NODE_STRING, name));
		if (!symbol)
			return fail_memory(diag);
		symbol->mark.source = "stack";
	}
	if (!symbols.count)
		return 0;
	binary = world_new_binary(world, BINARY_USER, IMPLIED_PATH, diag);
	if (!binary || declare_functions(world, binary, &symbols, &next, diag))
		return FAILURE;
	return add_binary(world, binary, survey, diag);
}

int declare_world(struct player *player)
{
	const struct scenario *scenario = player->scenario;
	const struct node *list = scenario_get(scenario, "binaries");
	struct world *world = &player->world;
	struct diag *diag = player->diag;

	world_init(world, &player->header.encoding,
		   stated_machine_name(scenario));
	if ((scenario->survey.stack_depth && stack_check_world(world, diag)) ||
	    node_expect_list(list, diag))
		return FAILURE;
	for (const struct node *node = node_first(list); node;
	     node = node->next) {
		if (declare_binary(world, node, &scenario->survey, diag))
			return FAILURE;
	}
	if (declare_jit(world, scenario_get(scenario, "jit"), diag) ||
	    declare_kernel(world, scenario_get(scenario, "kernel"), diag) ||
	    declare_guest(world, scenario_get(scenario, "guest"), diag))
		return FAILURE;
	return list ? 0 : imply_program(world, &scenario->survey, diag);
}
