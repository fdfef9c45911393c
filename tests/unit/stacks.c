/*
 * Stacks as the fields of samples. The addresses follow from the manual: a
 * function has 0x100 bytes, its own code is at 0x30, and code starts at 0x1000.
 */
#include "helpers.h"

#define APP \
	"binaries: [{path: /app, base: 0x400000, plt: [puts], symbols: [main, work, {name: outer, inlines: [{name: a, inlines: [b]}, c]}, {name: tiny, size: 0x1c}]}], "
#define PLAIN \
	"binaries: [{path: /app, base: 0x400000, symbols: [main, work, leaf]}], "
#define LIBS \
	"binaries: [{path: /app, symbols: [main]}, {path: /l.so, symbols: [f]}, {path: /m.so, symbols: [g]}, {path: /other, symbols: [main, h]}], "
#define KERNEL \
	"kernel: {symbols: [entry], modules: [{name: m, symbols: [in_m]}, {name: n, symbols: [in_n]}]}, "

/* A scenario's keys, and a part of what verify prints for it. */
static const char *const texts[][2] = {
	{ PLAIN "records: [sample: {stack: [main, work, leaf]}]",
	  "[0x401000(0x1000) @ 0x1000 <" },
	{ PLAIN "records: [sample: {stack: [main, work, leaf]}]",
	  "ip:0x401230 pid:1000 tid:1000 time:0.000001000 cpu:0 period:100000 callchain:[user 0x401230 0x401130 0x401030] misc:user" },
	{ PLAIN "records: [sample: {stack: [main, 0x77, work+0, leaf+0xff]}]",
	  "[user 0x4012ff 0x401100 0x77 0x401030]" },
	/* The PLT takes 0x20 bytes before the functions. */
	{ APP "records: [sample: {stack: [main, puts@plt]}]",
	  "[user 0x401018 0x401050]" },
	{ APP "records: [sample: {stack: [outer, a, b, outer, c, tiny]}]",
	  "[user 0x40132c 0x4012b0 0x401290]" },
	{ APP "records: [sample: {stack: [outer, a, outer]}]",
	  "[user 0x401250 0x401270]" },
	{ "binaries: [{path: /app, base: 0x400000, symbols: ['operator+', 'a+1']}], records: [mmap: /app, sample: {callchain: [operator+, operator++4, a+1]}]",
	  "[0x401000 0x401004 0x401100]" },
	{ "records: [sample: {stack: [f, g+4, f]}]",
	  "/perfsynth\nPERF_RECORD_SAMPLE: cycles ip:0x555555555030 " },
	{ "records: [sample: {stack: [f, g+4, f]}]",
	  "[user 0x555555555030 0x555555555104 0x555555555030]" },

	/* A library is mapped above the last, and a second process elsewhere. */
	{ LIBS "records: [sample: {stack: [main, f, g]}]",
	  "[user 0x7ffff7015030 0x7ffff7001030 0x555555555030]" },
	{ LIBS
	  "records: [sample: {stack: [main]}, sample: {pid: 7, stack: [main, f]}]",
	  "[user 0x7ffff7101030 0x555555655030]" },
	{ LIBS "records: [mmap2: /other, sample: {stack: [main, h]}]",
	  "[user 0x555555555130 0x555555555030]" },
	{ LIBS "records: [sample: {stack: [main, h]}]",
	  "[user 0x7ffff7001130 0x555555555030]" },
	{ LIBS
	  "records: [mmap2: {filename: /l.so, start: 0x5000}, sample: {stack: [f]}]",
	  "ip:0x5030 " },
	/* A child has its parent's maps until it calls exec, unless its FORK is
	   made up. */
	{ LIBS
	  "records: [sample: {stack: [f]}, fork: 7, sample: {pid: 7, stack: [f]}]",
	  "(1000:1000)\nPERF_RECORD_SAMPLE: cycles ip:0x7ffff7001030 pid:7 " },
	{ LIBS
	  "records: [sample: {stack: [f]}, fork: {pid: 7, exec: true}, sample: {pid: 7, stack: [f]}]",
	  "/l.so\nPERF_RECORD_SAMPLE: cycles ip:0x7ffff7101030 pid:7 " },
	{ LIBS
	  "records: [sample: {stack: [f, main]}, comm: {exec: true}, sample: {stack: [main, g]}]",
	  "/m.so\nPERF_RECORD_SAMPLE: cycles ip:0x7ffff7001030 " },
	{ LIBS
	  "records: [sample: {stack: [f]}, fork: {pid: 1000, tid: 7}, sample: {tid: 7, stack: [f]}]",
	  "(1000:1000)\nPERF_RECORD_SAMPLE" },
	{ LIBS
	  "records: [mmap: {filename: /l.so, start: 0x5000}, fork: 7, mmap: {pid: 8, filename: /l.so, start: 0x9000}, sample: {pid: 7, ip: f}]",
	  "ip:0x5000 " },

	{ PLAIN KERNEL "records: [sample: {stack: [main, entry, 0, in_n]}]",
	  "PERF_RECORD_MMAP -1/0: [0xffffffff81000000(0x1000) @ 0xffffffff81000000]: x [kernel.kallsyms]_text\n"
	  "PERF_RECORD_MMAP -1/0: [0xffffffffa0000000(0x1000) @ 0]: x /lib/modules/6.1.0/kernel/m.ko\n"
	  "PERF_RECORD_MMAP -1/0: [0xffffffffa0001000(0x1000) @ 0]: x /lib/modules/6.1.0/kernel/n.ko\n" },
	{ PLAIN KERNEL "records: [sample: {stack: [main, entry, 0, in_n]}]",
	  "[kernel 0xffffffffa0001030 0 0xffffffff81000130 user 0x401030] misc:kernel" },
	{ KERNEL
	  "records: [mmap2: {filename: '[kernel.kallsyms]_text', start: 0xffffffff9a000000}, sample: {stack: [entry]}]",
	  "[kernel 0xffffffff9a000130] " },
	{ KERNEL "arch: s390x, records: [sample: entry]",
	  "ip:0x3ffe0000100 pid:1000 tid:1000 time:0.000001000 cpu:0 period:100000 misc:kernel" },
	{ KERNEL "arch: s390x, records: [sample: 0x3ffe0001000]", "misc:user" },
	{ "arch: i386, records: [sample: 0xc0000000]", "misc:kernel" },
	{ "arch: i386, records: [sample: 0xbfffffff]", "misc:user" },
	{ "bits: 32, records: [sample: 0xc0000000]", "misc:user" },
	{ PLAIN KERNEL
	  "records: [sample: {stack: [main, work, entry], deferred: true}]",
	  "[kernel 0xffffffff81000130 user_deferred 0x1] misc:kernel\nPERF_RECORD_CALLCHAIN_DEFERRED: cookie:0x1 callchain:[0x401130 0x401030]" },
	{ "jit: [js], records: [sample: {stack: [js]}]",
	  "[0x7ffff7001000(0x1000) @ 0x7ffff7001000 00:00 0 0]: rwxp //anon\nPERF_RECORD_SAMPLE: cycles ip:0x7ffff7001030 " },
	{ "jit: {symbols: [js], jitdump: /j}, records: [sample: {stack: [js]}]",
	  "[0x7ffff7002000(0x1000) @ 0 00:00 0 0]: r-xp /j/jit-1000.dump\n" },

	/* A call is 4 bytes, and goes to the start of its function. */
	{ PLAIN
	  "call_graph: lbr, records: [sample: {stack: [main, work, leaf]}]",
	  "callchain:[user 0x401230] branch_stack:[{from:0x40112c to:0x401200 flags:0} {from:0x40102c to:0x401100 flags:0}]" },
	/* leaf has a frame of 0x30 bytes, and work one of 0x20. */
	{ PLAIN
	  "call_graph: dwarf, records: [sample: {stack: [main, work, leaf]}]",
	  "regs_user:[0 0 0 0 0 0 0 0x7fffffffdf30 0x401230 0 0 0 0 0 0 0 0 0 0 0]" },
	{ PLAIN
	  "call_graph: dwarf, arch: aarch64, records: [sample: {stack: [main, leaf+0]}]",
	  " 0 0x401030 0xffffffffef80 0x401200]" },
	{ PLAIN "call_graph: dwarf, records: [sample: {stack: [main]}]",
	  "[0x403000(0x1000) @ 0x2000" },

	/* The second code segment holds every other function. */
	{ PLAIN
	  "layout: two-segments, records: [sample: {stack: [main, work, leaf]}]",
	  "[user 0x401230 0x604130 0x401030]" },
	{ PLAIN
	  "layout: two-segments, records: [mmap: {filename: /app, pgoff: 0x3000, start: 0x604000}, sample: work]",
	  "ip:0x604100 " },
	{ "binaries: [{path: /j.so, layout: jitted, symbols: [f]}], records: [mmap: {filename: /j.so, start: 0x5010}, sample: f]",
	  "[0x5010(0x100) @ 0x80]: x /j.so\nPERF_RECORD_SAMPLE: cycles ip:0x5010 " },
	{ "arch: i386, layout: ld-64k, binaries: [{path: /app, pie: false}], records: [mmap: /app]",
	  "[0x8050000(0x1000) @ 0]" },
	{ "arch: arm, binaries: [{path: /app}], records: [mmap: /app]",
	  "[0x401000(0x1000) @ 0x1000]" },
};

