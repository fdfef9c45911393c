#include "world/stack.h"

/* A reader may want to see past the outermost frame. */
#define SPARE_STACK_BYTES 64
#define STACK_STEP 256
/* The arguments and the environment are above the outermost frame. */
#define ENVIRONMENT_BYTES 0x1000

#define LBR_CALL_STACK \
	(BRANCH_USER | BRANCH_CALL_STACK | BRANCH_NO_FLAGS | BRANCH_NO_CYCLES)

struct call_frame frame_in(const struct load *load,
			   const struct function *symbol,
			   const struct function *inlined)
{
	struct call_frame frame = { .in_kernel = binary_in_kernel(load->binary),
				    .load = load,
				    .symbol = symbol };
	uint64_t offset =
		symbol->size / 2 / INSTRUCTION_BYTES * INSTRUCTION_BYTES;

	if (symbol->size >= SLOTS_BEFORE_INLINES * CODE_SLOT_BYTES)
		offset = (inlined ? inlined->offset : CODE_SLOT_BYTES) +
			 CODE_SLOT_BYTES / 2;
	frame.address = frame_function_start(&frame) + offset;
	return frame;
}

uint64_t frame_function_start(const struct call_frame *frame)
{
	if (!frame->symbol)
		return frame->address;
	return frame->load->bias +
	       function_address(&frame->load->binary->image, frame->symbol);
}

size_t stack_user_frames(const struct call_stack *stack)
{
	size_t count = 0;

	while (count < stack->count && !stack->frames[count].in_kernel)
		count++;
	return count;
}

int stack_check_world(const struct world *world, struct diag *diag)
{
	if (world->call_graph == CALL_GRAPH_DWARF && !world->arch.unwinds)
		return fail(
			diag,
			"DWARF stacks are not made for %s; choose another --arch",
			world->arch.name);
	if (world->call_graph == CALL_GRAPH_LBR && !world->arch.has_lbr)
		return fail(diag, "%s has no LBR; choose another --arch",
			    world->arch.name);
	return 0;
}

void stack_prepare_attr(const struct world *world, size_t depth,
			struct value attr[ATTR_ROWS])
{
	attr[ATTR_SAMPLE_TYPE].num |= HAS_IP | HAS_CALLCHAIN;
	if (world->call_graph == CALL_GRAPH_LBR) {
		attr[ATTR_SAMPLE_TYPE].num |= HAS_BRANCH_STACK;
		attr[ATTR_BRANCH_SAMPLE_TYPE].num = LBR_CALL_STACK;
	}
	if (world->call_graph != CALL_GRAPH_DWARF)
		return;
	attr[ATTR_SAMPLE_TYPE].num |= HAS_REGS_USER | HAS_STACK_USER;
	attr[ATTR_FLAGS].num |= ATTR_FLAG_EXCLUDE_CALLCHAIN_USER |
				ATTR_FLAG_MMAP_DATA;
	attr[ATTR_SAMPLE_REGS_USER].num = world->arch.user_registers;
	attr[ATTR_SAMPLE_STACK_USER].num =
		max_u64(attr[ATTR_SAMPLE_STACK_USER].num,
			align_up(depth * MOST_FRAME_BYTES + SPARE_STACK_BYTES,
				 STACK_STEP));
}

/* Appends a marker and the frames from @end down to @first, if there are any. */
static void add_context(struct value *chain, uint64_t marker,
			const struct call_stack *stack, size_t first,
			size_t end)
{
	if (first < end)
		chain->ints[chain->num++] = marker;
	while (end-- > first)
		chain->ints[chain->num++] = stack->frames[end].address;
}

static bool fill_callchain(const struct world *world,
			   const struct call_stack *stack, struct value *chain,
			   struct arena *arena)
{
	const size_t nr_user = stack_user_frames(stack);

	*chain = (struct value){ .ints = arena_alloc(arena, stack->count + 3,
						     sizeof(uint64_t)),
				 .set = true };
	if (!chain->ints)
		return false;
	add_context(chain, CONTEXT_KERNEL, stack, nr_user, stack->count);
	if (!nr_user || world->call_graph == CALL_GRAPH_DWARF)
		return true;
	if (stack->cookie) {
		chain->ints[chain->num++] = CONTEXT_USER_DEFERRED;
		chain->ints[chain->num++] = stack->cookie;
		return true;
	}
	/* Where LBR is used, code has no frame pointers to follow. */
	add_context(chain, CONTEXT_USER, stack,
		    world->call_graph == CALL_GRAPH_LBR ? nr_user - 1 : 0,
		    nr_user);
	return true;
}

/* Each call that has not returned is a branch, and the latest is first. */
static int fill_branches(const struct call_stack *stack,
			 const struct record *sample, struct arena *arena,
			 struct diag *diag)
{
	const struct scope body = record_scope(sample);
	const size_t nr_user = stack_user_frames(stack),
		     calls = nr_user ? nr_user - 1 : 0;

