#include "mutate/mutate.h"

#include "layout/spelling.h"
#include "mutate/mutator.h"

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
	struct recording observed = mutator->recording;
	struct reader reader;
	int result;

	observed.options.observer = &observer;
	result = recording_read(&observed, &reader, &mutator->diag);
	if (!result)
		result = reader_skip_to_end(&reader);
	mutator->nr_records = reader.index - reader.leading[RECORD_ATTR] -
			      reader.leading[RECORD_FEATURE];
	reader_close(&reader);
	return result == FAILURE && mutator->diag.cause ? FAILURE : 0;
}

uint64_t named_value(struct mutator *mutator, const struct flag *flags,
		     uint64_t value)
{
	size_t count = 0;

	while (flags[count].name)
		count++;
	flags += draw(mutator, count);
	if (flags->is_choice)
		return flags->value;
	if (flags->value)
		return value ^ flags->value;
	return value ^ (flags->mask & rng_next(&mutator->rng));
}

uint64_t new_value(struct mutator *mutator, const struct field *field,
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
	if (spot->field->kind == F_BITS && spot->big)
		value = bits_to_big(spot->field, value);
	store_uint(bytes, spot->len, spot->big, value);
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

int mutate(struct sink *file, size_t most, uint64_t seed, struct diag *diag)
{
	struct mutator mutator = {
		.rng.state = mix64(seed),
		.file = file,
		.recording.name = "mutant",
		.recording.fd = memory_file(file->data, file->len, diag),
		.diag = diag_quiet(diag),
	};
	const uint32_t strategy = draw(&mutator, 10);

	if (mutator.recording.fd < 0)
		return FAILURE;
	if (survey_fields(&mutator)) {
		recording_close(&mutator.recording);
		return diag_adopt(diag, &mutator.diag, FAILURE);
	}
	if (!strategy || !mutator.weight ||
	    mutator.spot.offset + mutator.spot.len > file->len)
		change_blindly(&mutator);
	else if (strategy > 3 || !restructure(&mutator, most))
		change_field(&mutator);
	file->len = min_u64(file->len, most);
	recording_close(&mutator.recording);
	arena_release(&mutator.arena);
	/* A seed must not give another mutant when memory is short. */
	if (mutator.diag.cause)
		return diag_adopt(diag, &mutator.diag, FAILURE);
	return sink_flush(file, diag);
}
