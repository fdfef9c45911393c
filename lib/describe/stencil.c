#include "describe/stencil.h"

#include "base/digits.h"
#include "layout/spelling.h"
#include "yaml/emit.h"
#include "yaml/json.h"

/* With the punctuation around it, the longest key still fits. */
#define LABEL_BYTES 32

/* One key, with a number or a list of numbers. */
struct blank {
	char label[LABEL_BYTES];
	size_t label_len;
	const struct field *field;
	enum sample_row row;
	/* It is one integer, which @notation is enough to write. */
	bool is_plain;
	struct notation notation;
	/* It is left out if it has this value; NULL if it never is. */
	const uint64_t *usual;
	uint64_t preset;
};

struct stencil {
	/* What it was made for; these can change as a file is read. */
	const char *name;
	bool is_only_event;
	/* Up to the event's key. NULL if the event's samples do not fit. */
	const char *opening;
	size_t opening_len;
	size_t nr_blanks;
	struct blank blanks[];
};

static bool is_json(const struct stencils *stencils)
{
	return stencils->describer->detail == DETAIL_JSON;
}

static bool event_fits(const struct stencils *stencils,
		       const struct event *event)
{
	const struct plan *plan = &event->plan;

	if (plan->nr_rest && !plan_ends_in_callchain(plan))
		return false;
	if (is_json(stencils))
		return true;
	for (size_t row = 0; row < SAMPLE_ROWS; row++) {
		if (plan->offsets[row] && sample_fields[row].parts)
			return false;
	}
	/* Without a pid, a sample can shrink to its ip. U+2028 ends a line. */
	return plan->offsets[SAMPLE_PID] &&
	       !plan->offsets[SAMPLE_USER_DATA_ID] &&
	       !strstr(event->name, "\xe2\x80");
}

static struct blank *add_blank(const struct stencils *stencils,
			       struct stencil *stencil,
			       const struct field *field, enum sample_row row)
{
	struct blank *blank = &stencil->blanks[stencil->nr_blanks++];
	char *end = blank->label;

	if (is_json(stencils))
		end = stpcpy(stpcpy(stpcpy(end, ",\""), field->name), "\":");
	else if (stencil->nr_blanks == 1 && stencil->is_only_event)
		end = stpcpy(stpcpy(end, field->name), ": ");
	else
		end = stpcpy(stpcpy(stpcpy(end, ", "), field->name), ": ");
	blank->label_len = (size_t)(end - blank->label);
	blank->field = field;
	blank->row = row;
	blank->is_plain = field_is_integer(field) && !field->flags &&
			  field->role != REAL;
	blank->notation = notation_of(field);
	return blank;
}

static void leave_out_at(struct blank *blank, uint64_t preset)
{
	blank->preset = preset;
	blank->usual = &blank->preset;
}

/* These come first, in their own order. Returns the row that has the id. */
static enum sample_row add_common(const struct stencils *stencils,
				  struct stencil *stencil,
				  const struct event *event)
{
	const uint8_t *offsets = event->plan.offsets;
	const enum sample_row id = offsets[SAMPLE_ID] ? SAMPLE_ID :
							SAMPLE_IDENTIFIER;
	const struct {
		enum common_key key;
		enum sample_row row;
	} keys[] = { { COMMON_PID, SAMPLE_PID },
		     { COMMON_TID, SAMPLE_TID },
		     { COMMON_TIME, SAMPLE_TIME },
		     { COMMON_CPU, SAMPLE_CPU },
		     { COMMON_ID, id } };

	for (size_t i = 0; i < ARRAY_SIZE(keys); i++) {
		struct blank *blank;

		if (!offsets[keys[i].row])
			continue;
		blank = add_blank(stencils, stencil,
				  &common_fields[keys[i].key], keys[i].row);
		if (is_json(stencils))
			continue;
		if (keys[i].key == COMMON_TID)
			blank->usual = &event->sample[SAMPLE_PID].num;
		if (keys[i].key == COMMON_CPU)
			leave_out_at(blank, 0);
		if (keys[i].key == COMMON_ID)
			leave_out_at(blank, event_first_id(event));
	}
	return id;
}

