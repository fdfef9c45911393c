/* What the mutator makes of a value and of a file, over many seeds. */
#include "helpers.h"

#include "mutate/mutate.h"
#include "mutate/mutator.h"

#define DRAWS 6000

START_TEST(a_number_goes_to_its_edges_and_neighbours)
{
	static const struct field field = { .name = "n", .kind = F_U16 };
	static const uint16_t edges[] = { 0,	  1,	  0xffff, 0x7fff,
					  0x8000, 0xfff8, 0x2000, 1501,
					  1499,	  1508,	  1492,	  3000 };
	struct mutator mutator = { .other_value = 0x71234 };
	static uint16_t counts[UINT16_MAX + 1];
	size_t small = 0, flipped = 0;

	memset(counts, 0, sizeof(counts));
	for (size_t i = 0; i < DRAWS; i++) {
		const uint64_t value = new_value(&mutator, &field, 1500);

		ck_assert_uint_le(value, UINT16_MAX);
		counts[value]++;
	}
	/* Two fifths are edges; a fifth each is of the other three kinds. */
	for (size_t i = 0; i < ARRAY_SIZE(edges); i++)
		ck_assert_uint_gt(counts[edges[i]], DRAWS / 40);
	for (size_t bit = 0; bit < 16; bit++) {
		ck_assert_uint_gt(counts[1500 ^ BIT(bit)], DRAWS / 160);
		flipped += counts[1500 ^ BIT(bit)];
	}
	for (size_t type = 2; type < RECORD_NUMBERS; type++)
		small += counts[type];
	ck_assert_double_eq_tol(counts[0x1234] / (double)DRAWS, 0.2, 0.02);
	ck_assert_double_eq_tol((double)small / DRAWS, 0.2, 0.02);
	ck_assert_uint_gt(flipped, DRAWS / 5);
}
END_TEST

START_TEST(a_flag_is_flipped_and_a_choice_is_made)
{
	static const struct flag flags[] = {
		{ .name = "one", .mask = 1, .value = 1 },
		{ .name = "number", .mask = 6 },
		{ .name = "choice", .mask = 31, .value = 9, .is_choice = true },
		{ NULL },
	};
	struct mutator mutator = { 0 };
	uint64_t seen = 0;

	for (size_t i = 0; i < 200; i++)
		seen |= BIT(named_value(&mutator, flags, 17));
	ck_assert_uint_eq(seen, BIT(16) | BIT(17) | BIT(19) | BIT(21) |
					BIT(23) | BIT(9));
}
END_TEST

#define ORIGINAL "records: [comm, mmap, sample, lost]"
#define MUTANTS 500

struct tally {
	size_t same_size, well_formed, other_types, other_sample_type;
	size_t fewer_records, more_records, more_features;
	size_t big, legacy, pipe, compressed;
};

static void count_mutant(struct tally *tally, const struct sink *mutant)
{
	struct diag diag = { 0 };
	int fd = memory_file(mutant->data, mutant->len, &diag);
	const uint64_t usual = BIT(RECORD_COMM) | BIT(RECORD_MMAP) |
			       BIT(RECORD_SAMPLE) | BIT(RECORD_LOST);
	size_t records = 0, others = 0, features = 0;
	struct reader reader;
	struct record record;
	const int result = reader_open_fd(&reader, fd, "mutant", NULL, &diag);
	const struct header *header = &reader.header;

	while (!result && reader_next(&reader, &record) > 0) {
		if (record_is_block(&record))
			continue;
		records++;
		others += record.type >= 64 || !(usual & BIT(record.type));
	}
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++)
		features += header_has(header, number);
	if (!result && !diag.faults) {
		tally->well_formed++;
		tally->other_types += others != 0;
		tally->fewer_records += records == 3;
		tally->more_records += records == 5;
		tally->more_features += features > 6;
		tally->other_sample_type +=
			header->nr_events &&
			header->events[0]->shape.sample_type != 0x187;
		tally->big += header->encoding.endian;
		tally->legacy += header->encoding.abi == ABI_LEGACY;
		tally->pipe += header->encoding.pipe;
		tally->compressed += header->encoding.compress != 0;
	}
	reader_close(&reader);
	file_close(&fd);
}

