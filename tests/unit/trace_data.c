/* Tracing data: its layout, the size of a long, and the texts at its end. */
#include "decode/tracing_data.h"
#include "encode/tracing_data.h"
#include "trace.h"
#include "trace/catalogue.h"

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

/* As a big-endian perf of version 0.5 writes it, with no command lines. */
static const char typed[] = "\x17\x08\x44tracing0.5\0\1\4\0\0\x10\0"
			    "header_page\0\0\0\0\0\0\0\0\1P"
			    "header_event\0\0\0\0\0\0\0\0\2EE"
			    "\0\0\0\1"
			    "\0\0\0\0\0\0\0\16name: f\nID: 1\n"
			    "\0\0\0\2"
			    "none\0\0\0\0\0"
			    "irq\0\0\0\0\2"
			    "\0\0\0\0\0\0\0\17name: a\nID: 22\n"
			    "\0\0\0\0\0\0\0\17name: b\nID: 33\n"
			    "\0\0\0\3sym\0\0\0\2pk"
			    "no length";

START_TEST(typed_bytes_give_their_formats)
{
	static const char *const names[] = { "ftrace:f", "irq:a", "irq:b" };
	static const uint64_t ids[] = { 1, 22, 33 };
	struct tracing_data tracing;
	struct arena arena = { 0 };

	ck_assert(!tracing_data_parse(&tracing, (const uint8_t *)typed,
				      sizeof(typed) - 1, &arena));
	ck_assert(tracing.big);
	ck_assert_uint_eq(tracing.long_size, 4);
	ck_assert_uint_eq(tracing.nr_formats, ARRAY_SIZE(names));
	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		ck_assert_str_eq(tracing.formats[i].name, names[i]);
		ck_assert_uint_eq(tracing.formats[i].id, ids[i]);
	}
	ck_assert_uint_eq(tracing.kallsyms.len, 3);
	ck_assert_uint_eq(tracing.printk.len, 2);
	arena_release(&arena);
}

/* The file is little-endian, and the tracing data in it is not. */
START_TEST(an_override_follows_the_tracing_datas_byte_order)
{
	static const char expected[] = "irq\0\1\2\3\4\0\0\0\0\0\0\0\17name: a";
	struct sink hex = { 0 }, bytes;
	int fd;

	sink_hex_bytes(&hex, (const uint8_t *)typed, sizeof(typed) - 1);
	fd = file_from(
		format_text(
			"pipe: %s\nfeatures: {tracing_data: '%s'}\n"
			"overrides: {'features.tracing_data.systems[1].formats.nr': 0x01020304}",
			_i ? "true" : "false", keep_text(&hex)),
		NULL);
	bytes = bytes_of(fd);
	ck_assert(
		memmem(bytes.data, bytes.len, expected, sizeof(expected) - 1));
	sink_release(&bytes);
	file_close(&fd);
}

/* Each round cuts one more byte off the end. */
START_TEST(a_text_may_be_missing_but_not_cut)
{
	const bool is_in_a_text = (_i >= 1 && _i <= 2) || (_i >= 7 && _i <= 9);
	struct sink bytes = encoded(8);
	struct tracing_data tracing;
	struct arena arena = { 0 };

	bytes.len -= EMPTY_TAIL;
	sink_bytes(&bytes, "\3\0\0\0sym\2\0\0\0pk", 13 - (size_t)_i);
	ck_assert_int_eq(tracing_data_parse(&tracing, bytes.data, bytes.len,
					    &arena),
			 is_in_a_text ? MALFORMED : 0);
	ck_assert_uint_eq(tracing.kallsyms.len,
			  _i <= 6 && !is_in_a_text ? 3 : 0);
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
	const struct trace_abi abi = { .long_size = 4, .u64_alignment = 8 };
	struct demo demo = { .tracing.long_size = 4 };
	struct arena arena = { 0 };
	struct laid_out laid_out;

	ck_assert_int_eq(declaration_lay_out(catalogue_find(name, "arm", NULL),
					     &abi, &arena, &laid_out),
			 0);
	demo_load(&demo, laid_out.format.text);
	ck_assert_str_eq(demo_print(&demo, payload, _i ? 16 : 36),
			 cases[_i][1]);
	tracepoints_release(&demo.tracepoints);
	arena_release(&arena);
}

SUITE(trace_data)
{
	tcase_add_test(tests, typed_bytes_give_their_formats);
	tcase_add_loop_test(
		tests, an_override_follows_the_tracing_datas_byte_order, 0, 2);
	tcase_add_loop_test(tests, the_page_header_gives_the_kernels_long, 0,
			    2);
	tcase_add_loop_test(tests, a_text_may_be_missing_but_not_cut, 0, 14);
	tcase_add_loop_test(tests, a_built_in_format_follows_the_long, 0, 2);
}
