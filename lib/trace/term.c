/* Parses the part of C that kernels write in print formats. */
#include "trace/term.h"

#include <stdlib.h>

#include "trace/limits.h"
#include "trace/token.h"

/* Of a token, in a message. */
#define SHOWN_BYTES 40

static const struct helper {
	const char *name;
	enum term_kind kind;
	/* None for a helper that takes a field's name. */
	size_t operands;
	/* Any number of pairs may follow the operands. */
	bool has_table;
} helpers[] = {
	{ "__get_str", TERM_GET_STRING },
	{ "__get_rel_str", TERM_GET_STRING },
	{ "__get_dynamic_array", TERM_GET_ARRAY },
	{ "__get_rel_dynamic_array", TERM_GET_ARRAY },
	{ "__get_sockaddr", TERM_GET_ARRAY },
	{ "__get_rel_sockaddr", TERM_GET_ARRAY },
	{ "__get_dynamic_array_len", TERM_GET_LENGTH },
	{ "__get_rel_dynamic_array_len", TERM_GET_LENGTH },
	{ "__get_bitmask", TERM_GET_BITMASK },
	{ "__get_rel_bitmask", TERM_GET_BITMASK },
	{ "__get_cpumask", TERM_GET_CPUMASK },
	{ "__get_rel_cpumask", TERM_GET_CPUMASK },
	{ "__print_flags", TERM_PRINT_FLAGS, 2, true },
	{ "__print_symbolic", TERM_PRINT_SYMBOLIC, 1, true },
	{ "__print_hex", TERM_PRINT_HEX, 2 },
	{ "__print_hex_str", TERM_PRINT_HEX, 2 },
	{ "__print_array", TERM_PRINT_ARRAY, 3 },
	{ "__builtin_expect", TERM_EXPECT, 2 },
};

struct parser {
	const struct event_format *format;
	struct arena *arena;
	struct token token;
	unsigned int nesting;
	const char *problem;
};

static struct term *parse_choice(struct parser *parser);
static struct term *parse_unary(struct parser *parser);

static struct term *refuse(struct parser *parser, const char *what)
{
	const struct token token = parser->token;

	parser->problem = arena_printf(
		parser->arena, "its print format has %s at '%.*s'", what,
		(int)min_u64(token.len, SHOWN_BYTES), token.text);
	return NULL;
}

static void advance(struct parser *parser)
{
	parser->token = token_after(parser->token);
}

static bool accept(struct parser *parser, const char *text)
{
	if (!token_is(parser->token, text))
		return false;
	advance(parser);
	return true;
}

static bool expect(struct parser *parser, const char *text)
{
	return accept(parser, text) || refuse(parser, "unsupported syntax");
}

/* @shape's operands are linked already. */
static struct term *make(struct parser *parser, struct term shape)
{
	for (const struct term *part = shape.first; part; part = part->next)
		shape.depth =
			(unsigned int)max_u64(shape.depth, part->depth + 1);
	if (shape.depth > LIMIT_PRINT_DEPTH)
		return refuse(parser, "too deep an expression");
	return arena_copy(parser->arena, &shape, sizeof(shape));
}

static struct term *make_number(struct parser *parser, uint64_t number)
{
	return make(parser,
		    (struct term){ .kind = TERM_NUMBER, .number = number });
}

static const char *take_text(struct parser *parser)
{
	const struct token token = parser->token;

	advance(parser);
	return arena_copy(parser->arena, token.text, token.len);
}

/* Counts the recursion, which the depth of the finished tree does not show. */
static struct term *nested(struct parser *parser,
			   struct term *(*parse)(struct parser *parser))
{
	struct term *term;

	if (parser->nesting == LIMIT_PRINT_DEPTH)
		return refuse(parser, "too deep an expression");
	parser->nesting++;
	term = parse(parser);
	parser->nesting--;
	return term;
}

