/* Checks a print format's conversions, and pairs them with their arguments. */
#include <stdlib.h>

#include "base/text.h"
#include "trace/writer.h"

#define DIGITS "0123456789"
/* These bound the length of a conversion, for the library's buffer. */
#define MOST_FLAGS 3
#define MOST_DIGITS 5
#define MOST_EXTENSION_LETTERS 8

/* One conversion of printf's, such as "%-8.*lx". */
struct conversion {
	/* The flags, the width and the precision. */
	const char *layout;
	size_t layout_len;
	/* The argument for its '*', or NULL. */
	const struct term *star;
	bool star_is_precision;
	/* Such as "ll". */
	const char *size;
	char letter;
	/* The text after the letter. */
	const char *rest;
};

/* Longer ones first, and the empty one last. */
static const char *const sizes[] = { "hh", "ll", "h", "l", "L", "z", "Z", "" };

/* Takes a width or a precision. */
static bool take_amount(const char **at, size_t *stars)
{
	const size_t digits = strspn(*at, DIGITS);

	if (**at == '*') {
		++*stars;
		++*at;
		return true;
	}
	if (digits > MOST_DIGITS ||
	    (digits && strtoul(*at, NULL, 10) > LIMIT_PRINT_WIDTH))
		return false;
	*at += digits;
	return true;
}

/* @at follows the percent sign. Leaves @conversion->star to the caller. */
static bool scan_conversion(const char *at, struct conversion *conversion,
			    size_t *stars)
{
	const size_t flags = strspn(at, "-#0");
	size_t size = 0;

	conversion->layout = at;
	at += flags;
	if (flags > MOST_FLAGS || !take_amount(&at, stars))
		return false;
	if (*at == '.') {
		conversion->star_is_precision = *++at == '*';
		if (!take_amount(&at, stars))
			return false;
	}
	conversion->layout_len = (size_t)(at - conversion->layout);
	while (!has_prefix(at, sizes[size]))
		size++;
	conversion->size = sizes[size];
	at += strlen(sizes[size]);
	conversion->letter = *at;
	conversion->rest = at + 1;
	if (*stars > 1 || !*at)
		return false;
	return strchr("diouxX", *at) || (strchr("csp", *at) && !*sizes[size]);
}

static void start_argument(struct format_writer *writer)
{
	sink_text(&writer->arguments, ", ");
}

/* Writes all but the letter. @star gives the limit of a '*' argument. */
static bool write_layout(struct format_writer *writer,
			 const struct conversion *conversion, struct slot star)
{
	sink_char(&writer->string, '%');
	sink_bytes(&writer->string, conversion->layout, conversion->layout_len);
	start_argument(writer);
	if (!conversion->star)
		return true;
	star.term = conversion->star;
	if (!write_slot(writer, star))
		return false;
	start_argument(writer);
	return true;
}

/* The library ignores the layout of a pointer, but for the count of %*ph. */
static bool write_pointer(struct format_writer *writer,
			  const struct conversion *conversion,
			  const struct term *value)
{
	const char *extension = conversion->rest;
	const struct term *bytes = without_casts(value);
	const bool is_dynamic = bytes->kind == TERM_GET_ARRAY;

	if (strspn(extension, IDENTIFIER_LETTERS) > MOST_EXTENSION_LETTERS &&
	    strchr("Ii", *extension))
		return writer_refuse(writer, "an unsupported conversion");
	if (*extension == 'h' && is_dynamic) {
		if (!write_layout(writer, conversion,
				  (struct slot){ .kind = SLOT_COUNT,
						 .array = bytes->field,
						 .width = 1 }))
			return false;
		sink_char(&writer->string, 'p');
		return write_bytes(writer, bytes);
	}
	sink_text(&writer->string, "%p");
	start_argument(writer);
	if (!*extension || !strchr("hIiMmU", *extension))
		return write_number(writer, value);
	/* For these addresses, the library holds the size against the field. */
	if (*extension == 'h' || (is_dynamic && extension[1] != 'S'))
		return writer_refuse(writer, "a %p that cannot show its field");
	return write_bytes(writer, bytes);
}