START_TEST(a_stack_becomes_these_records)
{
	const char *text = printed(format_text("{%s}", texts[_i][0]), "{}");

	ck_assert_msg(strstr(text, texts[_i][1]), "%.900s", text);
}
END_TEST

static const char *const headers[][2] = {
	{ "arch: arm", "arch: armv7l" },
	{ "call_graph: dwarf, records: [sample: {stack: [a, b, c, d]}]",
	  "exclude_callchain_user" },
	{ "call_graph: dwarf, records: [sample: {stack: [a, b, c]}]",
	  "sample_stack_user: 256" },
	{ "call_graph: dwarf, records: [sample: {stack: [a, b, c, d]}]",
	  "sample_stack_user: 512" },
	{ "call_graph: lbr, records: [sample: {stack: [a]}]",
	  "branch_sample_type: [user, call_stack, no_flags, no_cycles]" },
	{ "records: [sample: {stack: [a], deferred: true}]",
	  "defer_callchain, defer_output" },
	{ "jit: {jitdump: /j}", "use_clockid" },
	{ "jit: {jitdump: /j}", "clockid: 1" },
	{ "kernel: {build_id: '0102'}",
	  "{misc: 0x8001, build_id: \"0102000000000000000000000000000000000000\", build_id_size: 2, filename: \"[kernel.kallsyms]\"}" },
	{ "binaries: [{path: '[vdso]', build_id: '01'}]",
	  "build_id_size: 1, filename: \"[vdso]\"" },
	{ "features: {build_id: [{filename: /a, build_id: '0102030405060708'}]}",
	  "build_id_size: 8" },
};