static struct term *parse_number(struct parser *parser)
{
	const struct token token = parser->token;
	char *end;
	const uint64_t number = strtoull(token.text, &end, 0);

	if (end + strspn(end, "uUlL") != token.text + token.len)
		return refuse(parser, "a bad number");
	advance(parser);
	return make_number(parser, number);
}

/* Joins strings that follow each other. Escapes stay as they are written. */
static struct term *parse_string(struct parser *parser)
{
	struct sink joined = { 0 };
	const char *text = NULL;

	for (; parser->token.kind == TOKEN_STRING; advance(parser))
		sink_bytes(&joined, parser->token.text + 1,
			   parser->token.len - 2);
	if (!joined.error)
		text = arena_copy(parser->arena, joined.data, joined.len);
	sink_release(&joined);
	if (!text)
		return NULL;
	return make(parser, (struct term){ .kind = TERM_STRING, .text = text });
}

static const struct helper *find_helper(struct token token)
{
	for (size_t i = 0; i < ARRAY_SIZE(helpers); i++) {
		if (token_is(token, helpers[i].name))
			return &helpers[i];
	}
	return NULL;
}

/* Moves @token past "REC->" or "(REC)->", if that is where it stands. */
static bool skip_record(struct token *token)
{
	const bool in_parentheses = token_is(*token, "(");
	struct token next = *token;

	if (in_parentheses)
		next = token_after(next);
	if (!token_is(next, "REC"))
		return false;
	next = token_after(next);
	if (in_parentheses) {
		if (!token_is(next, ")"))
			return false;
		next = token_after(next);
	}
	if (!token_is(next, "->"))
		return false;
	*token = token_after(next);
	return true;
}

static struct term *parse_field(struct parser *parser, enum term_kind kind)
{
	const struct trace_field *field = format_find(
		parser->format, parser->token.text, parser->token.len);

	if (!field)
		return refuse(parser, "an unknown field");
	if (kind != TERM_FIELD && !field->is_dynamic)
		return refuse(parser, "a field that is not dynamic");
	advance(parser);
	return make(parser, (struct term){ .kind = kind, .field = field });
}

/* An element becomes a field of its own. */
static struct term *parse_element(struct parser *parser, struct term *array)
{
	const struct trace_field *field = array->field;
	const struct term *index = nested(parser, parse_choice);
	size_t room = field->size;
	struct trace_field element = { .name = field->name,
				       .type = field->type,
				       .size = field->width,
				       .width = field->width,
				       .is_signed = field->is_signed };
	uint64_t at;

	if (!index)
		return NULL;
	if (!room)
		room = PAYLOAD_MAX_BYTES - field->offset;
	if (array->kind != TERM_FIELD || !field->is_array ||
	    field->is_dynamic ||
	    !term_evaluate(index, parser->format, NULL, &at) ||
	    at >= room / field->width)
		return refuse(parser, "an index that may be outside its array");
	element.offset = field->offset + (size_t)at * field->width;
	array->field = arena_copy(parser->arena, &element, sizeof(element));
	if (!array->field || !expect(parser, "]"))
		return NULL;
	return array;
}

/*
 * If words and stars stand between @open and its closing parenthesis, writes
 * them to @type, and returns true with *@close.
 */
static bool scan_type(struct token open, char *type, size_t size,
		      struct token *close)
{
	struct token token = token_after(open);
	bool has_star = false;
	size_t len = 0;

	if (token.kind != TOKEN_WORD)
		return false;
	for (; !token_is(token, ")"); token = token_after(token)) {
		has_star |= token_is(token, "*");
		if (has_star ? !token_is(token, "*") : token.kind != TOKEN_WORD)
			return false;
		if (len + token.len >= size)
			return false;
		memcpy(type + len, token.text, token.len);
		len += token.len;
		type[len++] = ' ';
	}
	type[len - 1] = '\0';
	*close = token;
	return true;
}

static struct term *parse_sizeof(struct parser *parser)
{
	const struct term *operand;
	struct token close;
	char type[128];

