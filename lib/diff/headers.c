/* Two files' events and features, apart from how they are encoded. */
#include <inttypes.h>
#include <stdio.h>

#include "decode/tracing_data.h"
#include "diff/changes.h"

static void compare_event(struct changes *changes,
			  struct event *const events[SIDES])
{
	const bool present[SIDES] = { true, true };
	const char *names[SIDES];
	struct scope attrs[SIDES], ids[SIDES];
	struct value tails[SIDES];

	for (size_t side = 0; side < SIDES; side++) {
		struct event *event = events[side];

		names[side] = event ? event->name : NULL;
		if (!event)
			continue;
		attrs[side] = event_scope(event);
		ids[side] = (struct scope){ .layout = &ids_layout,
					    .values = &event->ids,
					    .shape = &event->shape };
		tails[side] = event->attr[ATTR_TAIL];
	}
	if (!events[0] || !events[1]) {
		compare_texts(changes, "", names);
		return;
	}
	/* A name that was made up only repeats the attr. */
	if (!events[0]->unnamed && !events[1]->unnamed)
		compare_texts(changes, "name", names);
	compare_scopes(changes, ids);
	for (size_t row = 0; row < ATTR_TAIL; row++) {
		if (row != ATTR_SIZE)
			compare_row(changes, attrs, row, present);
	}
	compare_bytes(changes, attr_fields[ATTR_TAIL].name, tails, true);
}

static struct event *event_at(const struct header *header, size_t index)
{
	return index < header->nr_events ? header->events[index] : NULL;
}

static void compare_formats(struct changes *changes,
			    const struct tracing_data tracing[SIDES],
			    size_t index)
{
	const char *names[SIDES] = { NULL }, *texts[SIDES] = { NULL };
	char path[FIELD_PATH_BYTES];

	for (size_t side = 0; side < SIDES; side++) {
		if (index >= tracing[side].nr_formats)
			continue;
		names[side] = tracing[side].formats[index].name;
		texts[side] = tracing[side].formats[index].text;
	}
	snprintf(path, sizeof(path), "formats[%zu].name", index);
	compare_texts(changes, path, names);
	snprintf(path, sizeof(path), "formats[%zu].text", index);
	if (names[0] && names[1] && !strcmp(names[0], names[1]) &&
	    tracing[0].long_size == tracing[1].long_size)
		compare_texts(changes, path, texts);
}

static void compare_listings(struct changes *changes, const char *path,
			     const struct tracing_text *first,
			     const struct tracing_text *second)
{
	const struct value values[SIDES] = {
		{ .num = first->len, .bytes = first->bytes },
		{ .num = second->len, .bytes = second->bytes },
	};

	compare_bytes(changes, path, values, false);
}

static void compare_parsed(struct changes *changes,
			   const struct tracing_data tracing[SIDES])
{
	const size_t count =
		max_u64(tracing[0].nr_formats, tracing[1].nr_formats);

	for (size_t i = 0; i < count; i++)
		compare_formats(changes, tracing, i);
	compare_listings(changes, "kallsyms", &tracing[0].kallsyms,
			 &tracing[1].kallsyms);
	compare_listings(changes, "printk", &tracing[0].printk,
			 &tracing[1].printk);
}

/* Tracing data has a byte order and a word size of its own. */
static int compare_tracing(struct changes *changes,
			   const struct value data[SIDES], struct diag *diag)
{
	const uint64_t before = changes->count;
	struct tracing_data tracing[SIDES];
	struct arena arena = { 0 };

	if (tracing_data_parse(&tracing[0], data[0].bytes, data[0].num,
			       &arena) ||
	    tracing_data_parse(&tracing[1], data[1].bytes, data[1].num,
			       &arena)) {
		arena_release(&arena);
		return fail_memory(diag);
	}
	compare_parsed(changes, tracing);
	if (changes->count == before && tracing[0].big == tracing[1].big &&
	    tracing[0].long_size == tracing[1].long_size)
		compare_bytes(changes, "data", data, true);
	arena_release(&arena);
	return 0;
}

