#include "machine/unwind.h"

#include <stdlib.h>

#include "symbols/frame_rules.h"

#define CACHE_BITS 13
/* Pointer authentication puts a signature in the bits above these. */
#define AARCH64_ADDRESS_MASK (BIT(48) - 1)

struct cached_rules {
	const struct object *object;
	uint64_t offset;
	/* NULL if the object has none there. */
	struct frame_rules *rules;
};

enum stop {
	STOP_UNKNOWN_ARCH,
	STOP_NO_REGISTERS,
	STOP_NO_MAP,
	STOP_NO_FILE,
	STOP_OTHER_ARCH,
	STOP_NO_RULES,
	STOP_BAD_RULES,
	STOP_SHORT_STACK,
};

static const char *const reasons[] = {
	[STOP_UNKNOWN_ARCH] = "the recording's architecture is not known",
	[STOP_NO_REGISTERS] =
		"the samples lack the program counter or the stack pointer",
	[STOP_NO_MAP] = "an address is in no map",
	[STOP_NO_FILE] = "the file is missing or cannot be used",
	[STOP_OTHER_ARCH] = "the file is for another architecture",
	[STOP_NO_RULES] =
		"there is no call frame information, and no frame pointer",
	[STOP_BAD_RULES] = "the call frame information cannot be followed",
	[STOP_SHORT_STACK] =
		"too little of the stack was recorded; perf record takes --call-graph dwarf,SIZE",
};

/* The unwinding of one sample. */
struct walk {
	struct unwinder *unwinder;
	struct machine *machine;
	const struct thread *thread;
	const struct arch *arch;
	struct frame_state state;
	uint64_t pc;
	/* @pc is no return address: the thread was interrupted there. */
	bool is_exact;
	/* That of @pc, or NULL. */
	const struct dso *dso;
};

/* Returns 0, which ends a walk. */
static int stop(struct walk *walk, enum stop reason)
{
	struct unwinder *unwinder = walk->unwinder;

	if (!(unwinder->explained & BIT(reason)))
		diag_remark(
			walk->machine->dsos.diag,
			"warning: cannot unwind%s%s: %s (this is the first)",
			walk->dso ? " through " : "",
			walk->dso ? walk->dso->name : "", reasons[reason]);
	unwinder->explained |= (uint32_t)BIT(reason);
	return 0;
}

void unwinder_release(struct unwinder *unwinder)
{
	for (size_t i = 0; unwinder->cache && i < BIT(CACHE_BITS); i++)
		free(unwinder->cache[i].rules);
	free(unwinder->cache);
	sink_release(&unwinder->addresses);
}

/* An old pipe names no architecture, but each has its own set of registers. */
static const struct arch *arch_of_mask(uint64_t mask)
{
	for (size_t i = 0; arch_at(i); i++) {
		if (arch_at(i)->user_registers == mask)
			return arch_at(i);
	}
	return NULL;
}

static const struct arch *arch_of_sample(const struct header *header,
					 const struct record *record)
{
	const struct arch *arch;

	if (header_has(header, FEATURE_ARCH))
		arch = header_arch(header);
	else
		arch = arch_of_mask(record->event->shape.regs_user);
	if (arch && arch->elf_machine == EM_X86_64 &&
	    record->body[SAMPLE_REGS_USER_ABI].num == REGS_ABI_32)
		return arch_of_elf(EM_386, 32, false);
	return arch;
}

/* @index is perf's number for the register. */
static bool read_register(const struct record *record, size_t index,
			  uint64_t *value)
{
	const uint64_t mask = record->event->shape.regs_user;

	if (!(mask & BIT(index)) || !record->body[SAMPLE_REGS_USER_ABI].num)
		return false;
	*value = record->body[SAMPLE_REGS_USER]
			 .ints[__builtin_popcountll(mask & (BIT(index) - 1))];
	return true;
}

static bool read_state(struct walk *walk, const struct record *record)
{
	const struct value *stack = &record->body[SAMPLE_STACK];
	const struct arch *arch = walk->arch;
	struct frame_state *state = &walk->state;

	for (size_t i = 0; i < arch->nr_registers; i++) {
		const uint8_t number = arch->registers[i].dwarf;

		if (number < DWARF_REGISTERS)
			state->known[number] = read_register(
				record, i, &state->registers[number]);
	}
	state->word_bytes = arch->bits / 8;
	state->stack = (struct cursor){
		.bytes = stack->bytes,
		.end = min_u64(stack->num,
			       record->body[SAMPLE_STACK_DYN_SIZE].num),
		.big = arch->big,
	};
	return read_register(record, arch->pc, &walk->pc) &&
	       read_register(record, arch->sp, &state->stack_start);
}

static int find_rules(struct walk *walk, struct object *object, uint64_t offset,
		      const struct frame_rules **rules)
{
	const struct search search = dsos_search(&walk->machine->dsos);
	struct unwinder *unwinder = walk->unwinder;
	struct cached_rules *cached;

	if (!unwinder->cache)
		unwinder->cache = calloc(BIT(CACHE_BITS), sizeof(*cached));
	if (!unwinder->cache)
		return fail_memory(search.diag);
	cached = &unwinder->cache[hash_bits(offset, CACHE_BITS)];
	if (cached->object != object || cached->offset != offset) {
		free(cached->rules);
		*cached = (struct cached_rules){ .object = object,
						 .offset = offset };
		if (object_address(object, &offset) &&
		    frame_rules_find(object, &search, walk->arch, offset,
				     &cached->rules))
			return FAILURE;
	}
	*rules = cached->rules;
	return 0;
}

