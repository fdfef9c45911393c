#include "decode/faults.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

void decode_report(const struct decoder *decoder, enum severity severity,
		   const char *problem, uint64_t at, const char *field,
		   const char *format, va_list args)
{
	struct place place = decoder->place;
	const bool is_feature = place.category &&
				!strcmp(place.category, "feature");
	char name[128], detail[256];

	vsnprintf(detail, sizeof(detail), format, args);
	snprintf(name, sizeof(name), "%s%s-%s", is_feature ? "feature-" : "",
		 place.subject, problem);
	for (char *letter = name; *letter; letter++) {
		if (strchr("_. ", *letter))
			*letter = '-';
		*letter = (char)tolower((unsigned char)*letter);
	}
	place.offset += place.compressed ? 0 : at;
	place.field = field;
	diag_report(decoder->diag, severity, name, &place, "%s", detail);
}

int decode_fault(const struct decoder *decoder, const char *problem,
		 uint64_t at, const char *field, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	decode_report(decoder, SEVERITY_FAULT, problem, at, field, format,
		      args);
	va_end(args);
	return MALFORMED;
}

/* Names the problem after the outermost field, unless that is the main one. */
static const char *name_problem(char name[64], const struct scope *scope,
				const struct field *field, const char *problem)
{
	for (; scope->holder; scope = scope->parent)
		field = scope->holder;
	if (field->main)
		return problem;
	snprintf(name, 64, "%s-%s", field->name, problem);
	return name;
}

int fault_short(const struct decoder *decoder, const struct scope *scope,
		const struct field *field, uint64_t needed)
{
	char path[FIELD_PATH_BYTES];

	scope_path(scope, field->name, path);
	return decode_fault(decoder, "short", decoder->cursor.at, path,
			    "found %zu bytes left, expected %" PRIu64,
			    cursor_left(&decoder->cursor), needed);
}

/* Where the COUNT of the field in @row was read; all between is fixed. */
static size_t counter_position(const struct decoder *decoder,
			       const struct scope *scope, size_t row)
{
	const struct field *fields = scope->layout->fields;
	size_t at = decoder->cursor.at;

	for (size_t back = row - fields[row].counted_by; back < row; back++) {
		const struct value *value = &scope->values[back];

		if (!field_present(&fields[back], scope))
			continue;
		if (field_is_integer(&fields[back]))
			at -= field_width(&fields[back]);
		else if (fields[back].kind == F_TEXT)
			at -= 4 + (value->has_room ?
					   value->room :
					   field_usual_room(&fields[back],
							    value, 0));
		else if (fields[back].size)
			at -= fields[back].size;
		else
			at -= value->num;
	}
	return at;
}

int fault_overflow(const struct decoder *decoder, const struct scope *scope,
		   size_t row, uint64_t found, uint64_t most)
{
	const struct field *field = &scope->layout->fields[row];
	char path[FIELD_PATH_BYTES], name[64];

	scope_path(scope, (field - field->counted_by)->name, path);
	return decode_fault(decoder,
			    name_problem(name, scope, field, "overflow"),
			    counter_position(decoder, scope, row), path,
			    "found a length of %" PRIu64
			    ", expected at most %" PRIu64,
			    found, most);
}

int fault_unterminated(const struct decoder *decoder, const struct scope *scope,
		       const struct field *field, size_t at, uint64_t room)
{
	char path[FIELD_PATH_BYTES], name[64];

	scope_path(scope, field->name, path);
	return decode_fault(decoder,
			    name_problem(name, scope, field, "unterminated"),
			    at, path,
			    "found %" PRIu64
			    " bytes of text, expected a NUL among them",
			    room);
}
