#include "layout/spelling.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

bool field_is_signed(const struct field *field)
{
	return field->role == SIGNED || field->role == PID ||
	       field->role == TID || field->role == CPU;
}

struct notation notation_of(const struct field *field)
{
	struct notation notation = { .kind = NOTATION_HEX,
				     .max = width_max(field_width(field)) };

	if (field->role == TIME)
		notation.kind = NOTATION_TIME;
	else if (field_is_signed(field))
		notation.kind = NOTATION_SIGNED;
	else if (field->role == NUMBER || field->role == EVENT_ID ||
		 field->role == REGS_ABI || field_is_computed(field))
		notation.kind = NOTATION_DECIMAL;
	return notation;
}

static void spell_real(struct sink *out, uint64_t bits)
{
	char shorter[32];
	double real;

	memcpy(&real, &bits, sizeof(real));
	snprintf(shorter, sizeof(shorter), "%.15g", real);
	if (isfinite(real))
		sink_printf(out, "%.*g",
			    strtod(shorter, NULL) == real ? 15 : 17, real);
	else
		sink_printf(out, "0x%" PRIx64, bits);
}

void spell_number(struct sink *out, const struct field *field, uint64_t value)
{
	uint8_t *to;

	for (const struct flag *flag = field->flags; flag && flag->name;
	     flag++) {
		if (flag->is_choice && flag->value == value) {
			sink_text(out, flag->name);
			return;
		}
	}
	if (field->role == REAL) {
		spell_real(out, value);
		return;
	}
	to = sink_reserve(out, NUMBER_ROOM);
	if (to)
		sink_commit(out, put_notated(to, notation_of(field), value));
}

static bool read_real(const char *text, uint64_t *bits)
{
	char *end;
	double real;

	if (has_prefix(text, "0x"))
		return parse_unsigned(text, bits);
	real = strtod(text, &end);
	memcpy(bits, &real, sizeof(real));
	return *text && !*end && isfinite(real);
}

bool read_number(const struct field *field, const char *text, uint64_t *value)
{
	const struct flag *flag =
		field_has_flags(field) ? NULL : flag_named(field->flags, text);

	if (flag) {
		*value = flag->value;
		return true;
	}
	if (field->role == TIME)
		return parse_time(text, value);
	if (field->role == REAL)
		return read_real(text, value);
	return (*text != '-' || field_is_signed(field)) &&
	       parse_signed(text, field_width(field), value);
}

void describe_number(struct sink *out, const struct field *field)
{
	const uint64_t max = width_max(field_width(field));

	if (field->role == TIME)
		sink_text(
			out,
			"seconds with up to nine decimals, or a whole number of nanoseconds with a unit (250ns, 1.5ms), below 2^64 ns");
	else if (field->role == REAL)
		sink_text(out, "a number");
	else if (field_is_signed(field))
		sink_printf(out, "a number from -%" PRIu64 " to %" PRIu64,
			    max / 2 + 1, max);
	else
		sink_printf(out, "a number from 0 to %" PRIu64, max);
	for (const struct flag *flag = field->flags; flag && flag->is_choice;
	     flag++)
		sink_printf(out, "%s%s",
			    flag == field->flags ? ", or one of " : ", ",
			    flag->name);
}

static bool spell_named_flag(struct sink *out, const struct flag *flag,
			     uint64_t *word)
{
	for (; flag && flag->name; flag++) {
		const uint64_t bits = *word & flag->mask;

		if (!bits || (!flag_is_number(flag) && bits != flag->value))
			continue;
		sink_text(out, flag->name);
		if (flag_is_number(flag))
			sink_printf(out, "=%" PRIu64, flag_number(flag, bits));
		*word &= ~flag->mask;
		return true;
	}
	return false;
}

void spell_flag(struct sink *out, const struct flag *flags,
		const struct flag *more, uint64_t *word)
{
	if (spell_named_flag(out, flags, word) ||
	    spell_named_flag(out, more, word))
		return;
	sink_printf(out, "%#" PRIx64, *word);
	*word = 0;
}

void spell_flags(struct sink *out, const struct flag *flags,
		 const struct flag *more, uint64_t word)
{
	do {
		spell_flag(out, flags, more, &word);
		if (word)
			sink_char(out, ',');
	} while (word);
}

const struct flag *flag_named(const struct flag *flags, const char *name)
{
	for (const struct flag *flag = flags; flag && flag->name; flag++) {
		if (name_equal(flag->name, name))
			return flag;
	}
	return NULL;
}

void offer_flags(struct nearest *nearest, const struct flag *flag)
{
	for (; flag && flag->name; flag++)
		nearest_offer(nearest, flag->name);
}

bool flag_set(const struct flag *flag, uint64_t number, uint64_t *word)
{
	const int shift = __builtin_ctzll(flag->mask);

	if (number > flag_most(flag))
		return false;
	*word &= ~flag->mask;
	*word |= flag_is_number(flag) ? number << shift : number * flag->value;
	return true;
}

const struct flag *field_parts(const struct field *field,
			       const struct arch *arch,
			       struct register_names *room)
{
	if (!field->is_register_mask || !arch)
		return field->parts;
	for (size_t bit = 0; bit < arch->nr_registers; bit++)
		room->flags[bit] =
			(struct flag)FLAG(arch->registers[bit].name, BIT(bit));
	room->flags[arch->nr_registers].name = NULL;
	return room->flags;
}
