/* Numbers, times and names as text. */
#include <inttypes.h>
#include <stdio.h>

#include "helpers.h"

#include "base/digits.h"
#include "base/text.h"
#include "yaml/json.h"

START_TEST(times_are_exact)
{
	static const struct {
		const char *text;
		uint64_t nanoseconds;
	} good[] = { { "468011.402396", 468011402396000 },
		     { "0.000000001", 1 },
		     { "250ns", 250 },
		     { "1.5ms", 1500000 },
		     { "2 us", 2000 },
		     { "3", 3000000000 },
		     { "4S", 4000000000 },
		     { "1.0e-06", 1000 },
		     { "1.0e-09", 1 },
		     { "9.9999E-5", 99999 },
		     { "0.0000000010", 1 },
		     { "18446744073.709551615", UINT64_MAX } };
	static const char *const bad[] = { "",
					   ".5",
					   "-1",
					   "1e3",
					   "1e-10",
					   "1.5e-09",
					   "1e-",
					   "1.2.3",
					   "1.5ns",
					   "0.0000000001",
					   "18446744073.709551616",
					   "1min",
					   "18446744074",
					   "18446744073709551616ns",
					   "99999999999999999999ns",
					   "1,5" };
	uint64_t value;

	for (size_t i = 0; i < ARRAY_SIZE(good); i++)
		ck_assert_msg(parse_time(good[i].text, &value) &&
				      value == good[i].nanoseconds,
			      "%s", good[i].text);
	for (size_t i = 0; i < ARRAY_SIZE(bad); i++)
		ck_assert_msg(!parse_time(bad[i], &value), "%s", bad[i]);
}
END_TEST

START_TEST(numbers_must_fit)
{
	uint64_t value;

	ck_assert(parse_unsigned("010", &value) && value == 10);
	ck_assert(parse_signed("-128", 1, &value) && value == 0x80);
	ck_assert(!parse_signed("-129", 1, &value));
	ck_assert(!parse_signed("256", 1, &value));
	ck_assert(parse_signed("255", 1, &value) && value == 255);
	ck_assert(!parse_signed("-", 1, &value));
	ck_assert(!parse_unsigned("0x", &value));
	ck_assert(!parse_unsigned(" 1", &value));
}
END_TEST

START_TEST(digits_are_as_printf_has_them)
{
	struct rng rng = { 1 };
	struct sink ours = { 0 };

	for (int i = 0; i < 20000; i++) {
		const uint64_t value = rng_next(&rng) >> rng_below(&rng, 64);
		const int width = (int)rng_below(&rng, 17);
		uint8_t address[NUMBER_ROOM];
		char expected[160];

		snprintf(expected, sizeof(expected),
			 "%*" PRIu64 "%*" PRIx64 "%*" PRId64 "%5" PRIu64
			 ".%06" PRIu64 "%" PRIu64 ".%09" PRIu64,
			 width, value, width, value, width, (int64_t)value,
			 value / NSEC_PER_SEC, value % NSEC_PER_SEC / 1000,
			 value / NSEC_PER_SEC, value % NSEC_PER_SEC);
		ours.len = 0;
		sink_decimal(&ours, value, (size_t)width);
		sink_hex(&ours, value, (size_t)width);
		sink_signed(&ours, (int64_t)value, (size_t)width);
		sink_time(&ours, value, 5, 6);
		sink_time(&ours, value, 0, 9);
		ck_assert_str_eq(sink_string(&ours), expected);
		snprintf(expected, sizeof(expected), "%16" PRIx64, value);
		ck_assert_ptr_eq(put_address(address, value), address + 16);
		ck_assert_mem_eq(address, expected, 16);
	}
	sink_release(&ours);
}
END_TEST

START_TEST(text_stays_text)
{
	const char *name = "a\033[2J\n\xc2\x9b\xff\"'\xc3\xa9";
	struct sink out = { .terminal = true };

	sink_name(&out, name, 0);
	ck_assert_str_eq(sink_string(&out),
			 "a\\x1b[2J\\x0a\\xc2\\x9b\\xff\"'\xc3\xa9");
	out.len = 0;
	emit_json_string(&out, name);
	ck_assert_str_eq(sink_string(&out),
			 "\"a\\u001b[2J\\u000a\\u009b\\ufffd\\\"'\xc3\xa9\"");
	out.len = 0;
	sink_shell_word(&out, "it's $HOME");
	ck_assert_str_eq(sink_string(&out), "'it'\\''s $HOME'");
	sink_release(&out);
}
END_TEST

