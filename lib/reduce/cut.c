#include "reduce/cut.h"

static bool cuts_next(struct cut *cut, enum cut_kind kind)
{
	if (cut->kind != kind)
		return false;
	cut->seen++;
	return cut->seen > cut->first && cut->seen <= cut->end;
}

/* A field that nothing else in the file depends on. */
static bool is_free(const struct field *field, const struct value *value)
{
	if (field_is_computed(field) || field->role == EVENT_ID ||
	    field->length || field->kind == F_STRUCT || field->kind == F_ATTR)
		return false;
	return value->num && !(field_is_bytes(field) && field->size);
}

static void cut_fields(struct cut *cut, const struct scope *scope)
{
	for (size_t row = 0; row < scope->layout->count; row++) {
		const struct field *field = &scope->layout->fields[row];

		if (field_present(field, scope) &&
		    is_free(field, &scope->values[row]) &&
		    cuts_next(cut, CUT_FIELDS))
			scope->values[row] = (struct value){ .set = true };
	}
}

static void cut_events(struct cut *cut, struct header *header)
{
	size_t kept = 0;

	for (size_t i = 0; i < header->nr_events; i++) {
		struct event *event = header->events[i];
		const struct scope attr = event_scope(event);
		const struct value sample_type = event->attr[ATTR_SAMPLE_TYPE];

		if (event->ids.num > 1 && cuts_next(cut, CUT_IDS))
			event->ids.num = 1;
		/* cut_fields() passes over what is zero. */
		event->attr[ATTR_SAMPLE_TYPE].num = 0;
		event->attr[ATTR_SIZE].num = 0;
		cut_fields(cut, &attr);
		event->attr[ATTR_SAMPLE_TYPE] = sample_type;
		event_update_shape(event);
		event->index = cuts_next(cut, CUT_EVENTS) ? SIZE_MAX : kept;
		if (event->index == kept)
			header->events[kept++] = event;
	}
	header->nr_events = kept;
}

static int cut_header(void *context, struct header *header)
{
	struct cut *cut = context;
	uint64_t sample_types = 0;

	cut_events(cut, header);
	header->event_types = (struct feature){ 0 };
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++) {
		if (header_has(header, number) && cuts_next(cut, CUT_FEATURES))
			header->features[number] = (struct feature){ 0 };
	}
	for (size_t i = 0; i < header->nr_events; i++)
		sample_types |= header->events[i]->shape.sample_type;
	for (unsigned int bit = 0; bit < 64; bit++) {
		if (!(sample_types & BIT(bit)) ||
		    !cuts_next(cut, CUT_SAMPLE_BITS))
			continue;
		for (size_t i = 0; i < header->nr_events; i++) {
			header->events[i]->attr[ATTR_SAMPLE_TYPE].num &=
				~BIT(bit);
			event_update_shape(header->events[i]);
		}
	}
	return 0;
}

static int cut_record(void *context, struct record *record)
{
	struct cut *cut = context;
	struct scope scope = record_scope(record);

	if (cuts_next(cut, CUT_RECORDS) ||
	    (record->event && record->event->index == SIZE_MAX))
		return 0;
	if (record->form != FORM_RECORD || cut->kind != CUT_FIELDS)
		return 1;
	cut_fields(cut, &scope);
	scope = record_trailer_scope(record);
	if (record->trailer)
		cut_fields(cut, &scope);
	return 1;
}

int cut_apply(struct cut *cut, const struct recording *recording, int fd,
	      struct diag *diag)
{
	const struct edit edit = { .header = cut_header,
				   .record = cut_record,
				   .context = cut,
				   .takes_faults = true };
	struct rewrite rewrite = { .recording = recording,
				   .choice = encoding_unchosen(),
				   .force = true,
				   .edits = &edit,
				   .nr_edits = 1 };
	const struct destination to = { .fd = fd, .name = "temporary file" };
	struct diag quiet = diag_quiet(diag);
	int result;

	cut->seen = 0;
	if (cuts_next(cut, CUT_ENCODING))
		rewrite.choice.compress = COMPRESS_NONE;
	if (cuts_next(cut, CUT_ENCODING))
		rewrite.choice.attr_size = ATTR_MIN_BYTES;
	result = file_clear(fd, &quiet);
	if (!result)
		result = rewrite_to(&rewrite, &to, &quiet);
	if (result == FAILURE && (quiet.cause || diag_check_interrupt(diag)))
		return diag_adopt(diag, &quiet, result);
	return result ? MALFORMED : 0;
}
