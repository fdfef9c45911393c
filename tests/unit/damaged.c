/* Damaged files go to YAML and back, and the YAML can still be read. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "helpers.h"

#include "defect/defects.h"
#include "describe/dump.h"
#include "mutate/mutate.h"

#define SCENARIO                                                                                 \
	"{features: {cmdline: [perf], build_id: [/a]}, events: [cycles, 'sched:sched_wakeup'], " \
	"records: [comm: first, mmap2, fork: 7, sample: {callchain: [user, 1, 2]}, "             \
	"sample: {event: 1}, finished_round, auxtrace: '0102030405060708', "                     \
	"lost: 3880, exit: 7, sample, comm: last]}"

/* From the most readable to the least. */
enum form {
	ONLY_RECORDS,
	OVERRIDES_BY_NAME,
	OVERRIDES_BY_OFFSET,
	RAW_BYTES,
	FORMS,
};

static const struct encoding encodings[] = {
	{ .endian = ENDIAN_LITTLE },
	{ .endian = ENDIAN_BIG },
	{ .pipe = true },
	{ .compress = COMPRESS_ZSTD },
	{ .endian = ENDIAN_BIG, .pipe = true, .compress = COMPRESS_ZSTD2 },
};

static struct sink whole_file(size_t index)
{
	struct encoding choice = encoding_unchosen();
	struct sink bytes;
	int fd;

	choice.endian = encodings[index].endian;
	choice.pipe = encodings[index].pipe;
	choice.compress = encodings[index].compress;
	fd = file_from(SCENARIO, &choice);
	bytes = bytes_of(fd);
	file_close(&fd);
	return bytes;
}

static enum form form_of(const char *yaml)
{
	if (strstr(yaml, "header: false\n"))
		return RAW_BYTES;
	if (strstr(yaml, "\n  file["))
		return OVERRIDES_BY_OFFSET;
	return has_prefix(yaml, "overrides:\n") ? OVERRIDES_BY_NAME :
						  ONLY_RECORDS;
}

/* Leaves the text in @yaml, and fails the test unless it gives the bytes. */
static enum form round_trip(const uint8_t *bytes, size_t len, struct sink *yaml,
			    uint64_t which)
{
	struct diag diag = { 0 };
	struct recording recording = { .name = "damaged",
				       .fd = memory_file(bytes, len, &diag) };
	struct sink again;
	enum form form;
	int fd;

	yaml->len = 0;
	if (dump_scenario(&recording, yaml, &diag))
		ck_abort_msg("%" PRIu64 ": %s", which, diag.error);
	form = form_of(sink_string(yaml));
	if (!diag.faults != !strstr(sink_string(yaml), "finding: "))
		ck_abort_msg("%" PRIu64 ": the wrong verdict", which);
	fd = file_from(sink_string(yaml), NULL);
	again = bytes_of(fd);
	if (again.len != len || (len && memcmp(again.data, bytes, len) != 0))
		ck_abort_msg("%" PRIu64 ": other bytes came back", which);
	sink_release(&again);
	file_close(&fd);
	recording_close(&recording);
	return form;
}

static struct sink with_defect(const struct defect *defect, uint32_t endian)
{
	struct encoding choice = encoding_unchosen(), encoding;
	struct diag diag = { 0 };
	struct destination to = { .fd = memory_file("", 0, &diag),
				  .name = defect->name };
	struct scenario scenario;
	struct sink bytes;

	choice.endian = endian;
	scenario_init(&scenario);
	if (defect_apply(defect, &scenario, &diag) ||
	    scenario_encoding(&scenario, &choice, &encoding, &diag) ||
	    scenario_write(&scenario, &encoding, &to, &diag))
		ck_abort_msg("%s", diag.error);
	bytes = bytes_of(to.fd);
	scenario_release(&scenario);
	file_close(&to.fd);
	return bytes;
}

/* Each file has a COMM, an MMAP and a sample before its defect's records. */
START_TEST(every_defect_comes_back_with_its_records)
{
	const struct defect *defect;
	struct sink yaml = { 0 };

	for (size_t i = 0; (defect = defect_at(i)); i++) {
		struct sink file = with_defect(defect, (uint32_t)_i);
		const enum form form =
			round_trip(file.data, file.len, &yaml, i);

		/* That one has 40 bytes, and so no events or records. */
		if (!strcmp(defect->name, "header-short"))
			ck_assert_int_eq(form, RAW_BYTES);
		else if (form == RAW_BYTES ||
			 !strstr(sink_string(&yaml), "\n- sample"))
			ck_abort_msg("%s:\n%.2000s", defect->name,
				     sink_string(&yaml));
		sink_release(&file);
	}
	sink_release(&yaml);
}
END_TEST

