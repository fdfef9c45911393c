#include "trace/format.h"

#include <stdlib.h>

#include "base/text.h"
#include "trace/limits.h"

#define BLANKS " \t"
#define DIGITS "0123456789"
#define DECLARATION_LETTERS IDENTIFIER_LETTERS BLANKS "[]()*/+-<>."
/* In the table of types: the size of the recording's long. */
#define AS_LONG 0

static const struct {
	const char *name;
	size_t size;
} types[] = {
	{ "char", 1 },	     { "u8", 1 },	    { "s8", 1 },
	{ "uint8_t", 1 },    { "short", 2 },	    { "u16", 2 },
	{ "s16", 2 },	     { "uint16_t", 2 },	    { "int", 4 },
	{ "unsigned", 4 },   { "u32", 4 },	    { "s32", 4 },
	{ "uint32_t", 4 },   { "pid_t", 4 },	    { "long long", 8 },
	{ "u64", 8 },	     { "s64", 8 },	    { "uint64_t", 8 },
	{ "long", AS_LONG }, { "size_t", AS_LONG },
};

/* Steps over blanks and then @word, if that is what comes next. */
static bool take(const char **at, const char *word)
{
	const char *next = *at + strspn(*at, BLANKS);

	if (!has_prefix(next, word))
		return false;
	*at = next + strlen(word);
	return true;
}

size_t format_type_size(const struct event_format *format, const char *type)
{
	if (strchr(type, '*'))
		return format->long_size;
	take(&type, "const ");
	take(&type, "unsigned ");
	take(&type, "signed ");
	take(&type, "__");
	for (size_t i = 0; i < ARRAY_SIZE(types); i++) {
		if (strcmp(type, types[i].name) != 0)
			continue;
		if (types[i].size == AS_LONG)
			return format->long_size;
		return types[i].size;
	}
	return 0;
}

/* Reads "KEY NUMBER;". */
static bool take_number(const char **at, const char *key, size_t *number)
{
	unsigned long value;
	char *end;

	if (!take(at, key))
		return false;
	*at += strspn(*at, BLANKS);
	if (!strspn(*at, DIGITS))
		return false;
	value = strtoul(*at, &end, 0);
	*at = end;
	*number = value;
	return value <= PAYLOAD_MAX_BYTES && take(at, ";");
}

static void trim_end(char *text)
{
	size_t len = strlen(text);

	while (len && strchr(BLANKS, text[len - 1]))
		text[--len] = '\0';
}

/* Ends @text at its first bracket. Returns N if it was "[N]", or else 0. */
static size_t cut_brackets(char *text, struct trace_field *field)
{
	char *open = strchr(text, '[');

	if (!open)
		return 0;
	field->is_array = true;
	*open = '\0';
	trim_end(text);
	if (strcmp(open + 1 + strspn(open + 1, DIGITS), "]") != 0)
		return 0;
	return strtoul(open + 1, NULL, 10);
}

static size_t element_width(const struct event_format *format,
			    const struct trace_field *field, size_t count)
{
	const size_t of_type = format_type_size(format, field->type);

	if (!field->is_array)
		return field->size;
	if (!field->is_dynamic && count && count <= field->size)
		return field->size / count;
	return max_u64(of_type, 1);
}

/* Takes apart "TYPE NAME", "TYPE NAME[N]" or "__data_loc TYPE[] NAME". */
static int parse_declaration(const struct event_format *format, char *text,
			     struct trace_field *field, struct arena *arena)
{
	size_t count = 0;
	char *name;

	trim_end(text);
	if (has_suffix(text, "]"))
		count = cut_brackets(text, field);
	name = text + strlen(text);
	while (name > text && strchr(IDENTIFIER_LETTERS, name[-1]))
		name--;
	if (name == text || !*name)
		return MALFORMED;
	field->name = arena_strdup(arena, name);
	if (!field->name)
		return FAILURE;
	*name = '\0';
	trim_end(text);
	cut_brackets(text, field);
	field->type = text;
	field->is_relative = take(&field->type, "__rel_loc ");
	field->is_dynamic = field->is_relative ||
			    take(&field->type, "__data_loc ");
	field->is_array |= field->is_dynamic;
	field->is_text = field->is_array && (strstr(field->type, "char") ||
					     strstr(field->type, "u8") ||
					     strstr(field->type, "s8"));
	field->width = element_width(format, field, count);
	return 0;
}

