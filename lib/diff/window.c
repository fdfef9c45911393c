#include "diff/window.h"

#include "decode/reader.h"

#define WINDOW_BYTES (4 * MIB)

/* A pipe names its events in records, where a file has a feature. */
static bool names_event(const struct record *record)
{
	return record_is(record, RECORD_EVENT_UPDATE) &&
	       record_num(record, "kind") == UPDATE_NAME;
}

static int hold(struct window *window, const struct record *record)
{
	struct sink *bytes = &window->bytes;
	const bool is_junk = record->form == FORM_JUNK;
	const struct value *after = &record->tail;
	const size_t at = bytes->len;

	if (!is_junk) {
		sink_bytes(bytes, record->bytes, record->size.num);
		after = record->body ? record_payload(record) : NULL;
	}
	if (after)
		sink_bytes(bytes, after->bytes, after->num);
	window->held[window->count++] =
		(struct held){ .number = window->last_number,
			       .offset = record->offset,
			       .event = record->event,
			       .at = at,
			       .len = bytes->len - at,
			       .part = record->part,
			       .type = record->type,
			       .size = (uint32_t)record->size.num,
			       .misc = record->misc,
			       .is_junk = is_junk,
			       .inner = record->inner };
	return bytes->error ? fail_memory(window->reader->diag) : 0;
}

/* As reader_next(), but gives a split record as one. */
static int next_whole(struct reader *reader, struct record *record)
{
	int result;

	while ((result = reader_next(reader, record)) > 0) {
		result = reader_join(reader, record);
		if (result)
			break;
	}
	return result;
}

int window_fill(struct window *window, size_t count)
{
	while (!window->ended && window->count < count &&
	       window->bytes.len < WINDOW_BYTES) {
		struct record record;
		const int result = next_whole(window->reader, &record);

		if (result < 0 || diag_check_interrupt(window->reader->diag))
			return FAILURE;
		window->ended = !result;
		if (window->ended || record.form == FORM_PART ||
		    (record.form == FORM_RECORD &&
		     record_type_of(record.type)->carrier))
			continue;
		window->last_number++;
		if (!names_event(&record) && hold(window, &record))
			return FAILURE;
	}
	return 0;
}

void window_drop(struct window *window, size_t count)
{
	size_t start;

	if (count == window->count) {
		window->count = 0;
		window->bytes.len = 0;
		return;
	}
	start = window->held[count].at;
	sink_consume(&window->bytes, start);
	window->count -= count;
	for (size_t i = 0; i < window->count; i++) {
		window->held[i] = window->held[count + i];
		window->held[i].at -= start;
	}
}

int window_decode(struct window *window, size_t index, struct record *record)
{
	const struct held *held = &window->held[index];
	struct value *payload;

	record_start(record, window_bytes(window, index), held->offset,
		     held->part);
	if (held->is_junk) {
		record->form = FORM_JUNK;
		record->tail = (struct value){ .num = held->len,
					       .bytes = record->bytes,
					       .set = true };
		return 0;
	}
	record->type = held->type;
	record->size.num = held->size;
	record->misc = held->misc;
	record->event = held->event;
	record->inner = held->inner;
	if (reader_decode(window->reader, record))
		return FAILURE;
	payload = record_payload(record);
	if (payload)
		*payload = (struct value){ .num = held->len - record->size.num,
					   .bytes = record->bytes +
						    record->size.num,
					   .set = true };
	return 0;
}

void window_release(struct window *window)
{
	sink_release(&window->bytes);
}
