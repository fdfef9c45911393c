/* The bytes around an offset, field by field. */
#include <inttypes.h>

#include "check/check.h"
#include "layout/spelling.h"

#define BYTES_BEFORE 32
#define BYTES_AFTER 32
#define BYTES_PER_LINE 8

struct nearby {
	uint64_t offset;
	size_t len;
	const char *label;
};

struct annotator {
	struct annotation *annotations;
	size_t count;
	struct arena arena;
	/* From an offset near an annotation to the field that starts there. */
	struct table fields;
	bool failed;
};

static bool is_near(const struct annotation *annotation,
		    const struct spot *spot)
{
	return spot->offset + BYTES_BEFORE >= annotation->offset &&
	       spot->offset < annotation->offset + BYTES_AFTER;
}

static void visit(void *context, const struct spot *spot)
{
	struct annotator *annotator = context;
	struct sink label = { 0 };
	struct nearby *nearby;
	size_t i = 0;

	while (i < annotator->count &&
	       !is_near(&annotator->annotations[i], spot))
		i++;
	if (i == annotator->count || !spot->len)
		return;
	sink_text(&label, spot->path);
	if (spot->is_integer) {
		sink_text(&label, " = ");
		spell_number(&label, spot->field, spot->value);
	}
	nearby = arena_alloc(&annotator->arena, 1, sizeof(*nearby));
	if (nearby)
		*nearby = (struct nearby){
			.offset = spot->offset,
			.len = spot->len,
			.label = arena_strdup(&annotator->arena,
					      sink_string(&label)),
		};
	annotator->failed |=
		label.error || !nearby || !nearby->label ||
		!table_put(&annotator->fields, spot->offset, nearby);
	sink_release(&label);
}

/* A field's first bytes, or those up to the next field or to the fault. */
static size_t line_length(const struct annotator *annotator, uint64_t at,
			  uint64_t fault)
{
	const struct nearby *field = table_find(&annotator->fields, at);
	const uint64_t most = field ? field->len : BYTES_PER_LINE;
	size_t len = 1;

	while (len < min_u64(most, BYTES_PER_LINE) &&
	       !table_find(&annotator->fields, at + len) && at + len != fault)
		len++;
	return len;
}

static int print_lines(const struct annotator *annotator,
		       struct annotation *annotation,
		       const struct recording *recording, struct diag *diag)
{
	const uint64_t fault = annotation->offset;

	for (uint64_t at = fault - min_u64(fault, BYTES_BEFORE);
	     at < fault + BYTES_AFTER;) {
		const struct nearby *field = table_find(&annotator->fields, at);
		uint8_t bytes[BYTES_PER_LINE];
		const int64_t len =
			file_read_at(recording->fd, bytes,
				     line_length(annotator, at, fault), at);

		if (len < 0)
			return fail_errno(diag, recording->name);
		if (!len)
			break;
		sink_printf(&annotation->text, "  %c %08" PRIx64 " ",
			    at == fault ? '>' : ' ', at);
		for (int64_t i = 0; i < len; i++)
			sink_printf(&annotation->text, " %02x", bytes[i]);
		if (field)
			sink_printf(&annotation->text, "%*s%s",
				    (int)(3 * (BYTES_PER_LINE - len) + 2), "",
				    field->label);
		sink_char(&annotation->text, '\n');
		at += (uint64_t)len;
	}
	return 0;
}

int annotate(const struct recording *recording, struct annotation *annotations,
	     size_t count, struct diag *diag)
{
	struct annotator annotator = { .annotations = annotations,
				       .count = count };
	const struct observer observer = { .visit = visit,
					   .context = &annotator };
	struct diag quiet = diag_quiet(diag);
	struct recording observed = *recording;
	struct reader reader;
	int result;

	observed.options.observer = &observer;
	result = recording_read(&observed, &reader, &quiet);
	if (!result)
		result = reader_skip_to_end(&reader);
	reader_close(&reader);
	for (size_t i = 0; i < count && result != FAILURE; i++)
		result = print_lines(&annotator, &annotations[i], recording,
				     &quiet);
	table_release(&annotator.fields);
	arena_release(&annotator.arena);
	if (annotator.failed)
		return fail_memory(diag);
	return result == FAILURE ? diag_adopt(diag, &quiet, result) : 0;
}
