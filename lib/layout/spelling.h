/* An integer field's value as text, in both directions. */
#ifndef PERFSYNTH_LAYOUT_SPELLING_H
#define PERFSYNTH_LAYOUT_SPELLING_H

#include "base/digits.h"
#include "base/text.h"
#include "layout/arch.h"
#include "layout/field.h"

/* Whether the field is a set of flags rather than one number or choice. */
static inline bool field_has_flags(const struct field *field)
{
	return field->flags && !field->flags->is_choice;
}

bool field_is_signed(const struct field *field);
/* How a field's integer is written, unless it has a name or is a real number. */
struct notation {
	enum {
		NOTATION_HEX,
		NOTATION_DECIMAL,
		NOTATION_SIGNED,
		NOTATION_TIME,
	} kind;
	uint64_t max;
};

struct notation notation_of(const struct field *field);

/* Needs NUMBER_ROOM at @to, and returns the end of the text. */
static inline uint8_t *put_notated(uint8_t *to, struct notation notation,
				   uint64_t value)
{
	if (notation.kind == NOTATION_TIME)
		return put_time(to, value, 0, 9);
	if (notation.kind == NOTATION_SIGNED && value > notation.max / 2)
		return put_signed(to, (int64_t)(value | ~notation.max), 0);
	if (notation.kind != NOTATION_HEX || !value)
		return put_decimal(to, value, 0);
	*to++ = '0';
	*to++ = 'x';
	return put_hex(to, value, 0);
}

/* As its role asks: signed, hex, a time, or the name of a choice. */
void spell_number(struct sink *out, const struct field *field, uint64_t value);
bool read_number(const struct field *field, const char *text, uint64_t *value);
/* What read_number() takes, for a message. */
void describe_number(struct sink *out, const struct field *field);

/*
 * Spells one of the flags that are set in *@word and clears it; bits with no
 * name come last, as a number. @more is a second list of names, or NULL.
 */
void spell_flag(struct sink *out, const struct flag *flags,
		const struct flag *more, uint64_t *word);
/* All of them, with commas between. */
void spell_flags(struct sink *out, const struct flag *flags,
		 const struct flag *more, uint64_t word);
const struct flag *flag_named(const struct flag *flags, const char *name);
/* @flag may be NULL. */
void offer_flags(struct nearest *nearest, const struct flag *flag);
/* False if @number does not fit. */
bool flag_set(const struct flag *flag, uint64_t number, uint64_t *word);

/* A name for each bit of a word, and the end of the list. */
struct register_names {
	struct flag flags[64 + 1];
};

/*
 * The names of the field's parts, or NULL. Those of registers are made in
 * @room, unless @arch is NULL.
 */
const struct flag *field_parts(const struct field *field,
			       const struct arch *arch,
			       struct register_names *room);

static inline bool field_is_in_parts(const struct field *field,
				     const struct scope *scope)
{
	return !field->parts_if_sample ||
	       (scope->shape->sample_type & field->parts_if_sample);
}

#endif
