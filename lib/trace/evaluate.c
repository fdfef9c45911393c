/* The values of terms, in 64-bit arithmetic. */
#include "trace/term.h"

enum operation {
	MULTIPLY,
	DIVIDE,
	REMAINDER,
	ADD,
	SUBTRACT,
	SHIFT_LEFT,
	SHIFT_RIGHT,
	LESS,
	GREATER,
	AT_MOST,
	AT_LEAST,
	EQUAL,
	UNEQUAL,
	BIT_AND,
	BIT_XOR,
	BIT_OR,
	AND,
	OR,
	OPERATIONS
};

static const struct {
	const char *text;
	unsigned int precedence;
} operators[OPERATIONS + 1] = {
	[MULTIPLY] = { "*", 10 },    [DIVIDE] = { "/", 10 },
	[REMAINDER] = { "%", 10 },   [ADD] = { "+", 9 },
	[SUBTRACT] = { "-", 9 },     [SHIFT_LEFT] = { "<<", 8 },
	[SHIFT_RIGHT] = { ">>", 8 }, [LESS] = { "<", 7 },
	[GREATER] = { ">", 7 },	     [AT_MOST] = { "<=", 7 },
	[AT_LEAST] = { ">=", 7 },    [EQUAL] = { "==", 6 },
	[UNEQUAL] = { "!=", 6 },     [BIT_AND] = { "&", 5 },
	[BIT_XOR] = { "^", 4 },	     [BIT_OR] = { "|", 3 },
	[AND] = { "&&", 2 },	     [OR] = { "||", 1 },
};

/* OPERATIONS if there is none. */
static enum operation find_operation(const char *text, size_t len)
{
	enum operation operation = 0;

	while (operation < OPERATIONS &&
	       (strncmp(operators[operation].text, text, len) != 0 ||
		operators[operation].text[len]))
		operation++;
	return operation;
}

unsigned int operator_precedence(const char *text, size_t len)
{
	return operators[find_operation(text, len)].precedence;
}

/* @right is not 0 in a division. */
static uint64_t operate(enum operation operation, uint64_t left, uint64_t right)
{
	switch (operation) {
	case MULTIPLY:
		return left * right;
	case DIVIDE:
		return left / right;
	case REMAINDER:
		return left % right;
	case ADD:
		return left + right;
	case SUBTRACT:
		return left - right;
	case SHIFT_LEFT:
		return right < 64 ? left << right : 0;
	case SHIFT_RIGHT:
		return right < 64 ? left >> right : 0;
	case LESS:
		return (int64_t)left < (int64_t)right;
	case GREATER:
		return (int64_t)left > (int64_t)right;
	case AT_MOST:
		return (int64_t)left <= (int64_t)right;
	case AT_LEAST:
		return (int64_t)left >= (int64_t)right;
	case EQUAL:
		return left == right;
	case UNEQUAL:
		return left != right;
	case BIT_AND:
		return left & right;
	case BIT_XOR:
		return left ^ right;
	case BIT_OR:
		return left | right;
	case AND:
		return left && right;
	default:
		return left || right;
	}
}

static bool evaluate_binary(const struct term *term,
			    const struct event_format *format,
			    const struct payload *payload, uint64_t *value)
{
	const enum operation operation =
		find_operation(term->text, strlen(term->text));
	uint64_t left, right;

	if (!term_evaluate(term->first, format, payload, &left) ||
	    !term_evaluate(term->first->next, format, payload, &right))
		return false;
	if ((operation == DIVIDE || operation == REMAINDER) && !right)
		return false;
	*value = operate(operation, left, right);
	return true;
}

static uint64_t apply_unary(const struct term *term, uint64_t value)
{
	if (term->kind == TERM_CAST)
		return value & width_max((size_t)term->number);
	if (*term->text == '-')
		return -value;
	if (*term->text == '~')
		return ~value;
	if (*term->text == '!')
		return !value;
	return value;
}

bool term_evaluate(const struct term *term, const struct event_format *format,
		   const struct payload *payload, uint64_t *value)
{
	const struct term *first = term->first;
	struct cursor bytes;

	switch (term->kind) {
	case TERM_NUMBER:
	case TERM_NAME:
		*value = term->number;
		return true;
	case TERM_FIELD:
		if (!payload ||
		    !format_number(format, term->field, payload, value))
			return false;
		*value = trace_field_extend(term->field, *value);
		return true;
	case TERM_GET_LENGTH:
		if (!payload ||
		    !format_bytes(format, term->field, payload, &bytes))
			return false;
		*value = cursor_left(&bytes);
		return true;
	case TERM_CAST:
	case TERM_UNARY:
		if (!term_evaluate(first, format, payload, value))
			return false;
		*value = apply_unary(term, *value);
		return true;
	case TERM_BINARY:
		return evaluate_binary(term, format, payload, value);
	case TERM_CHOICE:
		return term_evaluate(first, format, payload, value) &&
		       term_evaluate(*value ? first->next : first->next->next,
				     format, payload, value);
	default:
		return false;
	}
}
