#include "trace/value_names.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "trace/term.h"

#define SEPARATORS "|, "

struct collector {
	struct value_names *names;
	const struct event_format *format;
	struct arena *arena;
};

/* A name of the kernel's would count as 0, which is not its value. */
static bool has_unknown_name(const struct term *term)
{
	for (const struct term *operand = term->first; operand;
	     operand = operand->next) {
		if (has_unknown_name(operand))
			return true;
	}
	return term->kind == TERM_NAME;
}

static bool is_constant(const struct collector *collector,
			const struct term *term, uint64_t *value)
{
	return !has_unknown_name(term) &&
	       term_evaluate(term, collector->format, NULL, value);
}

/* For "FIELD" and "FIELD & MASK", of which the first leaves *@mask alone. */
static const struct trace_field *tested_field(const struct collector *collector,
					      const struct term *term,
					      uint64_t *mask)
{
	term = without_casts(term);
	if (term->kind == TERM_BINARY && !strcmp(term->text, "&") &&
	    is_constant(collector, term->first->next, mask))
		term = without_casts(term->first);
	return term->kind == TERM_FIELD ? term->field : NULL;
}

/* Takes the name from @string, if that is one, without its outer spaces. */
static bool add_name(const struct collector *collector, struct value_name name,
		     const struct term *string)
{
	struct value_names *names = collector->names;
	const char *text;
	size_t len;

	if (!name.field || string->kind != TERM_STRING)
		return true;
	text = string->text + strspn(string->text, " ");
	for (len = strlen(text); len && text[len - 1] == ' ';)
		len--;
	if (!len)
		return true;
	name.name = arena_copy(collector->arena, text, len);
	names->names = arena_grow(collector->arena, names->names, names->count,
				  sizeof(name));
	if (!name.name || !names->names)
		return false;
	names->names[names->count++] = name;
	return true;
}

static bool collect_table(const struct collector *collector,
			  const struct term *call)
{
	uint64_t mask;
	struct value_name name = {
		.field = tested_field(collector, call->first, &mask),
		.is_flag = call->kind == TERM_PRINT_FLAGS,
	};

	for (const struct term *pair = call->first; pair; pair = pair->next) {
		if (pair->kind == TERM_PAIR &&
		    is_constant(collector, pair->first, &name.value) &&
		    !add_name(collector, name, pair->first->next))
			return false;
	}
	return true;
}

static bool collect_choice(const struct collector *collector,
			   const struct term *choice)
{
	const struct term *yes = choice->first->next;
	struct value_name name = { .value = 1, .is_flag = true };

	name.field = tested_field(collector, choice->first, &name.value);
	if (!add_name(collector, name, yes))
		return false;
	name.value = 0;
	return add_name(collector, name, yes->next);
}

static bool collect(const struct collector *collector, const struct term *term)
{
	for (; term; term = term->next) {
		const bool is_table = term->kind == TERM_PRINT_FLAGS ||
				      term->kind == TERM_PRINT_SYMBOLIC;

		if (is_table && !collect_table(collector, term))
			return false;
		if (term->kind == TERM_CHOICE &&
		    !collect_choice(collector, term))
			return false;
		if (!collect(collector, term->first))
			return false;
	}
	return true;
}

bool value_names_collect(struct value_names *names,
			 const struct event_format *format, struct arena *arena)
{
	const struct collector collector = { .names = names,
					     .format = format,
					     .arena = arena };
	const char *problem = NULL;
	const struct term *terms = terms_parse(format, arena, &problem);

	*names = (struct value_names){ 0 };
	if (!terms)
		return problem != NULL;
	return collect(&collector, terms);
}

static bool continues_a_word(char letter)
{
	return letter && strchr(IDENTIFIER_LETTERS, letter);
}

/* The longest name that @text starts with, and that does not end in a word. */
static const struct value_name *name_at(const struct value_names *names,
					const struct trace_field *field,
					const char *text)
{
	const struct value_name *best = NULL;

	for (size_t i = 0; i < names->count; i++) {
		const struct value_name *name = &names->names[i];

		if (name->field == field && has_prefix(text, name->name) &&
		    !continues_a_word(text[strlen(name->name)]) &&
		    (!best || strlen(name->name) > strlen(best->name)))
			best = name;
	}
	return best;
}

/* Bits that have no name are printed in hex. */
static bool take_bits(const char **at, uint64_t most, uint64_t *value)
{
	uint64_t bits;
	char *end;

	if (!has_prefix(*at, "0x"))
		return false;
	errno = 0;
	bits = strtoull(*at, &end, 16);
	*at = end;
	*value |= bits;
	return !errno && bits <= most && !continues_a_word(*end);
}

bool value_names_read(const struct value_names *names,
		      const struct trace_field *field, const char *text,
		      uint64_t *value)
{
	const uint64_t most = width_max(field->size);
	size_t nr_names = 0, nr_flags = 0;

	*value = 0;
	while (*text) {
		const struct value_name *name = name_at(names, field, text);

		if (name) {
			text += strlen(name->name);
			*value |= name->value & most;
			nr_names++;
			nr_flags += name->is_flag;
		} else if (!take_bits(&text, most, value)) {
			return false;
		}
		text += strspn(text, SEPARATORS);
	}
	return nr_names && nr_names - nr_flags <= 1;
}

/* NULL if there is none, or if another field must choose between two. */
static const char *name_of(const struct value_names *names,
			   const struct trace_field *field, uint64_t value)
{
	const char *found = NULL;

	for (size_t i = 0; i < names->count; i++) {
		const struct value_name *name = &names->names[i];

		if (name->field != field || name->value != value)
			continue;
		if (found && !name->is_flag)
			return NULL;
		if (!found)
			found = name->name;
	}
	return found;
}

/* A mark such as '+' follows a name directly, if need be that of 0. */
static void write_flag(const struct value_names *names,
		       const struct value_name *flag, bool is_first,
		       struct sink *out)
{
	const bool is_mark = !continues_a_word(*flag->name);

	if (is_first && is_mark && name_of(names, flag->field, 0))
		sink_text(out, name_of(names, flag->field, 0));
	if (!is_first && !is_mark)
		sink_char(out, '|');
	sink_text(out, flag->name);
}

bool value_names_write(const struct value_names *names,
		       const struct trace_field *field, uint64_t value,
		       struct sink *out)
{
	const char *whole = name_of(names, field, value);
	uint64_t left = value;

	if (whole && continues_a_word(*whole)) {
		sink_text(out, whole);
		return true;
	}
	for (size_t i = 0; i < names->count; i++) {
		const struct value_name *name = &names->names[i];

		if (name->field != field || !name->is_flag || !name->value ||
		    (left & name->value) != name->value)
			continue;
		write_flag(names, name, left == value, out);
		left &= ~name->value;
	}
	if (left && left != value)
		sink_printf(out, "|0x%" PRIx64, left);
	return left != value;
}

void value_names_offer(const struct value_names *names,
		       const struct trace_field *field, struct nearest *nearest)
{
	for (size_t i = 0; i < names->count; i++) {
		if (names->names[i].field == field)
			nearest_offer(nearest, names->names[i].name);
	}
}
