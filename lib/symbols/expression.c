#include "symbols/expression.h"

#include <dwarf.h>

#define MOST_OPERANDS 16

struct operands {
	uint64_t values[MOST_OPERANDS];
	size_t count;
};

bool frame_state_read(struct frame_state *state, uint64_t address,
		      uint64_t *word)
{
	struct cursor stack = state->stack;

	if (address < state->stack_start)
		return false;
	if (cursor_bytes(&stack, address - state->stack_start) &&
	    cursor_uint(&stack, state->word_bytes, word))
		return true;
	state->ran_off_stack = true;
	return false;
}

static bool push(struct operands *operands, uint64_t value)
{
	if (operands->count == MOST_OPERANDS)
		return false;
	operands->values[operands->count++] = value;
	return true;
}

static bool push_register(struct operands *operands,
			  const struct frame_state *state, uint64_t number,
			  uint64_t offset)
{
	return number < DWARF_REGISTERS && state->known[number] &&
	       push(operands, state->registers[number] + offset);
}

/* These are the operators that compilers, linkers and libc use to unwind. */
static bool combine(uint8_t atom, uint64_t *left, uint64_t right)
{
	switch (atom) {
	case DW_OP_plus:
		*left += right;
		return true;
	case DW_OP_minus:
		*left -= right;
		return true;
	case DW_OP_mul:
		*left *= right;
		return true;
	case DW_OP_and:
		*left &= right;
		return true;
	case DW_OP_or:
		*left |= right;
		return true;
	case DW_OP_shl:
		*left = right < 64 ? *left << right : 0;
		return true;
	case DW_OP_ge:
		*left = (int64_t)*left >= (int64_t)right;
		return true;
	default:
		return false;
	}
}

static bool apply_to_top(const Dwarf_Op *op, struct operands *operands,
			 struct frame_state *state)
{
	uint64_t *top;

	if (!operands->count)
		return false;
	top = &operands->values[operands->count - 1];
	switch (op->atom) {
	case DW_OP_plus_uconst:
		*top += op->number;
		return true;
	case DW_OP_deref:
		return frame_state_read(state, *top, top);
	case DW_OP_drop:
		operands->count--;
		return true;
	case DW_OP_stack_value:
		return true;
	default:
		return --operands->count && combine(op->atom, top - 1, *top);
	}
}

static bool apply(const Dwarf_Op *op, struct operands *operands,
		  struct frame_state *state)
{
	const uint64_t atom = op->atom;

	if (atom == DW_OP_call_frame_cfa)
		return push(operands, state->cfa);
	if (atom == DW_OP_bregx)
		return push_register(operands, state, op->number, op->number2);
	if (atom == DW_OP_regx)
		return push_register(operands, state, op->number, 0);
	if (atom >= DW_OP_breg0 && atom <= DW_OP_breg31)
		return push_register(operands, state, atom - DW_OP_breg0,
				     op->number);
	if (atom >= DW_OP_lit0 && atom <= DW_OP_lit31)
		return push(operands, atom - DW_OP_lit0);
	if (atom >= DW_OP_const1u && atom <= DW_OP_consts)
		return push(operands, op->number);
	return apply_to_top(op, operands, state);
}

bool expression_value(const Dwarf_Op *ops, size_t count,
		      struct frame_state *state, uint64_t *value)
{
	struct operands operands;

	operands.count = 0;
	for (size_t i = 0; i < count; i++) {
		if (!apply(&ops[i], &operands, state))
			return false;
	}
	if (!operands.count)
		return false;
	*value = operands.values[operands.count - 1] &
		 width_max(state->word_bytes);
	return true;
}

bool expression_contents(const Dwarf_Op *ops, size_t count,
			 struct frame_state *state, uint64_t *value)
{
	if (!expression_value(ops, count, state, value))
		return false;
	if (ops[count - 1].atom == DW_OP_stack_value ||
	    ops[count - 1].atom == DW_OP_regx)
		return true;
	return frame_state_read(state, *value, value);
}