static void add_blanks(const struct stencils *stencils, struct stencil *stencil,
		       const struct event *event)
{
	const enum sample_row id = add_common(stencils, stencil, event);
	const struct presets presets = { .header = stencils->describer->header,
					 .common[COMMON_ID] =
						 event_first_id(event),
					 .event = event };
	const struct scope body = {
		.layout = &record_type_of(RECORD_SAMPLE)->layout,
		.values = event->sample,
		.shape = &event->shape,
	};

	for (enum sample_row row = 0; row < SAMPLE_ROWS; row++) {
		const struct field *field = &sample_fields[row];
		const bool is_stored =
			event->plan.offsets[row] ||
			(row == SAMPLE_CALLCHAIN && event->plan.nr_rest);
		struct blank *blank;

		if (!is_stored || common_key_of(field) >= 0 ||
		    field_is_computed(field) || field->role == PADDING)
			continue;
		blank = add_blank(stencils, stencil, field, row);
		if (is_json(stencils) || field->role == ADDRESS)
			continue;
		if (field->role == EVENT_ID && event->plan.offsets[id])
			blank->usual = &event->sample[id].num;
		else
			leave_out_at(blank,
				     preset_number(&presets, &body, field));
	}
}

/* The emitters quote the event's name; then the mapping is opened again. */
static void make_opening(struct stencils *stencils, struct stencil *stencil,
			 const struct event *event)
{
	struct describer *describer = stencils->describer;
	struct node *map = describe_root(describer, NODE_MAP);
	struct diag ignored = { 0 };
	struct sink text = { 0 };
	struct emitter emitter;
	const char *end;

	if (is_json(stencils))
		describe_as(describer, map, "type", NODE_WORD, "sample");
	describe_event_key(describer, map, event);
	if (describer->failed)
		return;
	if (is_json(stencils)) {
		emit_json(&text, map);
	} else {
		map->key = "sample";
		emitter_open(&emitter, &text);
		emit_node(&emitter, map, 0);
		describer->failed |= emitter_close(&emitter, &ignored) != 0;
	}
	end = strrchr(sink_string(&text), '}');
	if (end && !describer->failed) {
		stencil->opening_len = (size_t)(end - (const char *)text.data);
		stencil->opening = arena_copy(&stencils->arena, text.data,
					      stencil->opening_len);
	}
	describer->failed |= !stencil->opening;
	sink_release(&text);
}

static struct stencil *make_stencil(struct stencils *stencils,
				    const struct event *event)
{
	const bool fits = event_fits(stencils, event);
	/* The id can come twice, and a callchain is not among the fixed rows. */
	const size_t most = event->plan.nr_wide + event->plan.nr_narrow + 2U;
	struct stencil *stencil = arena_alloc(
		&stencils->arena, 1,
		sizeof(*stencil) + (fits ? most : 0) * sizeof(struct blank));

	if (!stencil ||
	    !table_put(&stencils->by_event, event->index, stencil)) {
		stencils->describer->failed = true;
		return NULL;
	}
	stencil->name = event->name;
	stencil->is_only_event = stencils->describer->header->nr_events == 1;
	if (fits) {
		add_blanks(stencils, stencil, event);
		make_opening(stencils, stencil, event);
	}
	return stencil;
}

bool stencil_fits(struct stencils *stencils, const struct record *record)
{
	const struct event *event = record->event;
	const struct stencil *stencil;

	if (!record_is(record, RECORD_SAMPLE) || record->tail.set ||
	    record->body != event->sample ||
	    record->body[SAMPLE_CPU_RESERVED].num)
		return false;
	stencil = table_find(&stencils->by_event, event->index);
	if (!stencil || stencil->name != event->name ||
	    stencil->is_only_event !=
		    (stencils->describer->header->nr_events == 1))
		stencil = make_stencil(stencils, event);
	stencils->found = stencil;
	return stencil && stencil->opening;
}

