/*
 * Writes a print format's arguments for libtraceevent. It regroups operators
 * even across parentheses, but not across a cast; so each operation is written
 * inside one, and the library's tree is the one that was checked.
 */
#include <inttypes.h>

#include "base/text.h"
#include "trace/writer.h"

/* A mask of 8,192 CPUs, the most that a kernel can have. */
#define MASK_MAX_BYTES 1024

bool writer_refuse(struct format_writer *writer, const char *what)
{
	writer->guard->problem =
		arena_printf(writer->arena, "its print format has %s", what);
	return false;
}

static bool put(struct format_writer *writer, const char *text)
{
	sink_text(&writer->arguments, text);
	return true;
}

static bool put_constant(struct format_writer *writer, uint64_t value)
{
	sink_printf(&writer->arguments, "%" PRIu64, value);
	return true;
}

static bool is_constant(const struct format_writer *writer,
			const struct term *term, uint64_t *value)
{
	return term_evaluate(term, writer->guard->format, NULL, value);
}

/* Declares the field, and writes its new name after @prefix. */
static bool put_field(struct format_writer *writer, const char *prefix,
		      const struct trace_field *field)
{
	const size_t number = writer->nr_fields++;
	const char *type = "char", *brackets = "";

	if (number == LIMIT_PRINT_FIELD_USES)
		return writer_refuse(writer, "too many uses of fields");
	if (field->is_relative)
		type = "__rel_loc char[]";
	else if (field->is_dynamic)
		type = "__data_loc char[]";
	else if (field->is_array)
		brackets = "[]";
	sink_printf(&writer->fields,
		    "\tfield:%s f%zu%s;\toffset:%zu;\tsize:%zu;\tsigned:0;\n",
		    type, number, brackets, field->offset, field->size);
	sink_printf(&writer->arguments, "%sf%zu", prefix, number);
	return true;
}

static bool write_field(struct format_writer *writer,
			const struct trace_field *field)
{
	struct guard *guard = writer->guard;

	guard->least_bytes =
		max_u64(guard->least_bytes, field->offset + field->size);
	return put_field(writer, "REC->", field);
}

/* @call is a helper's name and the opening parenthesis. */
static bool write_getter(struct format_writer *writer, const char *call,
			 const struct term *term)
{
	return put_field(writer, call, term->field) && put(writer, ")");
}

static bool add_slot(struct format_writer *writer, struct slot slot)
{
	struct guard *guard = writer->guard;

	if (guard->nr_slots == LIMIT_PRINT_SLOTS)
		return writer_refuse(writer, "too many values to check");
	guard->slots = arena_grow(writer->arena, guard->slots, guard->nr_slots,
				  sizeof(slot));
	if (!guard->slots)
		return false;
	guard->slots[guard->nr_slots++] = slot;
	return true;
}

bool write_slot(struct format_writer *writer, struct slot slot)
{
	struct trace_field field = {
		.offset = FRAME_SLOTS_OFFSET +
			  writer->guard->nr_slots * SLOT_BYTES,
		.size = sizeof(uint32_t),
	};

	if (slot.kind == SLOT_CHARACTER || slot.kind == SLOT_KERNEL_STRING) {
		field.size = SLOT_BYTES;
		field.is_array = true;
	}
	return add_slot(writer, slot) && put_field(writer, "REC->", &field);
}

bool write_bytes(struct format_writer *writer, const struct term *term)
{
	if (term->kind == TERM_GET_ARRAY)
		return write_getter(writer, "__get_dynamic_array(", term);
	if (term->kind != TERM_FIELD || term->field->is_dynamic)
		return writer_refuse(writer, "bytes that are not in a field");
	return write_field(writer, term->field);
}

static bool write_string(struct format_writer *writer, const struct term *term)
{
	if (term->kind != TERM_STRING)
		return writer_refuse(writer, "a name that is no string");
	for (const char *at = term->text; *at; at++) {
		/* The library takes the quote of \\" to be escaped. */
		if (*at < ' ' || *at > '~' || has_prefix(at, "\\\\"))
			return writer_refuse(writer,
					     "an unsupported character");
	}
	sink_printf(&writer->arguments, "\"%s\"", term->text);
	return true;
}

/* The library gives these names meanings of its own. */
static bool write_name(struct format_writer *writer, const char *name)
{
	if (!strcmp(name, "REC") || has_suffix(name, "_PR_FMT"))
		return writer_refuse(writer, "a reserved name");
	return put(writer, name);
}

static bool write_binary(struct format_writer *writer, const struct term *term)
{
	const struct term *right = term->first->next;
	uint64_t divisor;

	if (!write_number(writer, term->first))
		return false;
	sink_printf(&writer->arguments, " %s ", term->text);
	if (!strchr("/%", *term->text))
		return write_number(writer, right);
	if (!is_constant(writer, right, &divisor) || !divisor)
		return writer_refuse(writer, "a divisor that can be zero");
	return put_constant(writer, divisor);
}

static bool write_choice(struct format_writer *writer, const struct term *term,
			 bool (*write)(struct format_writer *writer,
				       const struct term *term))
{
	const struct term *yes = term->first->next;

	return put(writer, "(") && write_number(writer, term->first) &&
	       put(writer, " ? ") && write(writer, yes) && put(writer, " : ") &&
	       write(writer, yes->next) && put(writer, ")");
}