START_TEST(mutants_are_of_every_kind_and_mostly_readable)
{
	int fd = file_from(ORIGINAL, NULL);
	struct tally tally = { 0 };
	struct diag diag = { 0 };

	for (uint64_t seed = 0; seed < MUTANTS; seed++) {
		struct sink mutant = bytes_of(fd);

		ck_assert_int_eq(mutate(&mutant, MIB, seed, &diag), 0);
		tally.same_size += mutant.len == file_size(fd);
		count_mutant(&tally, &mutant);
		sink_release(&mutant);
	}
	/* Three in ten are written anew, and a fortieth are cut short. */
	ck_assert_double_eq_tol((double)tally.same_size / MUTANTS, 0.68, 0.06);
	ck_assert_uint_gt(tally.well_formed, MUTANTS / 2);
	ck_assert_uint_lt(tally.well_formed, MUTANTS * 4 / 5);
	/* Of the former, half replace a record; the rest drop or repeat one. */
	ck_assert_uint_gt(tally.other_types, MUTANTS / 10);
	ck_assert_uint_gt(tally.fewer_records, MUTANTS / 25);
	ck_assert_uint_gt(tally.more_records, MUTANTS / 25);
	ck_assert_uint_gt(tally.more_features, MUTANTS / 30);
	ck_assert_uint_gt(tally.other_sample_type, MUTANTS / 15);
	ck_assert(tally.big && tally.legacy && tally.pipe && tally.compressed);
	file_close(&fd);
}
END_TEST

/* Of some 2,000 bytes, a blind change would seldom hit just these. */
START_TEST(mutants_reach_the_sizes_in_tracing_data)
{
	int fd = file_from(
		"records: [sample: {event: 'raw_syscalls:sys_exit'}]", NULL);
	size_t overflows = 0;

	for (uint64_t seed = 0; seed < MUTANTS; seed++) {
		struct sink mutant = bytes_of(fd);
		struct diag diag = { 0 };
		struct reader reader;
		int copy;

		ck_assert_int_eq(mutate(&mutant, MIB, seed, &diag), 0);
		copy = memory_file(mutant.data, mutant.len, &diag);
		reader_open_fd(&reader, copy, "mutant", NULL, &diag);
		overflows += strstr(diag.first_fault, " tracing-data-") &&
			     strstr(diag.first_fault, "-overflow");
		reader_close(&reader);
		file_close(&copy);
		sink_release(&mutant);
	}
	ck_assert_uint_gt(overflows, MUTANTS / 20);
	file_close(&fd);
}
END_TEST

START_TEST(a_mutant_keeps_to_its_size)
{
	int fd = file_from(ORIGINAL, NULL);
	struct sink empty = { 0 };
	struct diag diag = { 0 };

	for (uint64_t seed = 0; seed < 20; seed++) {
		struct sink mutant = bytes_of(fd);

		ck_assert_int_eq(mutate(&mutant, 500, seed, &diag), 0);
		ck_assert_uint_le(mutant.len, 500);
		sink_release(&mutant);
	}
	ck_assert_int_eq(mutate(&empty, 500, 0, &diag), 0);
	ck_assert_str_eq(keep_text(&empty), "PERFILE2");
	file_close(&fd);
}
END_TEST

SUITE(mutator)
{
	tcase_add_test(tests, a_number_goes_to_its_edges_and_neighbours);
	tcase_add_test(tests, a_flag_is_flipped_and_a_choice_is_made);
	tcase_add_test(tests, mutants_are_of_every_kind_and_mostly_readable);
	tcase_add_test(tests, mutants_reach_the_sizes_in_tracing_data);
	tcase_add_test(tests, a_mutant_keeps_to_its_size);
}