static inline bool needs_quotes(const struct stencils *stencils,
				const struct field *field, uint64_t value)
{
	const enum node_kind kind =
		describe_integer_kind(stencils->describer, field, value);

	return is_json(stencils) ? kind != NODE_LITERAL : kind == NODE_STRING;
}

static inline uint8_t *put_plain(uint8_t *to, const struct stencils *stencils,
				 const struct blank *blank, uint64_t value)
{
	const bool is_quoted = needs_quotes(stencils, blank->field, value);

	*to = '"';
	to = put_notated(to + is_quoted, blank->notation, value);
	*to = '"';
	return to + is_quoted;
}

static void write_number(const struct stencils *stencils,
			 const struct field *field, uint64_t value,
			 struct sink *out)
{
	const bool is_quoted = needs_quotes(stencils, field, value);

	if (is_quoted)
		sink_char(out, '"');
	spell_number(out, field, value);
	if (is_quoted)
		sink_char(out, '"');
}

static void write_list(const struct stencils *stencils,
		       const struct field *field, const struct value *list,
		       struct sink *out)
{
	sink_char(out, '[');
	for (size_t i = 0; i < list->num; i++) {
		if (i && is_json(stencils))
			sink_char(out, ',');
		else if (i)
			sink_text(out, ", ");
		write_number(stencils, field, list->ints[i], out);
	}
	sink_char(out, ']');
}

static void write_json_ending(const struct record *sample, struct sink *out)
{
	const struct flag *more = record_type_of(RECORD_SAMPLE)->misc_flags;

	sink_text(out, ",\"misc\":[");
	for (uint64_t word = sample->misc; word;) {
		sink_char(out, '"');
		spell_flag(out, cpumode_flags, more, &word);
		sink_char(out, '"');
		if (word)
			sink_char(out, ',');
	}
	sink_text(out, "],\"size\":");
	sink_decimal(out, sample->size.num, 0);
}

static void write_yaml_ending(const struct record *sample, struct sink *out)
{
	const struct flag *more = record_type_of(RECORD_SAMPLE)->misc_flags;

	if (sample->misc == preset_misc(sample))
		return;
	sink_text(out, ", misc: [");
	for (uint64_t word = sample->misc; word;) {
		spell_flag(out, cpumode_flags, more, &word);
		if (word)
			sink_text(out, ", ");
	}
	sink_char(out, ']');
}

void stencil_write(const struct stencils *stencils, const struct record *sample,
		   struct sink *out)
{
	const struct stencil *stencil = stencils->found;

	sink_bytes(out, stencil->opening, stencil->opening_len);
	for (size_t i = 0; i < stencil->nr_blanks; i++) {
		const struct blank *blank = &stencil->blanks[i];
		const struct value *value = &sample->body[blank->row];
		uint8_t *to;

		if (blank->usual && value->num == *blank->usual)
			continue;
		to = sink_reserve(out, LABEL_BYTES + NUMBER_ROOM + 2);
		if (!to)
			return;
		/* A fixed size compiles to two stores. */
		memcpy(to, blank->label, LABEL_BYTES);
		to += blank->label_len;
		if (blank->is_plain) {
			sink_commit(out,
				    put_plain(to, stencils, blank, value->num));
			continue;
		}
		sink_commit(out, to);
		if (blank->field->kind == F_INTS)
			write_list(stencils, blank->field, value, out);
		else
			write_number(stencils, blank->field, value->num, out);
	}
	if (is_json(stencils))
		write_json_ending(sample, out);
	else
		write_yaml_ending(sample, out);
	sink_char(out, '}');
}

void stencils_release(struct stencils *stencils)
{
	table_release(&stencils->by_event);
	arena_release(&stencils->arena);
}
