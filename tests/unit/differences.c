/* Every symptom of a reader's fault must be given the same field. */
#include "helpers.h"

#include "compare/folded.h"
#include "compare/json_match.h"
#include "compare/line_field.h"

struct difference {
	const char *expected, *found;
	/* "" if they agree. */
	const char *field;
};

#define COMM "{\"type\":\"comm\",\"pid\":1}\n"
#define MMAP2 "{\"type\":\"mmap2\",\"pid\":1,\"prot\":[\"read\"]}\n"
#define SAMPLE(pid) "{\"type\":\"sample\",\"pid\":" #pid "}\n"
#define SHORT_ID "{type: build_id, build_id: a1b20000, build_id_size: 2}"
#define PID(pid) "{\"pid\":" #pid "}\n"

static const struct difference json_differences[] = {
	{ COMM MMAP2, COMM MMAP2, "" },
	{ SHORT_ID, "{\"build_id\":\"a1b2\"}", "" },
	{ SHORT_ID, "{\"build_id\":\"a1b2ffff\"}", "" },
	{ SHORT_ID, "{\"build_id\":\"a1b3\"}", "build_id.build_id" },
	{ SHORT_ID, "{\"build_id\":\"a1\"}", "build_id.build_id" },
	{ COMM MMAP2, COMM "{\"prot\":[]}", "mmap2.prot" },
	{ MMAP2, "{\"pid\":1,\"prot\":[\"exec\"]}", "mmap2.prot" },
	{ "{type: sample, read: {values: [{id: 1}, {value: 1, id: 2}]}}",
	  "{\"read\":{\"values\":[{\"id\":1},{\"value\":1,\"id\":3}]}}",
	  "sample.read.values.id" },
	{ COMM MMAP2 SAMPLE(1), COMM SAMPLE(1), "mmap2.missing" },
	{ COMM MMAP2, COMM, "mmap2.missing" },
	{ MMAP2 COMM MMAP2, COMM MMAP2, "mmap2.missing" },
	{ MMAP2 SAMPLE(1), SAMPLE(2), "mmap2.missing" },
	{ MMAP2 SAMPLE(2), PID(2), "mmap2.missing" },
	{ SAMPLE(1) SAMPLE(2), SAMPLE(2), "sample.missing" },
	{ SAMPLE(1) SAMPLE(2) SAMPLE(1), SAMPLE(2) SAMPLE(1),
	  "sample.missing" },
	{ SAMPLE(1) SAMPLE(2), SAMPLE(3), "sample.pid" },
	{ SAMPLE(1) SAMPLE(2), SAMPLE(2) SAMPLE(2), "sample.pid" },
	{ SAMPLE(1), SAMPLE(2) SAMPLE(3), "sample.pid" },
	{ COMM, MMAP2 COMM, "mmap2.extra" },
	{ COMM, COMM MMAP2, "mmap2.extra" },
	{ COMM, PID(1) PID(1), "record.extra" },
	{ SAMPLE(1) SAMPLE(2), SAMPLE(1) SAMPLE(1) SAMPLE(2), "sample.extra" },
	{ COMM MMAP2, MMAP2 COMM, "order" },
	{ SAMPLE(1) SAMPLE(2), SAMPLE(2) SAMPLE(1), "order" },
	{ SAMPLE(1) SAMPLE(2), PID(2) PID(1), "order" },
	{ MMAP2, "{\"pid\":2,\"type\":\"mmap\"}", "mmap2.type" },
	{ COMM, "{\"type\":\"PERF_RECORD_COMM\",\"pid\":2}", "comm.pid" },
	{ COMM, "comm 1", "output" },
	{ COMM, COMM "done", "output" },
	{ COMM, "{\"A b\\u001b\\u00e9\":1}", "comm.a_b___" },
	{ COMM, "{\"a123456789b123456789c123456789d123456789e123456789\":1}",
	  "comm.a123456789b123456789c123456789d123456789e1" },
	{ "{\"comm\":\"\xf0\x9f\x98\x80\"}", "{\"comm\":\"\\ud83d\\ude00\"}",
	  "" },
	{ "{\"comm\":\"\xf0\x9f\x98\x80\"}", "{\"comm\":\"\\ud83d\\ude01\"}",
	  "record.comm" },
	{ "{comm: '\xf0\x9f\x98\x80\"1\\', ip: 0xffffffffffffffff, pid: -1, "
	  "time: 18446744073.709551614, a: [true, false, null]}",
	  "{\"comm\":\"\\ud83d\\ude00\\\"1\\\\\",\"ip\":18446744073709551615,"
	  "\"pid\":-1,\"time\":18446744073.709551614,\"a\":[true,false,null]}",
	  "" },
	{ "{ip: 0xffffffffffffffff}", "{\"ip\":18446744073709551614}",
	  "record.ip" },
	{ "{ip: 16}", "{ip: 0x10}", "" },
	{ COMM, "{\"pid\":2,\"pid\":1}", "output" },
	{ COMM, "{\"pid\":\"1\\", "output" },
};