static bool is_stored(const struct header *header, uint64_t number)
{
	const struct encoding *encoding = &header->encoding;

	/* These describe the events, which are compared, or the encoding. */
	if (number == FEATURE_EVENT_DESC || number == FEATURE_AUXTRACE ||
	    number == FEATURE_COMPRESSED || number == FEATURE_DIR_FORMAT)
		return false;
	/* These have no contents, and a pipe's writer may leave them out. */
	if (encoding->pipe)
		return number != FEATURE_BRANCH_STACK && number != FEATURE_STAT;
	return encoding->header_size != SHORT_HEADER_BYTES;
}

/* A pipe cannot tell an empty feature from none, unless it never has fields. */
static bool says_something(const struct feature *feature, uint64_t number)
{
	const struct feature_type *type = feature_type_of(number);

	if (!feature->present || feature->tail.num)
		return feature->present;
	return type->name && (feature->values || !type->layout.count);
}

static void note_presence(struct changes *changes, const bool present[SIDES])
{
	if (!change_start(changes, ""))
		return;
	for (size_t side = 0; side < SIDES; side++) {
		sink_text(changes->out, present[side] ? "present" : NO_VALUE);
		change_next(changes, side);
	}
}

/* Another recorder's form of a feature has perf's last field, and no count. */
static void keep_last_row(struct scope *scope, struct layout *room)
{
	const size_t row = scope->layout->count - 1;

	*room = (struct layout){ .fields = &scope->layout->fields[row],
				 .count = 1 };
	scope->layout = room;
	scope->values += row;
}

static void compare_contents(struct changes *changes,
			     const struct scope whole[SIDES])
{
	struct scope scopes[SIDES] = { whole[0], whole[1] };
	struct layout last_rows[SIDES];

	if (whole[0].layout->fields != whole[1].layout->fields) {
		keep_last_row(&scopes[0], &last_rows[0]);
		keep_last_row(&scopes[1], &last_rows[1]);
	}
	compare_scopes(changes, scopes);
}

static int compare_feature(struct changes *changes,
			   const struct header *const headers[SIDES],
			   uint64_t number, struct diag *diag)
{
	struct scope scopes[SIDES];
	struct value tails[SIDES];
	bool present[SIDES];

	for (size_t side = 0; side < SIDES; side++) {
		const struct feature *feature =
			&headers[side]->features[number];

		if (!is_stored(headers[side], number))
			return 0;
		present[side] = says_something(feature, number);
		scopes[side] = header_feature(headers[side], number);
		tails[side] = feature->tail;
	}
	if (present[0] != present[1])
		note_presence(changes, present);
	if (!present[0] || !present[1])
		return 0;
	if (number == FEATURE_TRACING_DATA)
		return compare_tracing(changes,
				       (struct value[]){ *scopes[0].values,
							 *scopes[1].values },
				       diag);
	/* In a pipe, the type of a build id's entry is that of its record. */
	if (headers[0]->encoding.pipe != headers[1]->encoding.pipe)
		changes->skipped = &build_id_entry_fields[HEADER_TYPE];
	if (scopes[0].layout->count && scopes[1].layout->count)
		compare_contents(changes, scopes);
	compare_bytes(changes, "tail", tails, true);
	return 0;
}

int compare_headers(struct changes *changes,
		    const struct header *const headers[SIDES],
		    struct diag *diag)
{
	const size_t nr_events =
		max_u64(headers[0]->nr_events, headers[1]->nr_events);
	char within[FIELD_PATH_BYTES];
	int result = 0;

	changes->within = within;
	for (size_t i = 0; i < nr_events; i++) {
		snprintf(within, sizeof(within), "events[%zu]", i);
		compare_event(changes,
			      (struct event *[]){ event_at(headers[0], i),
						  event_at(headers[1], i) });
	}
	for (uint64_t number = 0; !result && number < FEATURE_NUMBERS;
	     number++) {
		const char *name = feature_type_of(number)->name;

		if (name)
			snprintf(within, sizeof(within), "features.%s", name);
		else
			snprintf(within, sizeof(within), "features.%" PRIu64,
				 number);
		result = compare_feature(changes, headers, number, diag);
	}
	changes->within = NULL;
	changes->skipped = NULL;
	return result;
}