bool write_number(struct format_writer *writer, const struct term *term)
{
	switch (term->kind) {
	case TERM_NUMBER:
		return put_constant(writer, term->number);
	case TERM_NAME:
		return write_name(writer, term->text);
	case TERM_FIELD:
		return write_field(writer, term->field);
	case TERM_GET_LENGTH:
		return write_getter(writer, "__get_dynamic_array_len(", term);
	case TERM_CAST:
		sink_printf(&writer->arguments, "(u%" PRIu64 ")(",
			    8 * term->number);
		return write_number(writer, term->first) && put(writer, ")");
	case TERM_UNARY:
		return put(writer, "(u64)(") && put(writer, term->text) &&
		       write_number(writer, term->first) && put(writer, ")");
	case TERM_BINARY:
		return put(writer, "(u64)(") && write_binary(writer, term) &&
		       put(writer, ")");
	case TERM_CHOICE:
		return put(writer, "(u64)") &&
		       write_choice(writer, term, write_number);
	default:
		return writer_refuse(writer, "text where a number must be");
	}
}

/* The library knows a few enumerators, so a bare name is passed on. */
static bool write_table_value(struct format_writer *writer,
			      const struct term *term)
{
	uint64_t value;

	if (without_casts(term)->kind == TERM_NAME)
		return write_name(writer, without_casts(term)->text);
	if (!is_constant(writer, term, &value))
		return writer_refuse(writer, "a table that is not constant");
	return put_constant(writer, value);
}

/* The name of the entry that ends a table is a null pointer. */
static bool write_table_name(struct format_writer *writer,
			     const struct term *term)
{
	term = without_casts(term);
	if (term->kind == TERM_NUMBER)
		return put_constant(writer, term->number);
	return write_string(writer, term);
}

static bool write_lookup(struct format_writer *writer, const struct term *term)
{
	const struct term *pair = term->first->next;

	sink_printf(&writer->arguments, "%s(", term->text);
	if (!write_number(writer, term->first))
		return false;
	if (term->kind == TERM_PRINT_FLAGS) {
		if (!put(writer, ", ") || !write_string(writer, pair))
			return false;
		pair = pair->next;
	}
	if (!pair)
		put(writer, ", ");
	for (; pair; pair = pair->next) {
		if (!put(writer, ", { ") ||
		    !write_table_value(writer, pair->first) ||
		    !put(writer, ", ") ||
		    !write_table_name(writer, pair->first->next))
			return false;
		put(writer, " }");
	}
	return put(writer, ")");
}

/* For __print_hex(bytes, count) and __print_array(bytes, count, width). */
static bool write_dump(struct format_writer *writer, const struct term *term)
{
	const struct term *bytes = without_casts(term->first);
	const struct term *count = term->first->next;
	uint64_t width = 1;

	if (count->next &&
	    (!is_constant(writer, count->next, &width) ||
	     (width != 1 && width != 2 && width != 4 && width != 8)))
		return writer_refuse(writer, "a bad size of an element");
	sink_printf(&writer->arguments, "%s(", term->text);
	if (!write_bytes(writer, bytes) || !put(writer, ", ") ||
	    !write_slot(writer, (struct slot){ .kind = SLOT_COUNT,
					       .term = count,
					       .array = bytes->field,
					       .width = (size_t)width }))
		return false;
	if (count->next)
		sink_printf(&writer->arguments, ", %" PRIu64, width);
	return put(writer, ")");
}

static bool write_mask(struct format_writer *writer, const char *call,
		       const struct term *term)
{
	const struct term length = { .kind = TERM_GET_LENGTH,
				     .field = term->field };
	const struct slot slot = {
		.kind = SLOT_MASK_BYTES,
		.term = arena_copy(writer->arena, &length, sizeof(length)),
		.most = MASK_MAX_BYTES,
	};

	return slot.term && add_slot(writer, slot) &&
	       write_getter(writer, call, term);
}

bool write_text(struct format_writer *writer, const struct term *term)
{
	switch (term->kind) {
	case TERM_STRING:
		return write_string(writer, term);
	case TERM_FIELD:
		if (term->field->is_array ||
		    term->field->size != writer->guard->format->long_size)
			return write_field(writer, term->field);
		return write_slot(writer,
				  (struct slot){ .kind = SLOT_KERNEL_STRING,
						 .term = term });
	case TERM_CHOICE:
		return write_choice(writer, term, write_text);
	case TERM_GET_STRING:
	case TERM_GET_ARRAY:
		return write_getter(writer, "__get_str(", term);
	case TERM_GET_BITMASK:
		return write_mask(writer, "__get_bitmask(", term);
	case TERM_GET_CPUMASK:
		return write_mask(writer, "__get_cpumask(", term);
	case TERM_PRINT_FLAGS:
	case TERM_PRINT_SYMBOLIC:
		return write_lookup(writer, term);
	case TERM_PRINT_HEX:
	case TERM_PRINT_ARRAY:
		return write_dump(writer, term);
	case TERM_CAST:
		/* A null pointer prints nothing; other casts change no text. */
		if (without_casts(term)->kind != TERM_NUMBER)
			return write_text(writer, term->first);
		return write_number(writer, term);
	default:
		return write_number(writer, term);
	}
}