START_TEST(json_names_the_first_field_that_differs)
{
	const struct difference *row = &json_differences[_i];
	char field[FIELD_BYTES] = "";
	struct diag diag = { 0 };
	struct sink why = { 0 };
	const struct json_match match = {
		.expected = format_text("%s", row->expected),
		.found = format_text("%s", row->found),
		.field = field,
		.why = &why,
		.diag = &diag,
	};
	const int same = json_lines_match(&match);

	sink_release(&why);
	ck_assert_str_eq(field, row->field);
	ck_assert_int_eq(same, !*row->field);
}
END_TEST

#define PROFILE "app;main;work 5\napp;main;work;helper;leaf 3\n"
#define UNKNOWN "app;add;[unknown] 2\n"
#define KERNEL "app;main 1\napp;main;sys_read 2\nidle;sys_read 4\n"

static const struct {
	struct difference is;
	bool ignores[IGNORABLES];
} profiles[] = {
	{ { PROFILE, PROFILE, "" } },
	{ { PROFILE,
	    "\xef\xbb\xbf"
	    "app;main;work 1\r\n\napp;main;work;helper;leaf 3 \napp;main;work 4",
	    "" } },
	{ { "a b;c d 18446744073709551615\n",
	    "a b;c d 18446744073709551615\na b;c d 2\n", "" } },
	{ { UNKNOWN, "app;add; 1\napp;add;0x12aB 1", "" } },
	{ { UNKNOWN, "app;add;401000 1\napp;add;libz.so+0x10 1", "" } },
	{ { UNKNOWN, "app;add;[unknown]+0x10 2", "" } },
	{ { UNKNOWN, "app;add;add+0x10 2", "symbol.extra" } },
	{ { UNKNOWN, "app;add;libz.so+0x 2", "symbol.extra" } },
	{ { UNKNOWN, "app;add;add 2", "symbol.extra" } },
	{ { UNKNOWN, "app;0x10;[unknown] 2", "symbol.missing" } },
	{ { PROFILE, "app;main;work 1\napp;main;work;helper;leaf 1",
	    "weight" } },
	{ { PROFILE, ":7;main;work 5\n:7;main;work;helper;leaf 3", "thread" } },
	{ { PROFILE, "main;work 5\nmain;work;helper;leaf 3", "thread" } },
	{ { PROFILE, "app;work 5\napp;leaf 3", "stack.short" } },
	{ { PROFILE, "app;main;work 8", "stack.short" } },
	{ { PROFILE, "app;main;work;work 5\napp;main;work;helper;leaf;leaf 3",
	    "stack.long" } },
	{ { PROFILE, "app;main;work;helper;leaf 8", "stack.long" } },
	{ { PROFILE, "app;main;0x1 5\napp;main;0x1;0x2;0x3 3",
	    "symbol.missing" } },
	{ { PROFILE, "app;main;work 5\napp;main;work;leaf 3", "inlined" } },
	{ { PROFILE, "app;main;work 5", "samples.missing" } },
	{ { PROFILE, "", "samples.missing" } },
	{ { PROFILE, PROFILE "app;main 1", "samples.extra" } },
	{ { PROFILE, "app;main 1\napp;main;work 4\napp;main;work;helper;leaf 3",
	    "stack.short" } },
	{ { PROFILE, PROFILE "total: 0x8", "output" } },
	{ { PROFILE, PROFILE "8", "output" } },
	{ { PROFILE, "app;main;work 1\napp;main;work;helper;leaf 9", "" },
	  { [IGNORE_WEIGHT] = true } },
	{ { PROFILE, "app;main;work 8", "samples.missing" },
	  { [IGNORE_WEIGHT] = true } },
	{ { PROFILE, "a;main;work 5\nb;main;work;helper;leaf 3", "" },
	  { [IGNORE_THREAD] = true } },
	{ { PROFILE, "main;work 5\nmain;work;helper;leaf 3", "" },
	  { [IGNORE_THREAD] = true } },
	{ { PROFILE, "main;main;work 5\nmain;main;work;helper;leaf 3", "" },
	  { [IGNORE_THREAD] = true } },
	{ { "app;[unknown];work 1\n", "0x10;work 1", "" },
	  { [IGNORE_THREAD] = true } },
	{ { PROFILE, "main;main;work 5\nmain;main;work;leaf 3", "" },
	  { [IGNORE_THREAD] = true, [IGNORE_INLINED] = true } },
	{ { PROFILE, "a;main;rest 5\nb;main;rest;helper;leaf 3", "symbol" },
	  { [IGNORE_THREAD] = true } },
	{ { PROFILE, "main;rest 5\nmain;rest;helper;leaf 3", "symbol" },
	  { [IGNORE_THREAD] = true } },
	{ { PROFILE, "work 5\nleaf 3", "stack.short" },
	  { [IGNORE_THREAD] = true } },
	{ { PROFILE, "app;main;work 5\napp;main;work;leaf 3", "" },
	  { [IGNORE_INLINED] = true } },
	{ { PROFILE, PROFILE, "" }, { [IGNORE_INLINED] = true } },
	{ { KERNEL, "app;main 3", "" }, { [IGNORE_KERNEL] = true } },
	{ { KERNEL, "app;main 1\napp;main;0xffff 2\nidle; 4", "" },
	  { [IGNORE_KERNEL] = true } },
	{ { KERNEL, "app;main 1", "weight" }, { [IGNORE_KERNEL] = true } },
};

