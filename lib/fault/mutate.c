#include "fault/mutate.h"

#include "layout/spelling.h"
#include "rewrite/rewrite.h"

struct mutator {
	struct rng rng;
	struct sink *file;
	struct source source;
	/* Findings are what mutants are for, so nobody hears them. */
	struct diag diag;
	/* One field drawn from all, and the value of another of its width. */
	struct spot spot;
	uint64_t weight;
	uint64_t other_value;
	uint64_t nr_records;
	bool big;
	/* For a change to one record. */
	uint64_t target, index;
	struct header *header;
	struct arena arena;
};

static uint32_t draw(struct mutator *mutator, uint64_t limit)
{
	return rng_below(&mutator->rng, limit);
}

/* Sizes, counts and flags steer a reader; other fields only pass through it. */
static void consider(void *context, const struct spot *spot)
{
	struct mutator *mutator = context;
	const uint64_t weight =
		field_is_computed(spot->field) || spot->field->flags ? 4 : 1;

	if (!spot->len)
		return;
	mutator->weight += weight;
	if (draw(mutator, mutator->weight) < weight)
		mutator->spot = *spot;
	if (spot->is_integer && draw(mutator, mutator->weight) < weight)
		mutator->other_value = spot->value;
}

static int survey_fields(struct mutator *mutator)
{
	const struct observer observer = { consider, mutator };
	struct source observed = mutator->source;
	struct reader reader;
	int result;

	observed.options.observer = &observer;
	result = source_read(&observed, &reader, &mutator->diag);
	if (!result)
		result = reader_skip_to_end(&reader);
	mutator->big = reader.header.encoding.endian;
	mutator->nr_records = reader.index - reader.leading[RECORD_ATTR] -
			      reader.leading[RECORD_FEATURE];
	reader_close(&reader);
	return result == FAILURE && mutator->diag.cause ? FAILURE : 0;
}

static uint64_t named_value(struct mutator *mutator, const struct flag *flags,
			    uint64_t value)
{
	size_t count = 0;

	while (flags[count].name)
		count++;
	flags += draw(mutator, count);
	return flags->is_choice ?
		       flags->value :
		       value ^ (flags->value ?
					flags->value :
					flags->mask & rng_next(&mutator->rng));
}

static uint64_t new_value(struct mutator *mutator, const struct field *field,
			  uint64_t value)
{
	const uint64_t max = width_max(field_width(field));
	const uint64_t edges[] = { 0,		1,	     max,
				   max / 2,	max / 2 + 1, max - 7,
				   max / 8 + 1, value + 1,   value - 1,
				   value + 8,	value - 8,   value * 2 };

	if (field->flags && draw(mutator, 4))
		return named_value(mutator, field->flags, value);
	switch (draw(mutator, 5)) {
	case 0:
		return mutator->other_value & max;
	case 1:
		return value ^ BIT(draw(mutator, 8 * field_width(field)));
	case 2:
		return draw(mutator, RECORD_NUMBERS);
	default:
		return edges[draw(mutator, ARRAY_SIZE(edges))] & max;
	}
}

static void change_bytes(struct mutator *mutator, uint8_t *bytes, size_t len)
{
	static const uint8_t fillers[] = { 0, 'A', 0xff, '%', '\n', '/' };
	const size_t at = draw(mutator, len);

	if (draw(mutator, 3))
		bytes[at] ^= (uint8_t)(1 + draw(mutator, 255));
	else
		memset(bytes + at, fillers[draw(mutator, sizeof(fillers))],
		       len - at);
}

static void change_field(struct mutator *mutator)
{
	const struct spot *spot = &mutator->spot;
	uint8_t *bytes = mutator->file->data + spot->offset;
	uint64_t value;

	if (!spot->is_integer) {
		change_bytes(mutator, bytes, spot->len);
		return;
	}
	value = new_value(mutator, spot->field, spot->value);
	if (spot->field->kind == F_BITS && mutator->big)
		value = bits_to_big(spot->field, value);
	store_uint(bytes, spot->len, mutator->big, value);
}

static void change_blindly(struct mutator *mutator)
{
	struct sink *file = mutator->file;

	if (!file->len)
		sink_text(file, "PERFILE2");
	else if (!draw(mutator, 4))
		file->len = draw(mutator, file->len);
	else
		change_bytes(mutator, file->data + draw(mutator, file->len), 1);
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
		value->num = field->kind == F_STRUCT || field->kind == F_ATTR ?
				     1 :
				     min_u64(count, field->size ?
							    field->size - 1U :
							    count);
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
	const uint64_t feature = 1 + draw(mutator, FEATURE_CLN_SIZE);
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

/* Writes the file again, so that every size and offset fits the change. */
static bool restructure(struct mutator *mutator, size_t most)
{
	static const uint32_t limits[] = { 2, ABI_COUNT, 2, 3 };
	const struct edit edit = { change_header, change_record, mutator };
	struct rewrite rewrite = { &mutator->source, encoding_unchosen(),
				   .force = true, .keep_junk = true,
				   .edit = &edit };
	uint32_t *const members[] = { &rewrite.choice.endian,
				      &rewrite.choice.abi, &rewrite.choice.pipe,
				      &rewrite.choice.compress };
	const size_t member = draw(mutator, 3 * ARRAY_SIZE(members));
	struct destination to = { memory_file("", 0, &mutator->diag),
				  "mutant" };
	bool done;

	if (member < ARRAY_SIZE(members))
		*members[member] = draw(mutator, limits[member]);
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

int mutate(struct sink *file, size_t most, uint64_t seed, struct diag *diag)
{
	struct mutator mutator = { { mix64(seed) },
				   file,
				   { "mutant",
				     memory_file(file->data, file->len, diag) },
				   diag_quiet(diag) };
	const uint32_t strategy = draw(&mutator, 10);

	if (mutator.source.fd < 0)
		return FAILURE;
	if (survey_fields(&mutator)) {
		source_close(&mutator.source);
		return diag_adopt(diag, &mutator.diag, FAILURE);
	}
	if (!strategy || !mutator.weight ||
	    mutator.spot.offset + mutator.spot.len > file->len)
		change_blindly(&mutator);
	else if (strategy > 3 || !restructure(&mutator, most))
		change_field(&mutator);
	file->len = min_u64(file->len, most);
	source_close(&mutator.source);
	arena_release(&mutator.arena);
	return sink_flush(file, diag);
}
