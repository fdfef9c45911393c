#include "trace/declaration.h"

#include <ctype.h>

#include "base/names.h"
#include "base/text.h"
#include "trace/format.h"
#include "trace/limits.h"

#define BLANKS " \t\n"
#define COMMON_BYTES 8
#define NR_COMMON_FIELDS 4
/* In the table of types: the size of the kernel's long. */
#define AS_LONG 0

static const char common_fields[] =
	"\tfield:unsigned short common_type;\toffset:0;\tsize:2;\tsigned:0;\n"
	"\tfield:unsigned char common_flags;\toffset:2;\tsize:1;\tsigned:0;\n"
	"\tfield:unsigned char common_preempt_count;\toffset:3;\tsize:1;\tsigned:0;\n"
	"\tfield:int common_pid;\toffset:4;\tsize:4;\tsigned:1;\n";

struct field_type {
	const char *name;
	size_t size;
	bool is_signed;
	const char *conversion;
};

static const struct field_type pointer_type = { "*", AS_LONG, false, "%p" };
static const struct field_type string_type = { "string", 4, false, "%s" };
static const struct field_type types[] = {
	{ "bool", 1, false, "%u" },
	{ "char", 1, true, "%hhd" },
	{ "unsigned char", 1, false, "%u" },
	{ "short", 2, true, "%hd" },
	{ "unsigned short", 2, false, "%u" },
	{ "int", 4, true, "%d" },
	{ "unsigned", 4, false, "%u" },
	{ "unsigned int", 4, false, "%u" },
	{ "long", AS_LONG, true, "%ld" },
	{ "unsigned long", AS_LONG, false, "%lu" },
	{ "long long", 8, true, "%lld" },
	{ "unsigned long long", 8, false, "%llu" },
	{ "s8", 1, true, "%hhd" },
	{ "u8", 1, false, "%u" },
	{ "s16", 2, true, "%hd" },
	{ "u16", 2, false, "%u" },
	{ "s32", 4, true, "%d" },
	{ "u32", 4, false, "%u" },
	{ "s64", 8, true, "%lld" },
	{ "u64", 8, false, "%llu" },
	{ "pid_t", 4, true, "%d" },
	{ "size_t", AS_LONG, false, "%zu" },
	{ "loff_t", 8, true, "%lld" },
};

struct declared_field {
	const char *name;
	/* As it was written. */
	const char *type_name;
	const struct field_type *type;
	/* 0 unless it is an array. */
	uint64_t count;
	struct field_preset preset;
};

struct layout_state {
	const struct declaration *declaration;
	const struct trace_abi *abi;
	struct arena *arena;
	struct laid_out *laid_out;
	struct names names;
	size_t nr_fields;
	size_t end;
	struct sink lines;
	/* The two halves of the print format that the fields imply. */
	struct sink string;
	struct sink arguments;
};

static int refuse(struct layout_state *state, const char *found,
		  const char *expected)
{
	state->laid_out->problem = arena_printf(
		state->arena, "found '%.60s', expected %s", found, expected);
	return state->laid_out->problem ? MALFORMED : FAILURE;
}

static char *trim(char *text)
{
	size_t len = strlen(text);

	while (len && strchr(BLANKS, text[len - 1]))
		text[--len] = '\0';
	return text + strspn(text, BLANKS);
}

static int find_type(struct layout_state *state, struct declared_field *field)
{
	const char *name = field->type_name;
	struct nearest nearest = { .word = name };
	const char *expected;

	if (has_suffix(name, "*") &&
	    !name[strspn(name, IDENTIFIER_LETTERS " *")])
		field->type = &pointer_type;
	if (!strcmp(name, string_type.name))
		field->type = &string_type;
	for (size_t i = 0; i < ARRAY_SIZE(types); i++) {
		if (!strcmp(name, types[i].name))
			field->type = &types[i];
	}
	if (field->type)
		return 0;
	nearest_offer(&nearest, string_type.name);
	for (size_t i = 0; i < ARRAY_SIZE(types); i++)
		nearest_offer(&nearest, types[i].name);
	expected = arena_printf(state->arena, "a type; the nearest is '%s'",
				nearest.best);
	return expected ? refuse(state, name, expected) : FAILURE;
}