static bool write_conversion(struct format_writer *writer,
			     const struct conversion *conversion,
			     const struct term *value)
{
	struct slot star = { .kind = SLOT_NUMBER, .most = LIMIT_PRINT_WIDTH };
	const char *size = conversion->size;

	if (conversion->letter == 'p')
		return write_pointer(writer, conversion, value);
	/* A string's precision only shortens it. */
	if (conversion->letter == 's' && conversion->star_is_precision)
		star.most = PAYLOAD_MAX_BYTES;
	if (!write_layout(writer, conversion, star))
		return false;
	if (conversion->letter == 's') {
		sink_char(&writer->string, 's');
		return write_text(writer, value);
	}
	/* Older versions of the library lack %c. */
	if (conversion->letter == 'c') {
		sink_char(&writer->string, 's');
		return write_slot(writer, (struct slot){ .kind = SLOT_CHARACTER,
							 .term = value });
	}
	/* The library would take the long to be this machine's. */
	if (strlen(size) == 1 && strchr("lzZ", *size))
		size = writer->guard->format->long_size == 4 ? "" : "ll";
	sink_printf(&writer->string, "%s%c", size, conversion->letter);
	return write_number(writer, value);
}

/* Returns what follows the conversion at @at, or NULL. */
static const char *take_conversion(struct format_writer *writer, const char *at,
				   const struct term **argument)
{
	struct conversion conversion = { 0 };
	const struct term *value = *argument;
	size_t stars = 0;

	if (!scan_conversion(at + 1, &conversion, &stars)) {
		writer_refuse(writer, "an unsupported conversion");
		return NULL;
	}
	if (stars && value) {
		conversion.star = value;
		value = value->next;
	}
	if (!value) {
		writer_refuse(writer, "too few arguments");
		return NULL;
	}
	*argument = value->next;
	if (!write_conversion(writer, &conversion, value))
		return NULL;
	return conversion.rest;
}

/* Returns what follows the character or escape at @at, or NULL. */
static const char *take_literal(struct format_writer *writer, const char *at)
{
	const size_t len = *at == '%' || *at == '\\' ? 2 : 1;
	const char last = at[len - 1];

	if (*at == '\n') {
		sink_text(&writer->string, "\\n");
	} else if (*at == '\t') {
		sink_text(&writer->string, "\\t");
	} else if (last >= ' ' && last <= '~' && last != '\\') {
		sink_bytes(&writer->string, at, len);
	} else {
		writer_refuse(writer, "an unsupported character");
		return NULL;
	}
	return at + len;
}

/* Arguments that no conversion takes are left out. */
static bool write_print_format(struct format_writer *writer,
			       const struct term *string)
{
	const struct term *argument = string->next;
	const char *at = string->text;
	size_t conversions = 0;

	while (at && *at) {
		if (*at != '%' || at[1] == '%')
			at = take_literal(writer, at);
		else if (conversions++ < LIMIT_PRINT_CONVERSIONS)
			at = take_conversion(writer, at, &argument);
		else
			return writer_refuse(writer, "too many conversions");
	}
	return at != NULL;
}

/* The library picks a format by common_type, which is always 0 in a frame. */
static const char *join_parts(struct format_writer *writer)
{
	const char *fields = sink_string(&writer->fields);
	const char *string = sink_string(&writer->string);
	const char *arguments = sink_string(&writer->arguments);

	if (writer->fields.error || writer->string.error ||
	    writer->arguments.error)
		return NULL;
	return arena_printf(
		writer->arena,
		"name: guarded\nID: 0\nformat:\n"
		"\tfield:short common_type;\toffset:%d;\tsize:2;\tsigned:0;\n\n"
		"%s\nprint fmt: \"%s\"%s\n",
		FRAME_TYPE_OFFSET, fields, string, arguments);
}

int guard_format(struct guard *guard, const struct event_format *format,
		 struct arena *arena)
{
	struct format_writer writer = { .guard = guard, .arena = arena };
	const struct term *terms;

	*guard = (struct guard){ .format = format };
	terms = terms_parse(format, arena, &guard->problem);
	if (terms && write_print_format(&writer, terms))
		guard->text = join_parts(&writer);
	sink_release(&writer.fields);
	sink_release(&writer.string);
	sink_release(&writer.arguments);
	if (guard->text)
		return 0;
	return guard->problem ? MALFORMED : FAILURE;
}
