/* The code that a scenario declares and no program's file holds: the kernel's,
 * a guest's and a JIT's. */
#include "scenario/functions.h"
#include "scenario/key_lists.h"
#include "scenario/player.h"

#define MODULE_FORMAT "/lib/modules/6.1.0/kernel/%s.ko"
#define MODULE_LETTERS \
	"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

/* A list stands for the mapping that has it under "symbols". */
static const struct node *symbols_in(const struct node *node)
{
	return node->kind == NODE_LIST ? node : node_get(node, "symbols");
}

static int expect_list_or_map(const struct node *node, const char *const *keys,
			      struct diag *diag)
{
	return node->kind == NODE_LIST ? 0 : node_expect_map(node, keys, diag);
}

int declare_jit(struct world *world, const struct node *node, struct diag *diag)
{
	const struct node *directory = node_get(node, "jitdump");
	struct binary *binary;
	uint64_t next = 0;

	if (!node)
		return 0;
	if (expect_list_or_map(node, jit_keys, diag) ||
	    node_text(directory, &world->jitdump_directory, diag))
		return FAILURE;
	if (directory && !stays_below_root(world->jitdump_directory))
		return fail_expected(
			diag, directory,
			"a directory's absolute path, with no '..' and no '/' at its end");
	binary = world_new_binary(world, BINARY_JIT, JIT_PATH, diag);
	if (!binary ||
	    declare_functions(world, binary, symbols_in(node), &next, diag))
		return FAILURE;
	return world_add_binary(world, binary, diag);
}

static int declare_module(struct world *world, const struct node *node,
			  struct diag *diag)
{
	const struct node *stated = node_get(node, "name");
	struct binary *binary;
	const char *name = "";
	uint64_t next = 0;

	if (node_expect_map(node, module_keys, diag) ||
	    node_text(stated, &name, diag))
		return FAILURE;
	binary = world_new_binary(
		world, BINARY_MODULE,
		arena_printf(&world->arena, MODULE_FORMAT, name), diag);
	if (!binary)
		return FAILURE;
	if (!*name || name[strspn(name, MODULE_LETTERS)] ||
	    world_find_binary(world, binary->path))
		return fail_expected(
			diag, stated ? stated : node,
			"a module's name, of letters, digits and '_', that no other has");
	binary->name = name;
	if (declare_functions(world, binary, node_get(node, "symbols"), &next,
			      diag) ||
	    declare_build_id(binary, node_get(node, "build_id"), diag))
		return FAILURE;
	return world_add_binary(world, binary, diag);
}

static int declare_kernel_text(struct world *world, struct binary *binary,
			       const struct node *node, struct diag *diag)
{
	uint64_t next = USUAL_FUNCTION_BYTES;

	if (!binary || kernel_add_start(world, binary, diag) ||
	    declare_functions(world, binary, symbols_in(node), &next, diag) ||
	    declare_build_id(binary, node_get(node, "build_id"), diag))
		return FAILURE;
	return world_add_binary(world, binary, diag);
}

int declare_kernel(struct world *world, const struct node *node,
		   struct diag *diag)
{
	static const char *const lists[] = { [KALLSYMS_NONE] = "false",
					     [KALLSYMS_REAL] = "true",
					     [KALLSYMS_ZEROS] = "zeros",
					     NULL };
	const struct node *modules = node_get(node, "modules");
	size_t kallsyms = KALLSYMS_REAL;

	if (!node)
		return 0;
	world->has_kernel_files = true;
	if (expect_list_or_map(node, kernel_keys, diag) ||
	    node_choice(node_get(node, "kallsyms"), lists, &kallsyms, diag) ||
	    node_bool(node_get(node, "vmlinux"), &world->has_kernel_files,
		      diag) ||
	    node_expect_list(modules, diag) ||
	    declare_kernel_text(world,
				world_new_binary(world, BINARY_KERNEL,
						 KERNEL_PATH, diag),
				node, diag))
		return FAILURE;
	world->kallsyms = (enum kallsyms)kallsyms;
	for (const struct node *module = node_first(modules); module;
	     module = module->next) {
		if (declare_module(world, module, diag))
			return FAILURE;
	}
	return 0;
}

int declare_guest(struct world *world, const struct node *node,
		  struct diag *diag)
{
	if (!node)
		return 0;
	if (expect_list_or_map(node, guest_keys, diag))
		return FAILURE;
	return declare_kernel_text(
		world, world_new_binary(world, BINARY_GUEST, GUEST_PATH, diag),
		node, diag);
}
