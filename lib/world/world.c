#include "world/world.h"

#include <elf.h>
#include <string.h>

#include "base/text.h"
#include "world/processes.h"

#define USUAL_FIXED_BASE 0x400000

static const struct arch *guess_arch(const struct encoding *encoding,
				     const char *machine_name)
{
	const struct arch *named =
		machine_name ? arch_of_machine_name(machine_name) : NULL;

	if (named && named->big == encoding->endian &&
	    named->bits == encoding->bits)
		return named;
	if (encoding->endian == ENDIAN_BIG)
		return arch_of_machine_name("s390x");
	return arch_of_machine_name(encoding->bits == 32 ? "i386" : "x86_64");
}

void world_init(struct world *world, const struct encoding *encoding,
		const char *machine_name)
{
	const struct arch *arch = encoding_arch(encoding);

	*world = (struct world){
		.arch = *(arch ? arch : guess_arch(encoding, machine_name)),
		.has_arch = arch != NULL,
		.call_graph = encoding->call_graph,
		.layout = encoding->layout,
	};
	if (!arch) {
		/* The byte order alone must not move any address. */
		world->arch.bits = (uint8_t)encoding->bits;
		world->arch.addresses =
			arch_of_machine_name(encoding->bits == 32 ? "i386" :
								    "x86_64")
				->addresses;
		world->arch.addresses.fixed_program = USUAL_FIXED_BASE;
	}
	world->next_module = world->arch.addresses.modules;
}

void world_release(struct world *world)
{
	profile_release(&world->profile);
	table_release(&world->processes);
	table_release(&world->loads);
	table_release(&world->threads);
	names_release(&world->paths);
	names_release(&world->function_names);
	arena_release(&world->arena);
}

struct binary *world_new_binary(struct world *world, enum binary_kind kind,
				const char *path, struct diag *diag)
{
	struct binary *binary = arena_alloc(&world->arena, 1, sizeof(*binary));
	struct image *image;
	struct rng rng;

	if (!binary || !path) {
		diag_set_no_memory(diag);
		return NULL;
	}
	*binary = (struct binary){ .kind = kind,
				   .path = path,
				   .name = basename(path),
				   .image = { .arch = &world->arch,
					      .layout = world->layout,
					      .pie = true } };
	image = &binary->image;
	rng = (struct rng){ hash_text(path) };
	while (kind != BINARY_JIT && image->build_id_len < BUILD_ID_MAX_BYTES)
		image->build_id[image->build_id_len++] =
			(uint8_t)rng_next(&rng);
	if (kind == BINARY_JIT || binary_is_a_kernel(binary))
		image->layout = LINK_KERNEL;
	if (!strcmp(path, VDSO_PATH))
		image->layout = LINK_VDSO;
	if (kind == BINARY_MODULE)
		image->layout = LINK_MODULE;
	if (binary_is_a_kernel(binary)) {
		binary->name = "vmlinux";
		image->pie = false;
		image->base =
			world->arch.addresses.kernel_text - ELF_PAGE_BYTES;
	}
	return binary;
}

int binary_add_function(struct world *world, struct binary *binary,
			const struct function *function, struct diag *diag)
{
	struct image *image = &binary->image;

	image->functions = arena_grow(&world->arena, image->functions,
				      image->nr_functions, sizeof(*function));
	if (!image->functions || !function->name || !function->symbol)
		return fail_memory(diag);
	image->functions[image->nr_functions++] = *function;
	return 0;
}

int kernel_add_start(struct world *world, struct binary *kernel,
		     struct diag *diag)
{
	static const char *const labels[] = { "_text", "_stext" };

	for (size_t i = 0; i < ARRAY_SIZE(labels); i++) {
		const struct function label = { .name = labels[i],
						.symbol = labels[i],
						.section = ELF_TEXT };

		if (binary_add_function(world, kernel, &label, diag))
			return FAILURE;
	}
	return 0;
}