/* On these, a frame pointer leads to the last one and the return address. */
static bool has_frame_records(const struct arch *arch)
{
	return arch->elf_machine == EM_X86_64 || arch->elf_machine == EM_386 ||
	       arch->elf_machine == EM_AARCH64;
}

/* Returns 1 if there is a caller, or 0. */
static int follow_frame_pointer(struct walk *walk)
{
	const struct arch *arch = walk->arch;
	struct frame_state *state = &walk->state;
	const uint8_t fp = arch->registers[arch->fp].dwarf;
	const uint8_t sp = arch->registers[arch->sp].dwarf;
	const uint64_t record = state->registers[fp];

	if (!has_frame_records(arch) || !state->known[fp] ||
	    record < state->registers[sp] ||
	    !frame_state_read(state, record, &state->registers[fp]) ||
	    !frame_state_read(state, record + state->word_bytes, &walk->pc))
		return stop(walk, STOP_NO_RULES);
	state->registers[sp] = record + 2 * state->word_bytes;
	walk->is_exact = false;
	return 1;
}

/* Returns 1 if there is a caller, or 0. */
static int follow_rules(struct walk *walk, const struct frame_rules *rules)
{
	struct frame_state *state = &walk->state;
	const uint8_t sp = walk->arch->registers[walk->arch->sp].dwarf;
	const uint64_t old_sp = state->registers[sp], old_pc = walk->pc;

	if (rules->is_outermost)
		return 0;
	if (!frame_rules_step(rules, walk->arch, state, &walk->pc))
		return stop(walk, state->ran_off_stack ? STOP_SHORT_STACK :
							 STOP_BAD_RULES);
	if (walk->pc == old_pc && state->registers[sp] == old_sp)
		return stop(walk, STOP_BAD_RULES);
	walk->is_exact = rules->is_signal;
	return 1;
}

static void add_address(struct walk *walk, uint64_t address)
{
	sink_bytes(&walk->unwinder->addresses, &address, sizeof(address));
}

/* Returns 1 if the map's code can be unwound, or 0. */
static int rules_in_map(struct walk *walk, const struct location *location,
			const struct frame_rules **rules)
{
	struct dso *dso = location->map->dso;

	*rules = NULL;
	walk->dso = dso;
	if (dso->kind == DSO_JIT)
		return 1;
	if (dso_load(&walk->machine->dsos, dso))
		return FAILURE;
	if (!dso->object)
		return stop(walk, STOP_NO_FILE);
	if (dso->object->file.header.e_machine != walk->arch->elf_machine)
		return stop(walk, STOP_OTHER_ARCH);
	if (find_rules(walk, dso->object, location->offset, rules))
		return FAILURE;
	return 1;
}

/* Adds the frame that the walk is in. Returns 1 if it has moved to a caller. */
static int take_frame(struct walk *walk)
{
	const uint64_t address = walk->pc - !walk->is_exact;
	const struct location location =
		machine_locate(walk->machine, walk->thread, MISC_USER, address);
	const struct frame_rules *rules;
	int result;

	walk->dso = NULL;
	if (!location.map) {
		if (walk->unwinder->addresses.len)
			add_address(walk, address);
		return stop(walk, STOP_NO_MAP);
	}
	result = rules_in_map(walk, &location, &rules);
	if (result <= 0)
		return result;
	/* No call comes before the code that returns from a signal. */
	add_address(walk, rules && rules->is_signal ? walk->pc : address);
	return rules ? follow_rules(walk, rules) : follow_frame_pointer(walk);
}

static uint64_t without_signature(const struct arch *arch, uint64_t address)
{
	if (arch->elf_machine == EM_AARCH64)
		return address & AARCH64_ADDRESS_MASK;
	return address;
}

int unwind_sample(struct unwinder *unwinder, struct machine *machine,
		  const struct sample *sample, size_t most)
{
	const struct record *record = sample->record;
	struct walk walk = { .unwinder = unwinder,
			     .machine = machine,
			     .thread = sample->thread,
			     .is_exact = true };
	int result = 1;

	unwinder->addresses.len = 0;
	/* A kernel thread has neither. */
	if (!record->body[SAMPLE_REGS_USER_ABI].num ||
	    !record->body[SAMPLE_STACK].num)
		return 0;
	walk.arch = arch_of_sample(machine->dsos.header, record);
	if (!walk.arch)
		return stop(&walk, STOP_UNKNOWN_ARCH);
	if (!read_state(&walk, record))
		return stop(&walk, STOP_NO_REGISTERS);
	for (; result > 0 && walk.pc && most; most--) {
		result = take_frame(&walk);
		walk.pc = without_signature(walk.arch, walk.pc);
	}
	if (result < 0)
		return FAILURE;
	return sink_flush(&unwinder->addresses, machine->dsos.diag);
}

int unwind_leaf(struct unwinder *unwinder, struct machine *machine,
		const struct sample *sample, uint64_t pc, uint64_t *caller)
{
	const struct location location =
		machine_locate(machine, sample->thread, MISC_USER, pc);
	struct walk walk = { .unwinder = unwinder, .machine = machine };
	const struct frame_rules *rules;
	struct dso *dso;
	uint64_t link;

	*caller = 0;
	walk.arch = arch_of_sample(machine->dsos.header, sample->record);
	if (!location.map || !walk.arch ||
	    walk.arch->elf_machine != EM_AARCH64 ||
	    !read_register(sample->record, walk.arch->link, &link) || !link)
		return 0;
	dso = location.map->dso;
	if (dso_load(&machine->dsos, dso))
		return FAILURE;
	if (!dso->object)
		return 0;
	if (find_rules(&walk, dso->object, location.offset, &rules))
		return FAILURE;
	if (rules && rules->is_leaf)
		*caller = without_signature(walk.arch, link) - 1;
	return 0;
}
