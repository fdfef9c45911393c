/* What a scenario's author is told, and what is taken without a word. */
#include "helpers.h"

static const char *const errors[][2] = {
	{ "recrods: []",
	  "s.yaml:1:1: unknown key 'recrods'; the nearest is 'records'" },
	{ "records:\n- lsot: 1",
	  "s.yaml:2:3: unknown record type 'lsot'; the nearest is 'lost'" },
	{ "records:\n- lost: {tiem: 1}",
	  "s.yaml:2:10: unknown key 'tiem'; the nearest is 'time'" },
	{ "records:\n- read: {time_enabled: 1}", "the nearest is 'enabled'" },
	{ "records:\n- lost: 1\n  time: 2",
	  "s.yaml:3:3: found a second key, 'time'" },
	{ "records: [lost: {lost: 1, lost: 2}]",
	  "the key 'lost' is given twice" },
	{ "records: [lost: -1]",
	  "s.yaml:1:17: lost: found '-1', expected a number from 0 to 18446744073709551615" },
	{ "records: [lost: 18446744073709551616]",
	  "expected a number from 0 to" },
	{ "records: [comm: {pid: 4294967296}]",
	  "expected a number from -2147483648 to 4294967295" },
	{ "records: [comm: {time: 1.0000000001}]", "up to nine decimals" },
	{ "records: [comm: \"a\\0b\"]", "a NUL would cut this text short" },
	{ "records: [comm: [a]]", "found a list, expected text" },
	{ "records: [switch: 1]", "expected a mapping" },
	{ "records: [thread_map: [{comm: '1234567890123456'}]]",
	  "found a length of 16, expected at most 15" },
	{ "records: [sample: {raw: abc}]", "pairs of hex digits" },
	{ "records: [sample: {branch_stack: [{cycles: 65536}]}]",
	  "from 0 to 65535" },
	{ "events: [{sample_type: [ip]}]\nrecords: [sample: {addr: 1}]",
	  "'addr' would not be stored: it needs addr in the event's sample_type" },
	{ "events: [{sample_type: [ip, tdi]}]",
	  "unknown flag 'tdi'; the nearest is 'tid'" },
	{ "events: [{sample_type: [ip]}, {sample_type: [ip]}]",
	  "could not be told from the first event's" },
	{ "events: [{ids: [1]}, {ids: [1]}]",
	  "id 1 belongs to an earlier event too" },
	{ "events: [cycles]\nrecords: [sample: {event: cylces}]",
	  "the nearest is 'cycles'" },
	{ "attr_size: 64\nevents: [{config2: 1}]", "has no room for config2" },
	{ "features: {hostnme: a}", "the nearest is 'hostname'" },
	{ "defaults: {pdi: 1}", "the nearest is 'pid'" },
	{ "endian: middle",
	  "s.yaml:1:9: endian: found 'middle', expected little or big" },
	{ "version: 2", "the only scenario version" },
	{ "binaries: [{path: /a/../../b}]", "with no '..'" },
	{ "binaries: [{path: /a, symbols: [main]}]\nrecords: [sample: main]",
	  "no record before this one maps" },
	{ "binaries: [{path: /a, symbols: [main]}]\nrecords: [mmap: /a, sample: mian]",
	  "the nearest is 'main'" },
	{ "records: [sample: {event: 'raw_syscalls:sys_exit', fields: {rte: 1}}]",
	  "the nearest is 'ret'" },
	{ "records: [lost]\noverrides: {'records[0].lsot': 1}",
	  "the nearest is 'records[0].lost'" },
	{ "records: [repeat: {count: 9999999999, records: [lost: {repeat: 9999999999}]}]",
	  "which is the limit" },
	{ "title: [[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]",
	  "nested more than 16 deep" },
	{ "a: &a [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a,*a,*a,*a,*a,*a,*a,*a,*a]\n"
	  "c: &c [*b,*b,*b,*b,*b,*b,*b,*b,*b,*b,*b,*b,*b,*b,*b,*b]\nd: &d [*c,*c,*c,*c,*c,*c,*c,*c,*c,*c,*c,*c,*c,*c,*c,*c]\n"
	  "e: [*d,*d,*d,*d,*d,*d,*d,*d,*d,*d,*d,*d,*d,*d,*d,*d]",
	  "aliases stand for more than" },
	{ "records:\n\t- lost", "not indented with tabs" },
	{ "title: caf\xe9\n", "expected YAML in UTF-8" },
	{ "records: []\n---\nrecords: []", "a second YAML document" },
	{ "# nothing\n", "found no YAML" },
};

START_TEST(errors_name_their_cause)
{
	const char *error = scenario_error(errors[_i][0]);

	ck_assert_msg(strstr(error, errors[_i][1]), "'%s' lacks '%s'", error,
		      errors[_i][1]);
}
END_TEST

#define PLAIN \
	"defaults: {pid: 7}\nrecords:\n- comm: {comm: a, exec: true}\n- lost: {time: 1.5, lost: 16}\n- lost: {time: 1.5, lost: 16}\n"

static const char *const same_as_plain[] = {
	("\xef\xbb\xbf" PLAIN),
	"\r\ndefaults: {pid: 7}\r\n\r\nrecords:\r\n- comm: {comm: a, exec: true}\r\n- lost: {time: 1.5, lost: 16, repeat: 2}",
	"RECORDS: [Comm: {COMM: a, Exec: TRUE}, LOST: {Time: 1500MS, Lost: 0X10, Repeat: 2}]\nDefaults: {PID: 7}\nEndian: Little",
	"{\"records\": [{\"comm\": {\"comm\": \"a\", \"misc\": [\"exec\"]}}, {\"lost\": {\"time\": \"1.5\", \"lost\": 16, \"repeat\": 2}}], \"defaults\": {\"pid\": 7}}",
	"records: [defaults: {pid: 7}, comm: {comm: a, misc: 0x2000}, lost: &l {time: 1.5, lost: 16}, lost: {<<: *l}]",
};

START_TEST(other_spellings_give_the_same_bytes)
{
	int plain = file_from(PLAIN, NULL),
	    other = file_from(same_as_plain[_i], NULL);
	struct sink first = bytes_of(plain), second = bytes_of(other);

	ck_assert_uint_eq(second.len, first.len);
	ck_assert_mem_eq(second.data, first.data, first.len);
	sink_release(&first);
	sink_release(&second);
	file_close(&plain);
	file_close(&other);
}
END_TEST

START_TEST(a_written_count_is_stored_as_written)
{
	int fd = file_from(
		"{pipe: true, events: [{sample_type: [callchain]}], records: [sample: {size: 99, callchain.nr: 77, callchain: [1]}]}",
		NULL);
	struct sink bytes = bytes_of(fd);

	ck_assert_uint_eq(bytes.data[bytes.len - 18], 99);
	ck_assert_uint_eq(bytes.data[bytes.len - 16], 77);
	sink_release(&bytes);
	file_close(&fd);
}
END_TEST

SUITE(scenario)
{
	tcase_add_loop_test(tests, errors_name_their_cause, 0,
			    ARRAY_SIZE(errors));
	tcase_add_loop_test(tests, other_spellings_give_the_same_bytes, 0,
			    ARRAY_SIZE(same_as_plain));
	tcase_add_test(tests, a_written_count_is_stored_as_written);
}