static bool define(struct world *world, struct binary *binary,
		   const struct function *function)
{
	const size_t position =
		names_find(&world->function_names, function->name);
	struct definition *added =
		arena_alloc(&world->arena, 1, sizeof(*added));

	if (!added)
		return false;
	*added = (struct definition){ .binary = binary,
				      .function = function,
				      .last = added };
	if (position != NO_POSITION) {
		world->definitions[position]->last->next = added;
		world->definitions[position]->last = added;
		return true;
	}
	world->definitions = arena_grow(&world->arena, world->definitions,
					world->nr_definitions, sizeof(void *));
	if (!world->definitions)
		return false;
	world->definitions[world->nr_definitions] = added;
	return names_add(&world->function_names, function->name,
			 world->nr_definitions++);
}

int world_add_binary(struct world *world, struct binary *binary,
		     struct diag *diag)
{
	if (binary->kind != BINARY_REAL &&
	    image_link(&binary->image, &world->arena, diag))
		return FAILURE;
	binary->index = world->nr_binaries;
	world->binaries = arena_grow(&world->arena, world->binaries,
				     world->nr_binaries, sizeof(void *));
	if (!world->binaries ||
	    !names_add(&world->paths, binary->path, binary->index))
		return fail_memory(diag);
	world->binaries[world->nr_binaries++] = binary;
	for (size_t i = 0; i < binary->image.nr_functions; i++) {
		if (!define(world, binary, &binary->image.functions[i]))
			return fail_memory(diag);
	}
	return 0;
}

struct binary *world_find_binary(const struct world *world, const char *path)
{
	const size_t position = names_find(&world->paths, path);

	return position == NO_POSITION ? NULL : world->binaries[position];
}

const struct definition *world_find_function(const struct world *world,
					     const char *name)
{
	const size_t position = names_find(&world->function_names, name);

	return position == NO_POSITION ? NULL : world->definitions[position];
}

bool world_names_function(const struct world *world,
			  const struct binary *binary,
			  const struct function *function)
{
	if (binary_in_kernel(binary))
		return world->has_kernel_files ||
		       world->kallsyms == KALLSYMS_REAL;
	if (!binary->is_stripped || binary->debug_file ||
	    function->section == ELF_PLT)
		return true;
	return binary->image.exports && !function->is_local;
}

bool world_has_debug_info(const struct world *world,
			  const struct binary *binary)
{
	if (binary_in_kernel(binary))
		return world->has_kernel_files;
	return binary->kind == BINARY_USER &&
	       (!binary->is_stripped || binary->debug_file);
}

bool world_is_kernel_address(const struct world *world, uint64_t address)
{
	const struct binary *kernel = world_find_binary(world, KERNEL_PATH);

	if (world->has_arch && address >= world->arch.addresses.stack_top)
		return true;
	for (size_t i = kernel ? kernel->index : world->nr_binaries;
	     i < world->nr_binaries && binary_in_kernel(world->binaries[i]);
	     i++) {
		const struct binary *binary = world->binaries[i];
		const struct elf_range span =
			binary_mapping(binary, binary_code(binary));

		if (binary->last_load &&
		    address - binary->last_load->bias - span.address <
			    span.size)
			return true;
	}
	return false;
}

struct elf_range binary_mapping(const struct binary *binary,
				const struct segment *segment)
{
	const struct elf_range *range = &segment->range;
	const uint64_t into_page = range->offset % ELF_PAGE_BYTES;

	if (binary->image.layout == LINK_JITTED)
		return *range;
	if (binary->kind == BINARY_MODULE)
		return (struct elf_range){ .size = align_up(range->size,
							    ELF_PAGE_BYTES) };
	return (struct elf_range){ .offset = range->offset - into_page,
				   .address = range->address - into_page,
				   .size = align_up(range->size + into_page,
						    ELF_PAGE_BYTES) };
}

const struct segment *binary_code(const struct binary *binary)
{
	for (size_t i = 0; i < binary->image.nr_segments; i++) {
		if (binary->image.segments[i].flags & PF_X)
			return &binary->image.segments[i];
	}
	return NULL;
}

struct elf_range binary_span(const struct binary *binary)
{
	const struct image *image = &binary->image;
	const struct elf_range last = binary_mapping(
		binary, &image->segments[image->nr_segments - 1]);
	struct elf_range span = binary_mapping(binary, &image->segments[0]);

	span.size = last.address + last.size - span.address;
	return span;
}
