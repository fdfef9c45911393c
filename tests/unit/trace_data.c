/* Tracing data: the size of a long, and the texts after the formats. */
#include "trace.h"

/* Three lengths of 0 end what we write: kallsyms, printk and command lines. */
#define EMPTY_TAIL (4 + 4 + 8)
/* It follows the magic, the version and the byte order. */
#define LONG_SIZE_AT (10 + 4 + 1)

static struct sink encoded(uint8_t long_size)
{
	const struct tracing_data tracing = { .long_size = long_size };
	struct arena arena = { 0 };
	struct sink copy = { 0 };
	size_t len;
	const uint8_t *bytes = tracing_data_encode(&tracing, &arena, &len);

	sink_bytes(&copy, bytes, len);
	arena_release(&arena);
	return copy;
}

START_TEST(the_page_header_gives_the_kernels_long)
{
	static const char *const pages[] = {
		"commit;\toffset:8;\tsize:4;\tsigned:1;\n"
		"\tfield: int overwrite;\toffset:8;\tsize:1;\tsigned:1;\n"
		"\tfield: char data;\toffset:12;\tsize:4084;",
		"commit;\toffset:8;\tsize:8;\tsigned:1;\n"
		"\tfield: int overwrite;\toffset:8;\tsize:1;\tsigned:1;\n"
		"\tfield: char data;\toffset:16;\tsize:4080;",
	};
	const uint8_t long_size = _i ? 8 : 4;
	struct sink bytes = encoded(long_size);
	struct tracing_data tracing;
	struct arena arena = { 0 };

	ck_assert(memmem(bytes.data, bytes.len, pages[_i], strlen(pages[_i])));
	ck_assert_uint_eq(bytes.data[LONG_SIZE_AT], long_size);
	bytes.data[LONG_SIZE_AT] = _i ? 4 : 8;
	ck_assert(!tracing_data_parse(&tracing, bytes.data, bytes.len, &arena));
	ck_assert_uint_eq(tracing.long_size, long_size);
	sink_release(&bytes);
}

/* Each round cuts one more byte off the end. */
START_TEST(the_texts_are_taken_if_they_are_whole)
{
	struct sink bytes = encoded(8);
	struct tracing_data tracing;
	struct arena arena = { 0 };

	bytes.len -= EMPTY_TAIL;
	sink_bytes(&bytes, "\3\0\0\0sym\2\0\0\0pk", 13 - (size_t)_i);
	ck_assert(!tracing_data_parse(&tracing, bytes.data, bytes.len, &arena));
	ck_assert_uint_eq(tracing.kallsyms.len, _i <= 6 ? 3 : 0);
	ck_assert_uint_eq(tracing.printk.len, _i ? 0 : 2);
	if (!_i) {
		ck_assert_mem_eq(tracing.kallsyms.bytes, "sym", 3);
		ck_assert_mem_eq(tracing.printk.bytes, "pk", 2);
	}
	sink_release(&bytes);
}

START_TEST(a_built_in_format_follows_the_long)
{
	static const char *const cases[][2] = {
		{ "raw_syscalls:sys_enter", "NR 1 (fffffffe, 3, 4, 5, 6, 7)" },
		{ "raw_syscalls:sys_exit", "NR 1 = -2" },
	};
	static const char payload[] =
		"........\1\0\0\0\xfe\xff\xff\xff\3\0\0\0\4\0\0\0\5\0\0\0\6\0\0\0\7\0\0";
	const char *name = cases[_i][0];
	struct demo demo = { .tracing.long_size = 4 };

	demo_load(&demo, builtin_tracepoint_for(name, 4)->text);
	ck_assert_str_eq(demo_print(&demo, payload, _i ? 16 : 36),
			 cases[_i][1]);
	tracepoints_release(&demo.tracepoints);
	ck_assert_ptr_eq(builtin_tracepoint_for(name, 8),
			 builtin_tracepoint(name));
	ck_assert_ptr_eq(builtin_tracepoint_for("sched:sched_stat_runtime", 4),
			 builtin_tracepoint("sched:sched_stat_runtime"));
}

SUITE(trace_data)
{
	tcase_add_loop_test(tests, the_page_header_gives_the_kernels_long, 0,
			    2);
	tcase_add_loop_test(tests, the_texts_are_taken_if_they_are_whole, 0,
			    14);
	tcase_add_loop_test(tests, a_built_in_format_follows_the_long, 0, 2);
}
