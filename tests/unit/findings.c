/* Files on which a fuzzer once found a fault. */
#include "helpers.h"

#include "perfsynth.h"
#include "rewrite/rewrite.h"

static const char *const odd_but_legal[] = {
	"{compress: zstd, features: {compressed: {type: 1, level: 22, mmap_len: 4096}}, records: [comm]}",
	"records: [auxtrace: {data: '0102030405060708'}, comm]",
	"{pipe: true, compress: zstd, default_features: false, sections: [attrs, data], records: [comm]}",
	"{pipe: true, default_features: false, records: [compressed2: {data: '', tail: '0100000000000000'}]}",
	"records: [cpu_map: {kind: mask, long_size: 3, mask: []}]",
	"{events: [a, b], records: [event_update: {id: 1, kind: name, name: c}, sample, event_update: {id: 1, kind: name, name: a}]}",
	"{pipe: true, abi: legacy, events: [], default_features: false, records: [finished_init, attr: {attr: {size: 136, sample_type: [tid], config3: 1}}, comm]}",
	/* Bit 34 becomes 24, DIR_FORMAT, as in a directory's main file. */
	"{default_features: false, features: {cln_size: {bytes: 1, tail: '00000000'}}, overrides: {'header.features[0]': 0x1000000}}",
};

static const struct {
	const char *scenario, *finding;
} malformed[] = {
	{ "{pipe: true, records: [attr: {attr: {size: 83}, ids: [7], tail: '0000000054'}]}",
	  "ids-size-unaligned" },
	{ "{events: [cycles, instructions], overrides: {'events[0].attr.sample_type': 1, 'events[1].attr.sample_type': 0}}",
	  "attr-id-missing" },
};

START_TEST(yaml_gives_the_file_back)
{
	int fd = file_from(odd_but_legal[_i], NULL);

	assert_yaml_gives_back(fd);
	file_close(&fd);
}
END_TEST

START_TEST(a_rewrite_gives_the_file_back)
{
	struct diag diag = { 0 };
	struct recording recording = { "odd",
				       file_from(odd_but_legal[_i], NULL) };
	const struct edit keep_all = { .keeps_carriers = true,
				       .takes_faults = true };
	const struct rewrite rewrite = { .recording = &recording,
					 .choice = encoding_unchosen(),
					 .edits = &keep_all,
					 .nr_edits = 1 };
	struct destination to = { memory_file("", 0, &diag), "copy" };
	struct sink before = bytes_of(recording.fd), after;

	ck_assert_msg(!rewrite_to(&rewrite, &to, &diag), "%s", diag.error);
	after = bytes_of(to.fd);
	ck_assert(sinks_equal(&before, &after));
	sink_release(&before);
	sink_release(&after);
	recording_close(&recording);
	file_close(&to.fd);
}
END_TEST

START_TEST(the_fault_is_named)
{
	struct perfsynth *handle = perfsynth_new();
	int fd = file_from(malformed[_i].scenario, NULL);
	struct sink file = bytes_of(fd);

	ck_assert_ptr_null(perfsynth_print(handle, file.data, file.len));
	ck_assert_msg(strstr(perfsynth_error(handle), malformed[_i].finding),
		      "%s", perfsynth_error(handle));
	sink_release(&file);
	file_close(&fd);
	perfsynth_free(handle);
}
END_TEST

SUITE(findings)
{
	tcase_add_loop_test(tests, yaml_gives_the_file_back, 0,
			    ARRAY_SIZE(odd_but_legal));
	tcase_add_loop_test(tests, a_rewrite_gives_the_file_back, 0,
			    ARRAY_SIZE(odd_but_legal));
	tcase_add_loop_test(tests, the_fault_is_named, 0,
			    ARRAY_SIZE(malformed));
}