START_TEST(the_header_says_how_stacks_are_recorded)
{
	const char *text =
		printed(format_text("{%s}", headers[_i][0]), "{format: yaml}");

	ck_assert_msg(strstr(text, headers[_i][1]), "%.900s", text);
}
END_TEST

static const char *const errors[][2] = {
	{ "records: [sample: {stack: []}]",
	  "stack: found a list, expected a list of 1 to 1000 functions" },
	{ "records: [sample: {stack: main}]",
	  "expected a list of 1 to 1000 functions" },
	{ "records: [sample: {stack: [[a]]}]",
	  "expected a function's name, or an address" },
	{ "records: [sample: {stack: [a], ip: 1}]",
	  "'ip' follows from 'stack'" },
	{ "records: [sample: {stack: [a], stack_user: '00'}]",
	  "'stack_user' follows from 'stack'" },
	{ "records: [sample: {stack: [a], deferred: perhaps}]",
	  "deferred: found 'perhaps'" },
	{ PLAIN "records: [sample: {stack: [wrok]}]",
	  "unknown symbol 'wrok'; the nearest is 'work'" },
	{ PLAIN "records: [sample: {stack: [work+0x100]}]",
	  "a place within the function's 256 bytes" },
	{ APP "records: [sample: {stack: [outer, b]}]", "unknown symbol 'b'" },
	{ APP "records: [sample: {stack: [outer+8, a]}]",
	  "unknown symbol 'a'" },
	{ PLAIN KERNEL "records: [sample: {stack: [entry, main]}]",
	  "one of the kernel's functions, since its caller is" },
	{ KERNEL "records: [mmap: /x.ko, sample: {stack: [in_m]}]",
	  "no record before this one maps /lib/modules/6.1.0/kernel/m.ko" },
	{ PLAIN
	  "call_graph: dwarf, records: [sample: {stack: [main, work+4, leaf]}]",
	  "'work' has made no frame by that place" },
	{ APP
	  "call_graph: dwarf, records: [sample: {stack: [main, puts@plt, work]}]",
	  "'puts@plt' has made no frame" },
	{ "jit: [js], call_graph: dwarf, records: [sample: {stack: [main, js]}]",
	  "only a function of a declared binary can have a caller" },
	{ "call_graph: dwarf, records: [sample: {stack: [main, 7]}]",
	  "only a function of a declared binary" },
	{ "call_graph: dwarf, arch: s390x, records: [sample: {stack: [a]}]",
	  "DWARF stacks are not made for s390x" },
	{ "call_graph: lbr, arch: aarch64, records: [sample: {stack: [a]}]",
	  "aarch64 has no LBR" },
	{ "arch: s390x, endian: little",
	  "s390x is big-endian and has 64 bits" },
	{ "arch: arm, bits: 64", "arm is little-endian and has 32 bits" },
	{ "arch: vax", "s.yaml:1:8: arch: found 'vax'" },
	{ "binaries: [{path: /a, layout: gold}]",
	  "s.yaml:1:32: layout: found 'gold'" },
	{ "binaries: [{path: /a, layout: lld-64k, base: 0x1000}]",
	  "base: found 0x1000, expected a multiple of this layout's 0x10000" },
	{ "binaries: [{path: /a, symbol_table: few}]",
	  "expected one of: symtab, dynsym, none" },
	{ "binaries: [{path: '[vdso]', cached: false}]", "[vdso] has no path" },
	{ "binaries: [{path: '[vdso]', debug_file: debuglink}]",
	  "[vdso] has no path" },
	{ "arch: ppc64, binaries: [{path: /a, plt: [f]}]",
	  "no table of stubs on ppc64" },
	{ "binaries: [{path: /a, symbols: [{name: f, size: 0x5f, inlines: [g]}]}]",
	  "expected at least 96, for its inlined calls" },
	{ "binaries: [{path: /a, symbols: [{name: f, inlines: [{name: g, size: 1}]}]}]",
	  "unknown key 'size'" },
	{ "binaries: [{path: /a, symbols: [{name: f, file: ''}]}]",
	  "expected a file's name" },
	{ "kernel: {modules: [{name: ../a}]}", "expected a module's name" },
	{ "kernel: {modules: [{name: a}, {name: a}]}", "that no other has" },
	{ "kernel: {kallsyms: some}", "expected one of: false, true, zeros" },
	{ "jit: {jitdump: here}", "expected a directory's absolute path" },
};