	if (calls > LBR_ENTRIES)
		return fail(
			diag,
			"found %zu calls in user code, expected at most the %d that an LBR holds",
			calls, LBR_ENTRIES);
	if (!scope_make_items(&body, "branch_stack", calls, arena))
		return fail_memory(diag);
	for (size_t i = 0; i < calls; i++) {
		const struct scope branch =
			scope_item(&body, "branch_stack", i);
		const struct call_frame *callee = &stack->frames[calls - i],
					*caller = callee - 1;

		scope_set(&branch, "from",
			  max_u64(caller->address - INSTRUCTION_BYTES,
				  frame_function_start(caller)));
		scope_set(&branch, "to", frame_function_start(callee));
	}
	return 0;
}

static void set_register(const struct arch *arch, struct value *registers,
			 uint8_t number, uint64_t word)
{
	registers->ints[__builtin_popcountll(arch->user_registers &
					     (BIT(number) - 1))] = word;
}

/* Returns how many bytes the frame has on the stack. */
static int measure_frame(const struct arch *arch,
			 const struct call_frame *frame, bool is_leaf,
			 struct diag *diag)
{
	const uint64_t offset = frame->address - frame_function_start(frame);

	if (!frame->symbol || frame->load->binary->kind != BINARY_USER ||
	    frame->load->binary->image.layout == LINK_JITTED)
		return fail(
			diag,
			"with DWARF stacks, only a function of a declared binary can have a caller");
	if (!is_leaf &&
	    (offset <= PROLOGUE_BYTES || frame->symbol->section == ELF_PLT))
		return fail(
			diag,
			"'%.60s' has made no frame by that place, and so cannot call",
			frame->symbol->name);
	return (int)function_frame_bytes(arch, frame->symbol, offset);
}

/* Returns how many bytes are in use. The outermost frame returns to 0. */
static int lay_frames(const struct arch *arch, const struct call_stack *stack,
		      struct value *registers, uint8_t *bytes,
		      struct diag *diag)
{
	const size_t word = arch_word_bytes(arch),
		     leaf = stack_user_frames(stack) - 1;
	int top = 0;

	for (size_t i = leaf; i > 0; i--) {
		const int size =
			measure_frame(arch, &stack->frames[i], i == leaf, diag);

		if (size < 0)
			return FAILURE;
		top += size;
		if (size)
			store_uint(bytes + top - word, word, arch->big,
				   stack->frames[i - 1].address);
		else
			set_register(arch, registers, arch->link,
				     stack->frames[i - 1].address);
	}
	return top + MOST_FRAME_BYTES + SPARE_STACK_BYTES;
}

static int fill_registers_and_stack(const struct arch *arch,
				    const struct call_stack *stack,
				    const struct record *sample,
				    struct arena *arena, struct diag *diag)
{
	const size_t room = (size_t)event_attr(sample->event,
					       ATTR_SAMPLE_STACK_USER),
		     nr_user = stack_user_frames(stack);
	struct value *body = sample->body, *registers = &body[SAMPLE_REGS_USER];
	uint8_t *bytes;
	int used;

	/* A kernel thread has neither. */
	body[SAMPLE_REGS_USER_ABI].num = 0;
	body[SAMPLE_STACK] = (struct value){ 0 };
	if (!nr_user)
		return 0;
	*registers = (struct value){ .num = (uint64_t)__builtin_popcountll(
					     arch->user_registers),
				     .set = true };
	registers->ints = arena_alloc(arena, registers->num, sizeof(uint64_t));
	bytes = arena_alloc(arena, room, 1);
	if (!registers->ints || !bytes)
		return fail_memory(diag);
	used = lay_frames(arch, stack, registers, bytes, diag);
	if (used < 0)
		return FAILURE;
	set_register(arch, registers, arch->pc,
		     stack->frames[nr_user - 1].address);
	set_register(arch, registers, arch->sp,
		     arch->addresses.stack_top - ENVIRONMENT_BYTES -
			     (uint64_t)used);
	body[SAMPLE_REGS_USER_ABI].num = arch->bits == 32 ? REGS_ABI_32 :
							    REGS_ABI_64;
	body[SAMPLE_STACK] =
		(struct value){ .num = room, .bytes = bytes, .set = true };
	body[SAMPLE_STACK_DYN_SIZE].num = (uint64_t)used;
	return 0;
}

int stack_fill_sample(const struct world *world, const struct call_stack *stack,
		      struct record *sample, struct arena *arena,
		      struct diag *diag)
{
	const struct call_frame *leaf = &stack->frames[stack->count - 1];

	sample->misc = (uint16_t)((sample->misc & ~MISC_CPUMODE) |
				  (leaf->in_kernel ? MISC_KERNEL : MISC_USER));
	sample->body[SAMPLE_IP].num = leaf->address;
	if (!fill_callchain(world, stack, &sample->body[SAMPLE_CALLCHAIN],
			    arena))
		return fail_memory(diag);
	if (world->call_graph == CALL_GRAPH_LBR)
		return fill_branches(stack, sample, arena, diag);
	if (world->call_graph == CALL_GRAPH_DWARF)
		return fill_registers_and_stack(&world->arch, stack, sample,
						arena, diag);
	return 0;
}
