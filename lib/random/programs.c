#include "random/programs.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"

#define FUNCTIONS 64
#define USUAL_DEPTH 8
#define KERNEL_DEPTH 2
/* One sample in so many is in the kernel. */
#define KERNEL_SHARE 5
/* Each function calls so many others. */
#define CALLEES 2
/* A binary of any layout fits in this. */
#define SPACING_BYTES (256 * KIB)

/* A process maps its libraries at the start, and as many again later on. */
static size_t count_binaries(const struct workload *workload)
{
	return (size_t)(PROGRAMS + 2 * workload->maps - 1);
}

static const struct load *load_of(const struct programs *programs,
				  uint32_t program, uint64_t map)
{
	return &programs->loads[map ? PROGRAMS + map - 1 : program];
}

static const struct load *kernel_load(const struct programs *programs)
{
	return &programs->loads[count_binaries(programs->workload)];
}

static int add_functions(struct world *world, struct binary *binary,
			 const char *prefix, struct diag *diag)
{
	for (uint64_t i = 0; i < FUNCTIONS; i++) {
		struct function function = { .section = ELF_TEXT,
					     .offset = (i + 1) *
						       USUAL_FUNCTION_BYTES,
					     .size = USUAL_FUNCTION_BYTES };

		function.is_outermost = !i && has_prefix(prefix, "program");
		function.name = function.is_outermost ?
					"main" :
					arena_printf(&world->arena,
						     "%s_f%" PRIu64, prefix, i);
		function.symbol = function.name;
		if (binary_add_function(world, binary, &function, diag))
			return FAILURE;
	}
	return world_add_binary(world, binary, diag);
}

static int add_binary(struct programs *programs, size_t index,
		      struct diag *diag)
{
	const size_t map = index < PROGRAMS ? 0 : index - PROGRAMS + 1;
	struct world *world = &programs->world;
	struct binary *binary;
	char name[32];

	snprintf(name, sizeof(name), map ? "lib%zu" : "program%zu",
		 map ? map : index);
	binary = world_new_binary(world, BINARY_USER,
				  arena_printf(&world->arena, "/perfsynth/%s%s",
					       name, map ? ".so" : ""),
				  diag);
	if (!binary)
		return FAILURE;
	programs->loads[index] =
		(struct load){ .binary = binary,
			       .bias = map ? world->arch.addresses.libraries +
						       map * SPACING_BYTES :
					     world->arch.addresses.pie };
	return add_functions(world, binary, name, diag);
}

static int add_kernel(struct programs *programs, struct diag *diag)
{
	struct world *world = &programs->world;
	struct binary *kernel =
		world_new_binary(world, BINARY_KERNEL, KERNEL_PATH, diag);

	world->kallsyms = KALLSYMS_REAL;
	world->has_kernel_files = true;
	programs->loads[count_binaries(programs->workload)].binary = kernel;
	if (!kernel || kernel_add_start(world, kernel, diag))
		return FAILURE;
	return add_functions(world, kernel, "kernel", diag);
}

size_t programs_depth(const struct programs *programs)
{
	return programs->workload->depth ? (size_t)programs->workload->depth :
					   USUAL_DEPTH;
}

static int check_world(const struct world *world,
		       const struct workload *workload, struct diag *diag)
{
	const struct address_plan *plan = &world->arch.addresses;
	const uint64_t most_maps =
		(plan->stack_top - plan->libraries - MIB) / SPACING_BYTES / 2;

	if (world->layout >= LINK_TWO_SEGMENTS)
		return fail(
			diag,
			"--layout: a random workload's binaries come from a linker, with one code segment each");
	if (workload->maps > most_maps)
		return fail(diag,
			    "--maps: found %" PRIu64
			    ", expected at most the %" PRIu64
			    " that fit below the stack",
			    workload->maps, most_maps);
	return stack_check_world(world, diag);
}

int programs_make(struct programs *programs, const struct workload *workload,
		  const struct encoding *encoding, struct diag *diag)
{
	struct world *world = &programs->world;

	programs->workload = workload;
	world_init(world, encoding, NULL);
	if (check_world(world, workload, diag))
		return FAILURE;
	programs->loads = arena_alloc(&world->arena,
				      count_binaries(workload) + 1,
				      sizeof(*programs->loads));
	programs->stack.frames = arena_alloc(
		&world->arena, programs_depth(programs) + KERNEL_DEPTH,
		sizeof(*programs->stack.frames));
	if (!programs->loads || !programs->stack.frames)
		return fail_memory(diag);
	for (size_t i = 0; i < count_binaries(workload); i++) {
		if (add_binary(programs, i, diag))
			return FAILURE;
	}
	return add_kernel(programs, diag);
}

void programs_release(struct programs *programs)
{
	world_release(&programs->world);
}

void programs_fill_mapping(const struct programs *programs,
			   const struct happening *happening,
			   const struct record *record)
{
	const bool is_kernel = record_in_kernel(record);
	const struct load *load =
		is_kernel ?
			kernel_load(programs) :
			load_of(programs, happening->program, happening->map);
	const struct elf_range code =
		binary_mapping(load->binary, binary_code(load->binary));
	const struct scope body = record_scope(record);

	scope_set(&body, "start", load->bias + code.address);
	scope_set(&body, "len", code.size);
	scope_set(&body, "pgoff", is_kernel ? code.address : code.offset);
}

/* Calls one of the functions after the first, as @path says. */
static void call(struct call_stack *stack, const struct load *load,
		 uint64_t path)
{
	const struct image *image = &load->binary->image;

	stack->frames[stack->count++] =
		frame_in(load,
			 &image->functions[image->nr_functions - 1 -
					   (path >> 32) % (FUNCTIONS - 1)],
			 NULL);
}

void programs_draw_stack(struct programs *programs, uint32_t program,
			 struct rng *dice)
{
	const struct load *own = load_of(programs, program, 0);
	const size_t depth = 1 + rng_below(dice, programs_depth(programs));
	struct call_stack *stack = &programs->stack;
	uint64_t path = program;

	stack->frames[0] = frame_in(own, own->binary->image.functions, NULL);
	for (stack->count = 1; stack->count < depth;) {
		path = mix64(CALLEES * path + 1 + rng_below(dice, CALLEES));
		call(stack,
		     load_of(programs, program,
			     path % programs->workload->maps),
		     path);
	}
	if (rng_below(dice, KERNEL_SHARE))
		return;
	for (size_t i = 0; i < KERNEL_DEPTH; i++)
		call(stack, kernel_load(programs), mix64(path + i));
}

int programs_count_stack(struct programs *programs, uint32_t program,
			 uint64_t weight, struct diag *diag)
{
	struct sink line = { 0 };
	int result;

	sink_text(&line, load_of(programs, program, 0)->binary->name);
	for (size_t i = 0; i < programs->stack.count; i++)
		profile_add_frame(&line,
				  programs->stack.frames[i].symbol->name);
	result = profile_add(&programs->world.profile, &line, weight, diag);
	sink_release(&line);
	return result;
}