START_TEST(profiles_name_what_differs)
{
	const struct difference *row = &profiles[_i].is;
	struct names kernel = { 0 }, inlined = { 0 };
	char field[FIELD_BYTES] = "";
	struct diag diag = { 0 };
	struct sink why = { 0 };
	struct folded_match match = {
		.expected = format_text("%s", row->expected),
		.found = format_text("%s", row->found),
		.kernel = &kernel,
		.inlined = &inlined,
		.field = field,
		.why = &why,
		.diag = &diag,
	};
	int same;

	memcpy(match.ignores, profiles[_i].ignores, sizeof(match.ignores));
	ck_assert(folded_is_profile(row->expected));
	ck_assert(names_add(&kernel, "sys_read", 0));
	ck_assert(names_add(&inlined, "helper", 0));
	same = folded_profiles_match(&match);
	names_release(&kernel);
	names_release(&inlined);
	ck_assert_int_eq(!*keep_text(&why), same);
	ck_assert_str_eq(field, row->field);
	ck_assert_int_eq(same, !*row->field);
}
END_TEST

START_TEST(a_profile_shows_only_its_first_changes)
{
	const struct names none = { 0 };
	char field[FIELD_BYTES];
	struct diag diag = { 0 };
	struct sink why = { 0 };
	const struct folded_match match = {
		.expected = format_text("t;a 1\nt;z 2\n"),
		.found = format_text("t;z 2\nt;\033 1\nt;g 1\nt;h 1\nt;i 1\n"
				     "t;j 1\nt;k 1\nt;l 1\nt;m 1\nt;n 1\n"
				     "t;o 1\nt;p 1\n"),
		.kernel = &none,
		.inlined = &none,
		.field = field,
		.why = &why,
		.diag = &diag,
	};

	ck_assert_int_eq(folded_profiles_match(&match), 0);
	ck_assert_str_eq(keep_text(&why),
			 "-t;a 1\n+t;\\x1b 1\n+t;g 1\n+t;h 1\n+t;i 1\n+t;j 1\n"
			 "+t;k 1\n+t;l 1\n+t;m 1\n+t;n 1\n+t;o 1\n"
			 "+... and 1 more\n");
	ck_assert(!folded_is_profile("a 1\nb \n"));
	ck_assert(!folded_is_profile("a 1x"));
}
END_TEST

#define AT "  app  10 [001]  1.000002: "
#define MAP(rest) "PERF_RECORD_MMAP2 1/2: [0x1000(0x2000) @ 0 " rest " /a b\n"
#define HIT(rest) AT "  100 cycles:  " rest "\n"
#define LOST(count) "PERF_RECORD_LOST lost " #count "\n"
#define STATS(total, mmap2, sample)                               \
	"Aggregated stats:\n  TOTAL events:  " total "\n  MMAP2 " \
	"events:  " mmap2 "\n  SAMPLE events:  " sample "\n"

