#include "symbols/frame_rules.h"

#include <stdlib.h>

/* On s390x, the frame address is this far above the caller's stack pointer. */
#define S390X_SAVE_AREA_BYTES 160

static void keep_expression(struct register_rule *rule, const Dwarf_Op *ops,
			    size_t count)
{
	rule->count = count;
	rule->ops = ops;
	if (count && count <= SHORT_EXPRESSION)
		rule->ops = memcpy(rule->copy, ops, count * sizeof(*ops));
}

/* Lists the registers that have a rule. Returns false if one is damaged. */
static bool list_changes(Dwarf_Frame *frame, const struct arch *arch,
			 size_t return_register,
			 uint8_t numbers[DWARF_REGISTERS], size_t *count)
{
	bool matters[DWARF_REGISTERS] = { false };

	matters[return_register] = true;
	for (size_t i = 0; i < arch->nr_registers; i++) {
		if (arch->registers[i].dwarf < DWARF_REGISTERS)
			matters[arch->registers[i].dwarf] = true;
	}
	for (uint8_t number = 0; number < DWARF_REGISTERS; number++) {
		Dwarf_Op room[SHORT_EXPRESSION], *ops;
		size_t nr_ops;

		if (!matters[number])
			continue;
		if (dwarf_frame_register(frame, number, room, &ops, &nr_ops))
			return false;
		if (nr_ops)
			numbers[(*count)++] = number;
	}
	return true;
}

static void fill_rules(struct frame_rules *rules, Dwarf_Frame *frame,
		       const uint8_t *numbers)
{
	Dwarf_Op room[SHORT_EXPRESSION], *ops;
	size_t count;

	for (size_t i = 0; i < rules->count; i++) {
		dwarf_frame_register(frame, numbers[i], room, &ops, &count);
		rules->registers[i].number = numbers[i];
		keep_expression(&rules->registers[i], ops, count);
	}
	/* With no operations, NULL means "the same" and all else "undefined". */
	dwarf_frame_register(frame, (int)rules->return_register, room, &ops,
			     &count);
	rules->is_leaf = !count && !ops;
	rules->is_outermost = !count && ops;
}

static int copy_rules(struct elf_file *file, Dwarf_Frame *frame,
		      const struct arch *arch, struct frame_rules **rules)
{
	uint8_t numbers[DWARF_REGISTERS];
	size_t count = 0, nr_ops;
	bool is_signal;
	const size_t return_register =
		(size_t)dwarf_frame_info(frame, NULL, NULL, &is_signal);
	Dwarf_Op *cfa;

	if (return_register >= DWARF_REGISTERS ||
	    dwarf_frame_cfa(frame, &cfa, &nr_ops) ||
	    !list_changes(frame, arch, return_register, numbers, &count)) {
		elf_file_warn(file, "call frame information");
		return 0;
	}
	*rules = calloc(1,
			sizeof(**rules) + count * sizeof(struct register_rule));
	if (!*rules)
		return fail_memory(file->diag);
	(*rules)->is_signal = is_signal;
	(*rules)->return_register = return_register;
	(*rules)->count = count;
	keep_expression(&(*rules)->cfa, cfa, nr_ops);
	fill_rules(*rules, frame, numbers);
	return 0;
}

static int look_in(struct elf_file *file, Dwarf_CFI *table,
		   const struct arch *arch, uint64_t address,
		   struct frame_rules **rules)
{
	Dwarf_Frame *frame;
	int result;

	if (!table || dwarf_cfi_addrframe(table, address, &frame))
		return 0;
	result = copy_rules(file, frame, arch, rules);
	free(frame);
	return result;
}

int frame_rules_find(struct object *object, const struct search *search,
		     const struct arch *arch, uint64_t address,
		     struct frame_rules **rules)
{
	struct debug_info *info = &object->debug_info;

	*rules = NULL;
	if (!object->has_read_eh_frame)
		object->eh_frame = dwarf_getcfi_elf(object->file.elf);
	object->has_read_eh_frame = true;
	if (look_in(&object->file, object->eh_frame, arch, address, rules))
		return FAILURE;
	if (*rules)
		return 0;
	if (object_need_debug_info(object, search))
		return FAILURE;
	return look_in(info->file, dwarf_getcfi(info->dwarf), arch, address,
		       rules);
}

bool frame_rules_step(const struct frame_rules *rules, const struct arch *arch,
		      struct frame_state *state, uint64_t *pc)
{
	const uint8_t sp = arch->registers[arch->sp].dwarf;
	uint64_t values[DWARF_REGISTERS];
	bool known[DWARF_REGISTERS];

	if (!expression_value(rules->cfa.ops, rules->cfa.count, state,
			      &state->cfa))
		return false;
	/* Every rule speaks of this frame's registers, so none changes yet. */
	for (size_t i = 0; i < rules->count; i++) {
		const struct register_rule *rule = &rules->registers[i];

		known[i] = expression_contents(rule->ops, rule->count, state,
					       &values[i]);
	}
	state->registers[sp] = state->cfa;
	if (arch->elf_machine == EM_S390)
		state->registers[sp] -= S390X_SAVE_AREA_BYTES;
	for (size_t i = 0; i < rules->count; i++) {
		const size_t number = rules->registers[i].number;

		if (known[i])
			state->registers[number] = values[i];
		/*
		 * An epilogue pops a register without saying so. Its place is
		 * then below the recorded stack, and its value is the caller's.
		 */
		else if (state->ran_off_stack ||
			 number == rules->return_register)
			state->known[number] = false;
		state->known[number] |= known[i];
	}
	*pc = state->registers[rules->return_register];
	return state->known[rules->return_register];
}