	if (token_is(parser->token, "(") &&
	    scan_type(parser->token, type, sizeof(type), &close) &&
	    format_type_size(parser->format, type)) {
		parser->token = token_after(close);
		return make_number(parser,
				   format_type_size(parser->format, type));
	}
	operand = nested(parser, parse_unary);
	if (!operand)
		return NULL;
	if (operand->kind != TERM_FIELD)
		return refuse(parser, "the size of an unknown type");
	return make_number(parser, operand->field->size);
}

/* Parses @count expressions, with commas between, and returns the first. */
static struct term *parse_list(struct parser *parser, size_t count)
{
	struct term *first = nested(parser, parse_choice);

	if (!first || count == 1)
		return first;
	if (!expect(parser, ","))
		return NULL;
	first->next = parse_list(parser, count - 1);
	return first->next ? first : NULL;
}

/* Appends the pairs to the list that @last is in. A comma may end them. */
static bool parse_table(struct parser *parser, struct term *last)
{
	while (last->next)
		last = last->next;
	while (accept(parser, ",") && accept(parser, "{")) {
		struct term pair = { .kind = TERM_PAIR };

		/* An empty entry marks the end of some tables. */
		if (accept(parser, "}"))
			continue;
		pair.first = parse_list(parser, 2);
		if (!pair.first || !expect(parser, "}"))
			return false;
		last->next = make(parser, pair);
		last = last->next;
		if (!last)
			return false;
	}
	return true;
}

static struct term *parse_operands(struct parser *parser,
				   const struct helper *helper)
{
	struct term *first;

	if (!helper->operands)
		return parse_field(parser, helper->kind);
	first = parse_list(parser, helper->operands);
	if (!first || (helper->has_table && !parse_table(parser, first)))
		return NULL;
	if (helper->kind == TERM_EXPECT) {
		first->next = NULL;
		return first;
	}
	return make(parser, (struct term){ .kind = helper->kind,
					   .text = helper->name,
					   .first = first });
}

static struct term *parse_word(struct parser *parser)
{
	const struct helper *helper = find_helper(parser->token);
	struct term name = { .kind = TERM_NAME };
	struct term *call;

	if (accept(parser, "sizeof"))
		return parse_sizeof(parser);
	if (!token_is(token_after(parser->token), "(")) {
		name.text = take_text(parser);
		return name.text ? make(parser, name) : NULL;
	}
	if (!helper)
		return refuse(parser, "an unknown function");
	advance(parser);
	advance(parser);
	call = parse_operands(parser, helper);
	return call && expect(parser, ")") ? call : NULL;
}

static struct term *parse_primary(struct parser *parser)
{
	const struct token token = parser->token;
	struct term *inner;

	if (skip_record(&parser->token))
		return parse_field(parser, TERM_FIELD);
	if (token.kind == TOKEN_WORD)
		return parse_word(parser);
	if (token.kind == TOKEN_NUMBER)
		return parse_number(parser);
	if (token.kind == TOKEN_STRING)
		return parse_string(parser);
	if (token.kind == TOKEN_CHARACTER) {
		advance(parser);
		return make_number(parser, (unsigned char)token.text[1]);
	}
	if (!expect(parser, "("))
		return NULL;
	inner = nested(parser, parse_choice);
	return inner && expect(parser, ")") ? inner : NULL;
}

/* Takes "(TYPE)", and returns how many bytes it keeps; 0 if there is no cast. */
static size_t take_cast(struct parser *parser)
{
	struct token close, next;
	char type[128];
	size_t size;

	if (!token_is(parser->token, "(") ||
	    !scan_type(parser->token, type, sizeof(type), &close))
		return 0;
	size = format_type_size(parser->format, type);
	next = token_after(close);
	/* An unknown word is a type only if an operand follows. */
	if (!size && (next.kind == TOKEN_END ||
		      (next.kind == TOKEN_MARK && !strchr("(~!", *next.text)) ||
		      token_is(next, "!=")))
		return 0;
	parser->token = next;
	return size ? size : sizeof(uint64_t);
}

