/* Numbers, times and names as text. */
#include <inttypes.h>
#include <stdio.h>

#include "helpers.h"

#include "base/digits.h"
#include "base/text.h"
#include "yaml/emit.h"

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
		     { "18446744073.709551615", UINT64_MAX } };
	static const char *const bad[] = {
		"",	 ".5",	  "-1",		  "1e3",
		"1.2.3", "1.5ns", "0.0000000001", "18446744073.709551616",
		"1min",	 "1,5"
	};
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

SUITE(text)
{
	tcase_add_test(tests, times_are_exact);
	tcase_add_test(tests, numbers_must_fit);
	tcase_add_test(tests, digits_are_as_printf_has_them);
	tcase_add_test(tests, text_stays_text);
}
