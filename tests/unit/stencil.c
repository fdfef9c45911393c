/* A stencil writes what the walker and the emitters would. */
#include "helpers.h"

#include "describe/stencil.h"
#include "yaml/emit.h"
#include "yaml/json.h"

#define FILES 150
#define SAMPLES 12

static const char *const names[] = { "cycles", "a:b", "it's {so}", "7", "\\t" };

/* The values that a scenario leaves out, and those at the edges. */
static uint64_t some_number(struct rng *rng, size_t width)
{
	const uint64_t numbers[] = {
		0, 1, 2, 100000, UINT64_MAX, rng_next(rng)
	};

	return numbers[rng_below(rng, ARRAY_SIZE(numbers))] & width_max(width);
}

static uint64_t some_sample_type(struct rng *rng)
{
	uint64_t fixed = HAS_CALLCHAIN, dropped;

	for (size_t row = 0; row < SAMPLE_ROWS; row++) {
		const struct field *field = &sample_fields[row];

		if (field_is_integer(field) && !field_is_computed(field) &&
		    !field->if_true && field->role != REGS_ABI &&
		    (row < SAMPLE_READ || !rng_below(rng, 5)))
			fixed |= field->if_sample;
	}
	/* Three in four of them are kept. */
	dropped = rng_next(rng);
	dropped &= rng_next(rng);
	return fixed & ~dropped;
}

static int some_file(struct rng *rng, bool has_two_events)
{
	const uint64_t sample_type = some_sample_type(rng) |
				     (has_two_events ? HAS_IDENTIFIER : 0);
	struct sink yaml = { 0 };

	sink_printf(&yaml, "events:\n- {name: \"%s\", sample_type: %llu}\n",
		    names[rng_below(rng, ARRAY_SIZE(names))],
		    (unsigned long long)sample_type);
	if (has_two_events)
		sink_text(&yaml, "- instructions\n");
	sink_printf(&yaml, "records: [sample: {event: 0, repeat: %d}]",
		    SAMPLES);
	return file_from(keep_text(&yaml), NULL);
}

static void vary(struct rng *rng, struct record *sample)
{
	for (size_t row = 0; row < SAMPLE_ROWS; row++) {
		const struct field *field = &sample_fields[row];

		if (sample->event->plan.offsets[row] &&
		    !field_is_computed(field) &&
		    (field->role != PADDING || !rng_below(rng, 8)))
			sample->body[row].num =
				some_number(rng, field_width(field));
	}
	if (sample->body[SAMPLE_CALLCHAIN].num) {
		sample->body[SAMPLE_CALLCHAIN].num = rng_below(rng, 4);
		for (size_t i = 0; i < 3; i++)
			sample->body[SAMPLE_CALLCHAIN].ints[i] =
				rng_below(rng, 3) ? some_number(rng, 8) :
						    (uint64_t)-512;
	}
	sample->misc = (uint16_t)some_number(rng, 2);
}

static void walk(struct describer *describer, const struct record *sample,
		 struct sink *out)
{
	struct node *map = describe_root(describer, NODE_MAP);
	struct diag diag = { 0 };
	struct emitter emitter;

	if (describer->detail == DETAIL_JSON)
		describe_as(describer, map, "type", NODE_WORD, "sample");
	describe_record(describer, map, sample);
	if (describer->detail == DETAIL_JSON) {
		emit_json(out, map);
		sink_char(out, '\n');
		return;
	}
	map->key = "sample";
	emitter_open(&emitter, out);
	emit_node(&emitter, map, 0);
	emitter_close(&emitter, &diag);
}

/* Returns how many of the file's samples fit. */
static size_t compare_samples(struct rng *rng, int fd, enum detail detail)
{
	struct reader reader;
	struct describer describer = { .header = &reader.header,
				       .detail = detail,
				       .names_stable = rng_below(rng, 4) };
	struct stencils stencils = { .describer = &describer };
	struct diag diag = { 0 };
	struct record sample;
	size_t count = 0;

	ck_assert(!reader_open_fd(&reader, fd, "samples", NULL, &diag));
	while (reader_next_decoded(&reader, &sample) > 0) {
		struct sink fast = { 0 }, slow = { 0 };

		vary(rng, &sample);
		if (!stencil_fits(&stencils, &sample))
			continue;
		count++;
		stencil_write(&stencils, &sample, &fast);
		sink_char(&fast, '\n');
		walk(&describer, &sample, &slow);
		if (!sinks_equal(&fast, &slow))
			ck_abort_msg("%s%s", sink_string(&fast),
				     sink_string(&slow));
		sink_release(&fast);
		sink_release(&slow);
	}
	stencils_release(&stencils);
	describer_release(&describer);
	reader_close(&reader);
	return count;
}

START_TEST(samples_get_the_same_text)
{
	struct rng rng = { (uint64_t)_i };
	size_t count = 0;

	for (size_t i = 0; i < FILES; i++) {
		int fd = some_file(&rng, i % 2);

		count += compare_samples(&rng, fd,
					 _i ? DETAIL_JSON : DETAIL_SCENARIO);
		file_close(&fd);
	}
	ck_assert_uint_gt(count, FILES * SAMPLES / 5);
}
END_TEST

START_TEST(a_renamed_event_gets_a_new_stencil)
{
	const char *text = printed(
		"records: [sample, event_update: {id: 1, kind: name, name: new}, sample]",
		"{format: json, file-order: true}");

	ck_assert(
		has_prefix(text, "{\"type\":\"sample\",\"event\":\"cycles\""));
	ck_assert_ptr_nonnull(
		strstr(text, "\n{\"type\":\"sample\",\"event\":\"new\""));
}
END_TEST

/* libyaml holds the first items back, and buffers the later ones. */
START_TEST(samples_keep_their_places_among_other_items)
{
	const char *text = printed(
		"records: [finished_round, sample: 1, sample: 2, finished_round, sample: 3]",
		"{format: yaml}");

	ck_assert_str_eq(strstr(text, "records:"),
			 "records:\n"
			 "- finished_round\n"
			 "- sample: {pid: 1000, time: 0.000001000, ip: 0x1}\n"
			 "- sample: {pid: 1000, time: 0.000002000, ip: 0x2}\n"
			 "- finished_round\n"
			 "- sample: {pid: 1000, time: 0.000003000, ip: 0x3}\n");
}
END_TEST

SUITE(stencil)
{
	tcase_add_loop_test(tests, samples_get_the_same_text, 0, 2);
	tcase_add_test(tests, a_renamed_event_gets_a_new_stencil);
	tcase_add_test(tests, samples_keep_their_places_among_other_items);
}