static struct term *parse_unary(struct parser *parser)
{
	struct term shape = { .kind = TERM_CAST, .number = take_cast(parser) };

	if (!shape.number) {
		if (parser->token.len != 1 ||
		    !strchr("+-~!", *parser->token.text)) {
			struct term *term = parse_primary(parser);

			if (term && term->field && accept(parser, "["))
				return parse_element(parser, term);
			return term;
		}
		shape.kind = TERM_UNARY;
		shape.text = take_text(parser);
		if (!shape.text)
			return NULL;
	}
	shape.first = nested(parser, parse_unary);
	return shape.first ? make(parser, shape) : NULL;
}

/* Takes the operators that bind more tightly than @floor. */
static struct term *parse_binary(struct parser *parser, unsigned int floor)
{
	struct term *left = parse_unary(parser);

	while (left) {
		const unsigned int precedence = operator_precedence(
			parser->token.text, parser->token.len);
		struct term shape = { .kind = TERM_BINARY, .first = left };

		if (precedence <= floor)
			break;
		shape.text = take_text(parser);
		if (!shape.text)
			return NULL;
		left->next = parse_binary(parser, precedence);
		if (!left->next)
			return NULL;
		left = make(parser, shape);
	}
	return left;
}

static struct term *parse_choice(struct parser *parser)
{
	struct term *condition = parse_binary(parser, 0);

	if (!condition || !accept(parser, "?"))
		return condition;
	condition->next = nested(parser, parse_choice);
	if (!condition->next || !expect(parser, ":"))
		return NULL;
	condition->next->next = nested(parser, parse_choice);
	if (!condition->next->next)
		return NULL;
	return make(parser,
		    (struct term){ .kind = TERM_CHOICE, .first = condition });
}

static struct term *parse_all(struct parser *parser)
{
	struct term *string, *last;

	if (parser->token.kind != TOKEN_STRING)
		return refuse(parser, "no string");
	string = parse_string(parser);
	/* Without arguments, kernels still write the comma. */
	for (last = string;
	     last && accept(parser, ",") && parser->token.kind != TOKEN_END;
	     last = last->next)
		last->next = parse_choice(parser);
	return last && expect(parser, "") ? string : NULL;
}

static bool is_too_long(const struct event_format *format)
{
	return strnlen(format->print, LIMIT_PRINT_BYTES + 1) >
	       LIMIT_PRINT_BYTES;
}

const struct term *terms_parse(const struct event_format *format,
			       struct arena *arena, const char **problem)
{
	struct parser parser = { .format = format, .arena = arena };
	const struct term *terms;

	if (!format->print) {
		*problem = "it has no print format";
		return NULL;
	}
	if (is_too_long(format)) {
		*problem = "its print format is too long";
		return NULL;
	}
	parser.token = token_at(format->print);
	terms = parse_all(&parser);
	*problem = parser.problem;
	return terms;
}

const char *terms_unknown_field(const struct event_format *format, size_t *len)
{
	if (!format->print || is_too_long(format))
		return NULL;
	for (struct token token = token_at(format->print);
	     token.kind != TOKEN_END; token = token_after(token)) {
		const struct helper *helper = find_helper(token);
		struct token name = token;

		if (helper && !helper->operands)
			name = token_after(token_after(token));
		else if (!skip_record(&name))
			continue;
		*len = name.len;
		/* Kernels write REC->ent.pid, for a member of the common part. */
		if (name.kind == TOKEN_WORD &&
		    !token_is(token_after(name), ".") &&
		    !format_find(format, name.text, name.len))
			return name.text;
	}
	return NULL;
}

const struct term *without_casts(const struct term *term)
{
	while (term->kind == TERM_CAST)
		term = term->first;
	return term;
}