/* Kernels before 2.6.32 write no sign. */
static int parse_field(const struct event_format *format, const char *at,
		       struct trace_field *field, struct arena *arena)
{
	const char *declaration;
	size_t len, sign = 0;
	char *copy;

	if (!take(&at, "field:"))
		return MALFORMED;
	declaration = at + strspn(at, BLANKS);
	len = strspn(declaration, DECLARATION_LETTERS);
	at = declaration + len;
	if (!take(&at, ";") || !take_number(&at, "offset:", &field->offset) ||
	    !take_number(&at, "size:", &field->size))
		return MALFORMED;
	if (!take(&at, "\n") &&
	    !(take_number(&at, "signed:", &sign) && take(&at, "\n")))
		return MALFORMED;
	field->is_signed = sign;
	copy = arena_copy(arena, declaration, len);
	if (!copy)
		return FAILURE;
	return parse_declaration(format, copy, field, arena);
}

static int add_field(struct event_format *format, const char *line,
		     struct arena *arena)
{
	struct trace_field field = { 0 };
	int result;

	if (format->nr_fields == LIMIT_TRACE_FIELDS) {
		format->problem = "its format has too many fields";
		return MALFORMED;
	}
	result = parse_field(format, line, &field, arena);
	if (result == MALFORMED) {
		format->problem = arena_printf(
			arena,
			"field %zu of its format is not 'field:TYPE NAME; offset:N; size:N; signed:N;'",
			format->nr_fields + 1);
		if (!format->problem)
			return FAILURE;
	}
	if (result)
		return result;
	format->fields = arena_grow(arena, format->fields, format->nr_fields,
				    sizeof(field));
	if (!format->fields)
		return FAILURE;
	format->fields[format->nr_fields++] = field;
	return 0;
}

int format_parse(struct event_format *format, struct arena *arena)
{
	const char *at = strstr(format->text, "\nformat:\n");
	bool past_common = false;

	if (!at) {
		format->problem = "its format has no 'format:' line";
		return MALFORMED;
	}
	at += strlen("\nformat:\n");
	while (*at) {
		int result;

		if (take(&at, "print fmt:")) {
			format->print = at;
			break;
		}
		if (take(&at, "\n")) {
			if (!past_common)
				format->nr_common = format->nr_fields;
			past_common = true;
			continue;
		}
		result = add_field(format, at, arena);
		if (result) {
			format->nr_fields = 0;
			return result;
		}
		at += strcspn(at, "\n") + 1;
	}
	return 0;
}

const struct trace_field *format_find(const struct event_format *format,
				      const char *name, size_t len)
{
	for (size_t i = 0; i < format->nr_fields; i++) {
		const struct trace_field *field = &format->fields[i];

		if (!strncmp(field->name, name, len) && !field->name[len])
			return field;
	}
	return NULL;
}

bool format_number(const struct event_format *format,
		   const struct trace_field *field,
		   const struct payload *payload, uint64_t *value)
{
	const size_t size = field->size;

	if (!format_is_number_width(size) ||
	    field->offset + size > payload->len)
		return false;
	*value = load_uint(payload->bytes + field->offset, size, format->big);
	return true;
}

uint64_t trace_field_extend(const struct trace_field *field, uint64_t value)
{
	const uint64_t most = width_max(field->size);

	if (field->is_signed && value > most / 2)
		return value | ~most;
	return value;
}

bool format_bytes(const struct event_format *format,
		  const struct trace_field *field,
		  const struct payload *payload, struct cursor *bytes)
{
	uint64_t place;

	*bytes = (struct cursor){ .bytes = payload->bytes,
				  .at = field->offset,
				  .end = field->offset + field->size,
				  .big = format->big };
	if (bytes->end > payload->len)
		return false;
	if (!field->is_dynamic) {
		if (!field->size)
			bytes->end = payload->len;
		return true;
	}
	if (field->size != 4 || !format_number(format, field, payload, &place))
		return false;
	bytes->at = place & 0xffff;
	if (field->is_relative)
		bytes->at += bytes->end;
	bytes->end = bytes->at + (size_t)(place >> 16);
	return bytes->end <= payload->len;
}
