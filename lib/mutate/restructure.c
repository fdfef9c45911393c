/* Mutations that add, drop or replace whole records, fields and features. */
#include "mutate/mutator.h"
#include "rewrite/rewrite.h"

static uint64_t fit_count(const struct field *field, uint64_t count)
{
	if (field->kind == F_STRUCT || field->kind == F_ATTR)
		return 1;
	return field->size ? min_u64(count, field->size - 1U) : count;
}

/* Gives every present field a value, so that the record can be encoded. */
static bool invent(struct mutator *mutator, const struct scope *scope)
{
	for (size_t row = 0; row < scope->layout->count; row++) {
		const struct field *field = &scope->layout->fields[row];
		struct value *value = &scope->values[row];
		uint64_t count = field->length ?
					 min_u64(field->length(scope), 64) :
					 draw(mutator, 4);

		if (!field_present(field, scope) || value->set ||
		    field_is_computed(field) || field->role == EVENT_ID)
			continue;
		*value = (struct value){ .set = true };
		if (field_is_integer(field)) {
			value->num = draw(mutator, 2) ?
					     new_value(mutator, field, 0) :
					     count;
			continue;
		}
		value->num = fit_count(field, count);
		value->items =
			arena_alloc(&mutator->arena, value->num + 1,
				    (field->items.count + 1) * sizeof(*value));
		if (!value->items)
			return false;
		for (size_t i = 0; field->kind == F_INTS && i < value->num; i++)
			value->ints[i] = new_value(mutator, field, 0);
		for (size_t i = 0; field_is_nested(field) &&
				   field->kind != F_ATTR && i < value->num;
		     i++) {
			const struct scope item = scope_enter(scope, row, i);

			if (!invent(mutator, &item))
				return false;
		}
	}
	return true;
}

static int replace_record(struct mutator *mutator, struct record *record)
{
	struct scope body;
	uint32_t type;

	do
		type = draw(mutator, RECORD_NUMBERS);
	while (!record_type_known(type) || record_type_of(type)->carrier);
	if (!mutator->header->nr_events)
		return 1;
	*record = (struct record){ .type = type,
				   .misc = (uint16_t)(draw(mutator, 3) |
						      draw(mutator, 8) << 13),
				   .event = mutator->header->events[0] };
	record->body =
		arena_alloc(&mutator->arena,
			    record_type_of(type)->layout.count + TRAILER_ROWS,
			    sizeof(struct value));
	if (!record->body)
		return fail_memory(&mutator->diag);
	record->trailer = record->body + record_type_of(type)->layout.count;
	body = record_scope(record);
	return invent(mutator, &body) ? 1 : fail_memory(&mutator->diag);
}

static int change_record(void *context, struct record *record)
{
	struct mutator *mutator = context;
	struct scope body = record_scope(record);

	/* A sample needs values for the fields that its event has just gained. */
	if (record_is(record, RECORD_SAMPLE) && !invent(mutator, &body))
		return fail_memory(&mutator->diag);
	if (mutator->index++ != mutator->target)
		return 1;
	return draw(mutator, 2) ? replace_record(mutator, record) :
				  2 * (int)draw(mutator, 2);
}

static int change_header(void *context, struct header *header)
{
	struct mutator *mutator = context;
	const uint64_t feature = 1 + draw(mutator, last_known_feature());
	struct scope scope;

	mutator->header = header;
	if (header->nr_events && !draw(mutator, 3)) {
		struct event *event =
			header->events[draw(mutator, header->nr_events)];
		uint64_t *sample_type = &event->attr[ATTR_SAMPLE_TYPE].num;

		*sample_type = named_value(mutator,
					   attr_fields[ATTR_SAMPLE_TYPE].flags,
					   *sample_type);
		event_update_shape(event);
	}
	if (draw(mutator, 4))
		return 0;
	if (header_add_feature(header, feature, &mutator->diag))
		return FAILURE;
	scope = header_feature(header, feature);
	return invent(mutator, &scope) ? 0 : fail_memory(&mutator->diag);
}

/* One time in three, picks a value for a key that changes how records are
 * stored. */
static void vary_encoding(struct mutator *mutator, struct encoding *choice)
{
	static const char *const keys[] = { "endian", "abi", "pipe",
					    "compress" };
	const size_t key = draw(mutator, 3 * ARRAY_SIZE(keys));

	if (key < ARRAY_SIZE(keys))
		encoding_choose(choice, keys[key],
				draw(mutator, encoding_choices(keys[key])));
}

/* Writes the file again, so that every size and offset fits the change. */
bool restructure(struct mutator *mutator, size_t most)
{
	const struct edit edit = { .header = change_header,
				   .record = change_record,
				   .context = mutator,
				   .takes_faults = true };
	struct rewrite rewrite = { .recording = &mutator->recording,
				   .choice = encoding_unchosen(),
				   .force = true,
				   .edits = &edit,
				   .nr_edits = 1 };
	struct destination to = { .fd = memory_file("", 0, &mutator->diag),
				  .name = "mutant" };
	bool done;

	vary_encoding(mutator, &rewrite.choice);
	mutator->target = draw(mutator, mutator->nr_records);
	done = to.fd >= 0 && !rewrite_to(&rewrite, &to, &mutator->diag) &&
	       file_size(to.fd) <= most;
	if (done) {
		mutator->file->len = 0;
		file_copy(to.fd, mutator->file, &mutator->diag);
	}
	file_close(&to.fd);
	return done;
}