/* Takes "= VALUE" off the end of @text. */
static int cut_preset(struct layout_state *state, char *text,
		      struct field_preset *preset)
{
	char *value = strchr(text, '=');

	if (!value)
		return 0;
	*value = '\0';
	value = trim(value + 1);
	if (!strcmp(value, "tid"))
		preset->kind = PRESET_TID;
	else if (!strcmp(value, "cpu"))
		preset->kind = PRESET_CPU;
	else if (!parse_signed(value, sizeof(uint64_t), &preset->number))
		return refuse(state, value, "a number, tid or cpu after '='");
	return 0;
}

/* Takes "[N]" off the end of @text. */
static int cut_count(struct layout_state *state, char *text, uint64_t *count)
{
	char *open = strchr(text, '[');

	if (!open || !has_suffix(text, "]"))
		return 0;
	text[strlen(text) - 1] = '\0';
	*open = '\0';
	if (!parse_unsigned(open + 1, count) || !*count ||
	    *count > PAYLOAD_MAX_BYTES)
		return refuse(state, open + 1, "a length from 1 to 65535");
	return 0;
}

static int parse_field(struct layout_state *state, char *text,
		       struct declared_field *field)
{
	int result = cut_preset(state, text, &field->preset);
	char *name;

	if (!result)
		result = cut_count(state, trim(text), &field->count);
	if (result)
		return result;
	text = trim(text);
	name = text + strlen(text);
	while (name > text && strchr(IDENTIFIER_LETTERS, name[-1]))
		name--;
	if (name == text || !*name || isdigit((unsigned char)*name))
		return refuse(state, text, "TYPE NAME or TYPE NAME[N]");
	field->name = arena_strdup(state->arena, name);
	if (!field->name)
		return FAILURE;
	*name = '\0';
	field->type_name = trim(text);
	return find_type(state, field);
}

static size_t element_size(const struct layout_state *state,
			   const struct declared_field *field)
{
	if (field->type->size == AS_LONG)
		return state->abi->long_size;
	return field->type->size;
}

static int check_field(struct layout_state *state,
		       const struct declared_field *field)
{
	const uint64_t most = width_max(element_size(state, field));
	const uint64_t preset = field->preset.number;
	const bool is_string = field->type == &string_type;

	if (has_prefix(field->name, "common_") ||
	    names_find(&state->names, field->name) != NO_POSITION)
		return refuse(state, field->name,
			      "a new name that does not start with common_");
	if (state->nr_fields == LIMIT_TRACE_FIELDS - NR_COMMON_FIELDS)
		return refuse(state, field->name, "no more fields");
	if (is_string && field->count)
		return refuse(state, field->name, "a string that is no array");
	if ((is_string || field->count) && (field->preset.kind || preset))
		return refuse(state, field->name,
			      "no default for a string or an array");
	if (preset > most && preset < ~(most / 2))
		return refuse(state, field->name, "a default that fits it");
	return 0;
}

/* Places the field after those before it, and writes its line. */
static void place_field(struct layout_state *state,
			const struct declared_field *field, bool is_argument)
{
	const size_t width = is_argument ? state->abi->long_size :
					   element_size(state, field);
	const size_t size = width * (size_t)max_u64(field->count, 1);
	size_t alignment = width, offset;

	if (width == 8)
		alignment = state->abi->u64_alignment;
	offset = (size_t)align_up(state->end, alignment);
	state->end = offset + size;
	sink_printf(&state->lines, "\tfield:%s %s",
		    field->type == &string_type ? "__data_loc char[]" :
						  field->type_name,
		    field->name);
	if (field->count)
		sink_printf(&state->lines, "[%zu]", (size_t)field->count);
	sink_printf(&state->lines, ";\toffset:%zu;\tsize:%zu;\tsigned:%d;\n",
		    offset, size, field->type->is_signed && !is_argument);
}

