#include "reference/field_text.h"

#include "layout/layouts.h"
#include "layout/spelling.h"
#include "scenario/presets.h"

static void spell_integer_type(struct sink *out, const struct field *field)
{
	if (field->role == TIME)
		sink_text(out, "time");
	else if (field->role == REAL)
		sink_text(out, "double");
	else if (field->role == ADDRESS)
		sink_text(out, "address");
	else if (field_has_flags(field))
		sink_text(out, "flags");
	else
		sink_printf(out, "%c%zu", field_is_signed(field) ? 's' : 'u',
			    8 * field_width(field));
}

void spell_type(struct sink *out, const struct field *field)
{
	if (field_is_integer(field) || field->kind == F_INTS)
		spell_integer_type(out, field);
	else if (field_is_string(field))
		sink_text(out, "text");
	else if (field_is_bytes(field))
		sink_text(out, "bytes");
	else if (field->kind == F_ATTR)
		sink_text(out, "attr");
	else
		sink_text(out, "mapping");
	if (field->kind == F_INTS || field->kind == F_LIST)
		sink_text(out, "[]");
	else if (field->size && !field_is_integer(field))
		sink_printf(out, "(%d)", field->size);
}

/* The rules that scenario/events.c has for these rows of an event's attr. */
static const char *const event_rules[ATTR_ROWS] = {
	[ATTR_TYPE] = "by the name",
	[ATTR_SIZE] = "attr_size",
	[ATTR_CONFIG] = "by the name",
	[ATTR_SAMPLE_PERIOD] = "100000 or 1",
	[ATTR_SAMPLE_TYPE] = "by the records",
	[ATTR_READ_FORMAT] = "by the records",
	[ATTR_FLAGS] = "by name and records",
	[ATTR_BRANCH_SAMPLE_TYPE] = "by the records",
	[ATTR_SAMPLE_REGS_USER] = "by the records",
	[ATTR_SAMPLE_STACK_USER] = "by the records",
	[ATTR_SAMPLE_REGS_INTR] = "by the records",
};

static const char *rule_for(const struct field *field, enum owner owner)
{
	if (field_is_computed(field))
		return "computed";
	if (owner == OWNER_EVENT)
		return event_rules[field - attr_fields];
	return preset_rule(field, owner == OWNER_RECORD);
}

static void spell_preset(struct sink *out, const struct field *field)
{
	if (*field->preset == '=')
		sink_printf(out, "(from %s)", field->preset + 1);
	else if (field_has_flags(field))
		sink_printf(out, "[%s]", field->preset);
	else if (field_is_integer(field))
		sink_text(out, field->preset);
	else
		sink_printf(out, "\"%s\"", field->preset);
}

void spell_default(struct sink *out, const struct field *field,
		   enum owner owner)
{
	const char *rule = rule_for(field, owner);

	if (rule)
		sink_printf(out, "(%s)", rule);
	else if (field->preset)
		spell_preset(out, field);
	else if (field_has_flags(field) || field->kind == F_INTS ||
		 field->kind == F_LIST)
		sink_text(out, "[]");
	else if (field_is_integer(field))
		spell_number(out, field, 0);
	else if (field_is_nested(field))
		sink_text(out, "{}");
	else
		sink_text(out, "\"\"");
}

static void note_bits(struct sink *out, const char *verb, enum attr_row row,
		      uint64_t bits)
{
	if (!bits)
		return;
	sink_printf(out, "; %s %s has ", verb, attr_fields[row].name);
	spell_flag(out, attr_fields[row].flags, NULL, &bits);
	while (bits) {
		sink_text(out, " or ");
		spell_flag(out, attr_fields[row].flags, NULL, &bits);
	}
}

static void note_misc(struct sink *out, const char *verb, uint64_t bits)
{
	if (!bits)
		return;
	/* Only MMAP2 has fields that depend on misc. */
	sink_printf(out, "; %s misc has ", verb);
	spell_flags(out, record_type_of(RECORD_MMAP2)->misc_flags, NULL, bits);
}

void spell_notes(struct sink *out, const struct field *field)
{
	if (field->main)
		sink_text(out, "; main");
	note_bits(out, "if", ATTR_SAMPLE_TYPE, field->if_sample);
	note_bits(out, "if", ATTR_READ_FORMAT, field->if_read);
	note_bits(out, "unless", ATTR_READ_FORMAT, field->unless_read);
	note_bits(out, "if", ATTR_BRANCH_SAMPLE_TYPE, field->if_branch);
	note_misc(out, "if", field->if_misc);
	note_misc(out, "unless", field->unless_misc);
	if (field->when)
		sink_printf(out, "; if %s", field->when);
	if (field->optional && !field->preset)
		sink_text(out,
			  "; left out, with the rest, unless one is stated");
	else if (field->optional || field->omissible)
		sink_text(out, "; null leaves it out");
}