START_TEST(hex_and_truth_have_several_spellings)
{
	static const char *const truths[][2] = { { "false", "TRUE" },
						 { "no", "yes" },
						 { "off", "On" },
						 { "0", "1" } };
	uint8_t bytes[8];
	size_t len;
	bool yes;

	for (size_t i = 0; i < ARRAY_SIZE(truths); i++) {
		ck_assert(parse_bool(truths[i][0], &yes) && !yes);
		ck_assert(parse_bool(truths[i][1], &yes) && yes);
	}
	ck_assert(!parse_bool("2", &yes));
	ck_assert(parse_hex_bytes(" 09 aF\n", bytes, &len) && len == 2);
	ck_assert_mem_eq(bytes, "\x09\xaf", 2);
	ck_assert(!parse_hex_bytes("0g", bytes, &len) &&
		  !parse_hex_bytes("g0", bytes, &len));
	ck_assert(has_suffix("a", "a") && !has_suffix("a", "ba"));
}
END_TEST

/* The edges of table 3-7 in the Unicode standard, less U+FFFE and U+FFFF. */
START_TEST(utf8_ends_where_unicode_says)
{
	static const struct {
		const char *text;
		size_t length, printable;
	} characters[] = {
		{ "", 0, 0 },
		{ "\x1f", 1, 0 },
		{ " ", 1, 1 },
		{ "~", 1, 1 },
		{ "\x7f", 1, 0 },
		{ "\x80", 0, 0 },
		{ "\xbf\xbf", 0, 0 },
		{ "\xc1\xbf", 0, 0 },
		{ "\xc2\x80", 2, 0 },
		{ "\xc2\x9f", 2, 0 },
		{ "\xc2\xa0", 2, 2 },
		{ "\xc3\x80", 2, 2 },
		{ "\xc3\xc0", 0, 0 },
		{ "\xc3\x7f", 0, 0 },
		{ "\xdf\xbf", 2, 2 },
		{ "\xe0\x9f\xbf", 0, 0 },
		{ "\xe0\xa0\x80", 3, 3 },
		{ "\xe0\xa0", 0, 0 },
		{ "\xed\x9f\xbf", 3, 3 },
		{ "\xed\xa0\x80", 0, 0 },
		{ "\xed\xbf\xbf", 0, 0 },
		{ "\xee\x80\x80", 3, 3 },
		{ "\xef\xbf\xbd", 3, 3 },
		{ "\xef\xbf\xbe", 0, 0 },
		{ "\xef\xbf\xbf", 0, 0 },
		{ "\xf0\x8f\xbf\xbd", 0, 0 },
		{ "\xf0\x90\x80\x80", 4, 4 },
		{ "\xf4\x8f\xbf\xbf", 4, 4 },
		{ "\xf4\x90\x80\x80", 0, 0 },
	};
	char cut[8];

	for (size_t i = 0; i < ARRAY_SIZE(characters); i++)
		ck_assert_msg(utf8_length(characters[i].text) ==
					      characters[i].length &&
				      printable_length(characters[i].text) ==
					      characters[i].printable,
			      "row %zu", i);
	text_escape(cut, sizeof(cut), "abc\1\1");
	ck_assert_str_eq(cut, "abc\\x01");
	text_escape(cut, sizeof(cut), "abcd\1");
	ck_assert_str_eq(cut, "abcd");
}
END_TEST

START_TEST(the_nearest_word_needs_the_fewest_edits)
{
	/* A word, a candidate, and one that must win though it comes later. */
	static const char *const words[][3] = {
		{ "abc", "axy", "abx" },
		{ "abc", "xyc", "xbc" },
		{ "abc", "axy", "ac" },
		{ "abc", "axy", "abxc" },
		{ "abc", "axy", "bac" },
		{ "abc", "axy", "acb" },
		{ "a-b", "a-x", "A_B" },
		{ "ab", "xyab", "xab" },
		{ "time_enabled", "time_enaxxxx", "enabled" },
		{ "time_enabled", "time", "enabled" },
		{ "size", "wxyz", "attr_size" },
		{ "my_pid", "pid", "my_pxx" },
		{ "pid", "the_pid", "xyz" },
		{ "time_enabled", "enabled", "time_enablex" },
		{ "times", "timxx", "time" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(words); i++) {
		struct nearest nearest = { .word = words[i][0] };

		nearest_offer(&nearest, words[i][1]);
		nearest_offer(&nearest, words[i][2]);
		nearest_offer(&nearest, words[i][1]);
		ck_assert_str_eq(nearest.best, words[i][2]);
	}
}
END_TEST

SUITE(text)
{
	tcase_add_test(tests, hex_and_truth_have_several_spellings);
	tcase_add_test(tests, utf8_ends_where_unicode_says);
	tcase_add_test(tests, the_nearest_word_needs_the_fewest_edits);
	tcase_add_test(tests, times_are_exact);
	tcase_add_test(tests, numbers_must_fit);
	tcase_add_test(tests, digits_are_as_printf_has_them);
	tcase_add_test(tests, text_stays_text);
}
