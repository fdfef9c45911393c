#include "base/diag.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* Messages quote file contents, which must not reach a terminal raw. */
PRINTF_LIKE(2, 0)
static void format_safely(char out[MESSAGE_BYTES], const char *format,
			  va_list args)
{
	char raw[MESSAGE_BYTES];

	vsnprintf(raw, sizeof(raw), format, args);
	text_escape(out, MESSAGE_BYTES, raw);
}

PRINTF_LIKE(2, 3)
static void print_safely(char out[MESSAGE_BYTES], const char *format, ...)
{
	va_list args;

	va_start(args, format);
	format_safely(out, format, args);
	va_end(args);
}

void diag_set_error(struct diag *diag, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	format_safely(diag->error, format, args);
	va_end(args);
	diag->cause = 0;
}

void diag_set_errno(struct diag *diag, const char *subject)
{
	const int cause = errno;

	print_safely(diag->error, "%s: %s", subject, strerror(cause));
	diag->cause = cause;
}

void diag_set_no_memory(struct diag *diag)
{
	diag_set_error(diag, "out of memory");
	diag->cause = ENOMEM;
}

void diag_prefix_error(struct diag *diag, const char *format, ...)
{
	char prefix[MESSAGE_BYTES];
	va_list args;

	va_start(args, format);
	format_safely(prefix, format, args);
	va_end(args);
	print_safely(diag->error, "%s: %s", prefix, diag->error);
}

const char *severity_name(enum severity severity)
{
	static const char *const names[] = { "note", "warning", "error" };

	return names[severity];
}

void diag_report(struct diag *diag, enum severity severity, const char *name,
		 const struct place *place, const char *format, ...)
{
	char detail[MESSAGE_BYTES], message[MESSAGE_BYTES];
	const struct finding finding = { severity, name, *place, message };
	va_list args;

	va_start(args, format);
	format_safely(detail, format, args);
	va_end(args);
	print_safely(message,
		     "%s: %s: %s: offset %" PRIu64 " (0x%" PRIx64
		     ")%s, %s%s%s%s%s: %s",
		     place->file, severity_name(severity), name, place->offset,
		     place->offset,
		     place->compressed ? " in compressed data" : "",
		     place->category ? place->category : "",
		     place->category && place->subject ? " " : "",
		     place->subject ? place->subject : "",
		     place->field ? ", field " : "",
		     place->field ? place->field : "", detail);
	if (severity == SEVERITY_WARNING)
		diag->warnings++;
	if (severity == SEVERITY_FAULT && !diag->faults++)
		memcpy(diag->first_fault, message, sizeof(message));
	if (diag->listen)
		diag->listen(diag->listener, &finding);
}

void diag_remark(struct diag *diag, const char *format, ...)
{
	char message[MESSAGE_BYTES];
	const struct finding finding = { .message = message };
	va_list args;

	va_start(args, format);
	format_safely(message, format, args);
	va_end(args);
	if (diag->listen)
		diag->listen(diag->listener, &finding);
}

struct diag diag_quiet(const struct diag *parent)
{
	return (struct diag){ .interrupt = parent->interrupt,
			      .inputs = parent->inputs };
}

int diag_adopt(struct diag *parent, const struct diag *quiet, int result)
{
	if (result == FAILURE) {
		memcpy(parent->error, quiet->error, sizeof(parent->error));
		parent->cause = quiet->cause;
		return FAILURE;
	}
	return quiet->faults ? fail(parent, "%s", quiet->first_fault) : result;
}