static const struct difference line_differences[] = {
	{ AT MAP("08:01 5 6]: r-xp"), AT MAP("08:01 5 6]: ---p"),
	  "mmap2.prot" },
	{ MAP("<0102>]: r-xp"), MAP("<0102>]: r-xs"), "mmap2.flags" },
	{ MAP("<0102>]: r-xp"), MAP("<0201>]: r-xp"), "mmap2.build_id" },
	{ MAP("08:01 5 6]: r-xp"), MAP("08:01 6 5]: r-xp"), "mmap2.ino" },
	{ "PERF_RECORD_MMAP 1/2: [0x1000(0x2000) @ 0]: x /a",
	  "PERF_RECORD_MMAP 1/2: [0x1000(0x3000) @ 0]: x /b", "mmap.len" },
	{ "PERF_RECORD_COMM: a:b:1/2", "PERF_RECORD_COMM: a:c:1/2",
	  "comm.comm" },
	{ "PERF_RECORD_FORK(1:2):(3:4)", "PERF_RECORD_FORK(1:2):(4:3)",
	  "fork.ppid" },
	{ "PERF_RECORD_READ: 1 1 cycles 5 id:1 lost:2",
	  "PERF_RECORD_READ: 1 1 cycles 5 id:1 lost:3", "read.lost" },
	{ "PERF_RECORD_ITRACE_START pid: 5 tid: 6",
	  "PERF_RECORD_ITRACE_START pid: 5 tid: 5", "itrace_start.tid" },
	{ LOST(1) LOST(2), "PERF_RECORD_LOST lost 1\r\n" LOST(3), "lost.lost" },
	{ AT LOST(1), "  :-1  -1 [000]  0.000000: " LOST(1), "sample_id" },
	{ AT LOST(1), LOST(1), "sample_id" },
	{ HIT("401000 main (/a)"),
	  "  app  10 [002]  1.000002:  100 cycles:  401000 main (/a)",
	  "sample_id" },
	{ "app 10 [001] 401000", "app 11 [001] 401000", "sample_id" },
	{ HIT("401000 main (/a)"), AT "  1 cycles:  401000 main (/a)",
	  "sample.period" },
	{ HIT("401000 main (/a)"), AT "  100 faults:  401000 main (/a)",
	  "sample.event" },
	{ HIT("401000 main (/a)"), HIT("1000 main (/a)"), "sample.ip" },
	{ HIT("401000 main (/a)"), HIT("401000 [unknown] (/a)"),
	  "sample.symbol" },
	{ HIT("401000 main (/a)"), HIT("401000 main (/b)"), "sample.dso" },
	{ HIT("ABI:2 AX:0x1"), HIT("ABI:2 AX:0x2"), "sample.regs" },
	{ " 401000 0x1/0x2/M/-/-/0", " 401000 0x1/0x2/P/-/-/0",
	  "sample.brstack" },
	{ " 401000", " 401000 0x1/0x2/P/-/-/0", "sample.brstack" },
	{ HIT("") "\t1 a\n\t2 b\n\n", HIT("") "\t1 a\n\n", "sample.callchain" },
	{ HIT("") "\t1 a\n\n", HIT("") "\t1 a\n\t2 b\n\n", "sample.callchain" },
	{ "PERF_RECORD_NAMESPACES 1/1\n\t\t[0/net: 4/0x1]",
	  "PERF_RECORD_NAMESPACES 1/1\n\t\t[0/net: 4/0x2]", "namespaces" },
	{ LOST(1) HIT("1"), HIT("1"), "lost.missing" },
	{ LOST(1) LOST(2), LOST(2), "lost.missing" },
	{ HIT("1"), "", "sample.missing" },
	{ HIT("1"), LOST(1) HIT("1"), "lost.extra" },
	{ LOST(2), LOST(1) LOST(2), "lost.extra" },
	{ LOST(1) HIT("1"), HIT("1") LOST(1), "order" },
	{ LOST(1) LOST(2), LOST(2) LOST(1), "order" },
	{ AT LOST(1) HIT("1"), HIT("1") "  :-1  -1 [000]  9.000000: " LOST(1),
	  "sample_id" },
	{ STATS("3", "1  (33.3%)", "2  (66.7%)"),
	  STATS("2", "1  (50.0%)", "1  (50.0%)"), "stats.sample" },
	{ STATS("3", "1", "2"), STATS("13", "11", "2"), "stats.mmap2" },
	{ STATS("3", "1", "2"), STATS("0", "0", "0"), "stats.sample" },
	{ "5\n", "4\n", "output" },
};

START_TEST(lines_name_the_token_that_differs)
{
	const struct difference *row = &line_differences[_i];
	char field[FIELD_BYTES] = "";

	name_line_difference(format_text("%s", row->expected),
			     format_text("%s", row->found), true, field);
	ck_assert_str_eq(field, row->field);
}
END_TEST

SUITE(differences)
{
	tcase_add_test(tests, a_profile_shows_only_its_first_changes);
	tcase_add_loop_test(tests, json_names_the_first_field_that_differs, 0,
			    ARRAY_SIZE(json_differences));
	tcase_add_loop_test(tests, profiles_name_what_differs, 0,
			    ARRAY_SIZE(profiles));
	tcase_add_loop_test(tests, lines_name_the_token_that_differs, 0,
			    ARRAY_SIZE(line_differences));
}