static void print_argument(struct layout_state *state, const char *name)
{
	sink_printf(&state->string, "%s%s: 0x%%0%zulx",
		    state->string.len ? ", " : "", name, state->abi->long_size);
	sink_printf(&state->arguments, ", ((unsigned long)(REC->%s))", name);
}

static void print_field(struct layout_state *state,
			const struct declared_field *field)
{
	const char *name = field->name;

	sink_printf(&state->string, "%s%s=%s", state->string.len ? " " : "",
		    name, field->count ? "%s" : field->type->conversion);
	if (field->type == &string_type)
		sink_printf(&state->arguments, ", __get_str(%s)", name);
	else if (!field->count || !strcmp(field->type_name, "char"))
		sink_printf(&state->arguments, ", REC->%s", name);
	else
		sink_printf(&state->arguments,
			    ", __print_array(REC->%s, %zu, %zu)", name,
			    (size_t)field->count, element_size(state, field));
}

static int add_field(struct layout_state *state, char *text)
{
	const bool is_syscall = state->declaration->enters_syscall;
	const bool is_argument = is_syscall && state->nr_fields;
	struct laid_out *laid_out = state->laid_out;
	struct declared_field field = { 0 };
	int result = parse_field(state, text, &field);

	if (!result)
		result = check_field(state, &field);
	if (result)
		return result;
	place_field(state, &field, is_argument);
	if (state->end > PAYLOAD_MAX_BYTES)
		return refuse(state, field.name,
			      "fields of at most 65535 bytes in all");
	if (is_argument)
		print_argument(state, field.name);
	if (!is_syscall)
		print_field(state, &field);
	laid_out->presets = arena_grow(state->arena, laid_out->presets,
				       state->nr_fields, sizeof(field.preset));
	if (!laid_out->presets ||
	    !names_add(&state->names, field.name, state->nr_fields))
		return FAILURE;
	laid_out->presets[state->nr_fields++] = field.preset;
	return 0;
}

static int add_fields(struct layout_state *state)
{
	char *rest = arena_strdup(state->arena, state->declaration->fields);
	int result = rest ? 0 : FAILURE;

	while (rest && !result) {
		char *text = trim(strsep(&rest, ";"));

		if (*text)
			result = add_field(state, text);
	}
	return result;
}

static int write_format(struct layout_state *state)
{
	const struct declaration *declaration = state->declaration;
	const size_t system_len = strcspn(declaration->name, ":");
	struct tracepoint_format *format = &state->laid_out->format;
	const char *print = declaration->print;

	if (!print)
		print = arena_printf(state->arena, "\"%s\"%s",
				     sink_string(&state->string),
				     sink_string(&state->arguments));
	if (!print)
		return FAILURE;
	*format = (struct tracepoint_format){
		.system =
			arena_copy(state->arena, declaration->name, system_len),
		.name = declaration->name,
		.id = declaration->id,
		.text = arena_printf(
			state->arena,
			"name: %s\nID: %u\nformat:\n%s\n%s\nprint fmt: %s\n",
			declaration->name + system_len + 1, declaration->id,
			common_fields, sink_string(&state->lines), print),
	};
	if (state->lines.error || state->string.error || state->arguments.error)
		return FAILURE;
	return format->system && format->text ? 0 : FAILURE;
}

int declaration_lay_out(const struct declaration *declaration,
			const struct trace_abi *abi, struct arena *arena,
			struct laid_out *laid_out)
{
	struct layout_state state = { .declaration = declaration,
				      .abi = abi,
				      .arena = arena,
				      .laid_out = laid_out,
				      .end = COMMON_BYTES };
	int result;

	*laid_out = (struct laid_out){ 0 };
	result = add_fields(&state);
	if (!result)
		result = write_format(&state);
	names_release(&state.names);
	sink_release(&state.lines);
	sink_release(&state.string);
	sink_release(&state.arguments);
	return result;
}