START_TEST(a_wrong_world_is_explained)
{
	const char *error = scenario_error(format_text("{%s}", errors[_i][0]));

	ck_assert_msg(strstr(error, errors[_i][1]), "%s", error);
}
END_TEST

static const char *deep_stack(const char *call_graph, size_t depth)
{
	const char *stack = "f";

	while (--depth)
		stack = format_text("%s, f", stack);
	return format_text("{call_graph: %s, records: [sample: {stack: [%s]}]}",
			   call_graph, stack);
}

START_TEST(the_deepest_stack_fits)
{
	ck_assert(*printed(deep_stack("lbr", 33), "{}"));
	ck_assert(
		strstr(scenario_error(deep_stack("lbr", 34)),
		       "found 33 calls in user code, expected at most the 32"));
	ck_assert(*printed(deep_stack("dwarf", 1000), "{}"));
	ck_assert(strstr(scenario_error(deep_stack("fp", 1001)), "1 to 1000"));
}
END_TEST

SUITE(stacks)
{
	tcase_add_loop_test(tests, a_stack_becomes_these_records, 0,
			    ARRAY_SIZE(texts));
	tcase_add_loop_test(tests, the_header_says_how_stacks_are_recorded, 0,
			    ARRAY_SIZE(headers));
	tcase_add_loop_test(tests, a_wrong_world_is_explained, 0,
			    ARRAY_SIZE(errors));
	tcase_add_test(tests, the_deepest_stack_fits);
}