/* The scenario's overrides are what the YAML of its file must start with. */
START_TEST(damage_is_named_as_it_was_done)
{
	static const char *const damages[] = {
		"header.magic: 0x1234",
		"header.size: 100",
		"header.attr_size: 24",
		"header.attrs.offset: 99999",
		"header.attrs.size: 7",
		"header.data.offset: 99999",
		"header.data.size: 0",
		"header.data.size: 64",
		"events[0].ids.offset: 8",
		"events[1].ids.size: 99999",
		"feature_table.hostname.size: 99999",
		"feature_table.osrelease.offset: 16",
		"records[1].size: 0",
		"records[1].size: 80",
		"records[2].size: 65528",
	};
	struct sink yaml = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(damages); i++) {
		const char *overrides =
			format_text("overrides:\n  %s\n", damages[i]);
		int fd = file_from(
			format_text(
				"%sendian: %s\nevents: [cycles, instructions]\nrecords: [comm, lost, lost, sample, comm: last]",
				overrides, _i ? "big" : "little"),
			NULL);
		struct sink file = bytes_of(fd);

		round_trip(file.data, file.len, &yaml, i);
		ck_assert_msg(
			has_prefix(sink_string(&yaml),
				   format_text("%sfinding: ", overrides)) &&
				strstr(sink_string(&yaml), "comm: last}\n") &&
				!strstr(sink_string(&yaml), "bytes:"),
			"%s:\n%s", damages[i], sink_string(&yaml));
		sink_release(&file);
		file_close(&fd);
	}
	sink_release(&yaml);
}
END_TEST

START_TEST(a_file_that_is_cut_anywhere_comes_back)
{
	struct sink file = whole_file((size_t)_i), yaml = { 0 };
	/* The end of the attrs: a header, two ids and two entries. */
	const size_t least = encodings[_i].pipe ? 16 : 104 + 2 * (8 + 144);

	for (size_t len = 0; len < file.len; len += 1 + len % 23) {
		const enum form form = round_trip(file.data, len, &yaml, len);

		if (len >= least && form == RAW_BYTES)
			ck_abort_msg("raw bytes for the first %zu", len);
	}
	sink_release(&file);
	sink_release(&yaml);
}
END_TEST

/* MUTANTS in the environment asks for a longer run, and for the counts. */
START_TEST(mutants_come_back)
{
	const char *asked = getenv("MUTANTS");
	const uint64_t count = (asked ? strtoull(asked, NULL, 10) : 1000) /
			       ARRAY_SIZE(encodings);
	struct sink original = whole_file((size_t)_i);
	struct sink mutant = { 0 }, yaml = { 0 };
	struct diag diag = { 0 };
	uint64_t forms[FORMS] = { 0 };

	/* As from gen --mutate, each has one to three changes. */
	for (uint64_t seed = 0; seed < count; seed++) {
		if (seed % 3 == 0) {
			mutant.len = 0;
			sink_bytes(&mutant, original.data, original.len);
		}
		if (mutate(&mutant, 65536, 5 * seed + (uint64_t)_i, &diag))
			ck_abort_msg("%s", diag.error);
		forms[round_trip(mutant.data, mutant.len, &yaml, seed)]++;
	}
	if (asked)
		printf("mutants: %" PRIu64 " as records, %" PRIu64
		       " with overrides by name, %" PRIu64
		       " by offset, %" PRIu64 " as raw bytes\n",
		       forms[ONLY_RECORDS], forms[OVERRIDES_BY_NAME],
		       forms[OVERRIDES_BY_OFFSET], forms[RAW_BYTES]);
	fflush(stdout);
	ck_assert_uint_le(forms[RAW_BYTES], 2 + count / 50);
	sink_release(&original);
	sink_release(&mutant);
	sink_release(&yaml);
}
END_TEST

SUITE(damaged)
{
	tcase_add_loop_test(tests, every_defect_comes_back_with_its_records, 0,
			    2);
	tcase_add_loop_test(tests, damage_is_named_as_it_was_done, 0, 2);
	tcase_add_loop_test(tests, a_file_that_is_cut_anywhere_comes_back, 0,
			    ARRAY_SIZE(encodings));
	tcase_add_loop_test(tests, mutants_come_back, 0, ARRAY_SIZE(encodings));
}
