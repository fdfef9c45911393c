/* Samples of time off the CPU, with their fields in their raw data. */
#include "helpers.h"

#include <stdio.h>

#define SCENARIO                                                                           \
	"events: [{name: %s, type: 1, config: 10, sample_type: [ip, tid, period, raw]}]\n" \
	"records: [sample: {pid: 3, ip: 0x30, period: 4, raw: '%s'}]"
/* Thread 702 of process 701 for 77 ns. */
#define START "bd020000be020000 4d00000000000000"
#define USER_CHAIN \
	" 0300000000000000 00feffffffffffff 1100000000000000 2200000000000000"
#define CGROUP " 0000000000000000"
#define AS_STORED "3/3 4 30"

static const char *const cases[][3] = {
	{ "offcpu-time", START USER_CHAIN CGROUP, "701/702 77 11" },
	{ "offcpu-time", START " 0000000000000000" CGROUP, "701/702 77 0" },
	{ "offcpu-time", START USER_CHAIN, AS_STORED },
	{ "offcpu-time", START " ffffffffffffffff" CGROUP, AS_STORED },
	{ "offcpu-time", "", AS_STORED },
	{ "other", START USER_CHAIN CGROUP, AS_STORED },
};

START_TEST(whole_raw_data_stands_for_the_fields)
{
	const char *line = printed(
		format_text(SCENARIO, cases[_i][0], cases[_i][1]),
		"{format: script, fields: 'pid,tid,period,ip', hide-call-graph: true}");
	char ids[32], period[32], ip[32];

	ck_assert_int_eq(sscanf(line, "%31s %31s %31s", ids, period, ip), 3);
	ck_assert_str_eq(format_text("%s %s %s", ids, period, ip),
			 cases[_i][2]);
}
END_TEST

SUITE(off_cpu)
{
	tcase_add_loop_test(tests, whole_raw_data_stands_for_the_fields, 0,
			    ARRAY_SIZE(cases));
}
