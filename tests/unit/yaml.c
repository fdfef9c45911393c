/* Reading and writing YAML, and writing JSON. */
#include "helpers.h"

#include "yaml/emit.h"
#include "yaml/json.h"
#include "yaml/parse.h"

START_TEST(yaml_reads_as_its_json)
{
	static const char *const texts[][2] = {
		{ "[~, null, NULL, 'null', '', a, {b: }]",
		  "[null,null,null,\"null\",\"\",\"a\",{\"b\":null}]" },
		{ "[&a x, &b [*a], &c {k: *b}, *c, &a y, *a]",
		  "[\"x\",[\"x\"],{\"k\":[\"x\"]},{\"k\":[\"x\"]},\"y\",\"y\"]" },
		{ "{<<: {a: 1, b: 2}, b: 3}", "{\"b\":\"3\",\"a\":\"1\"}" },
		{ "'a\\\"'", "\"a\\\\\\\"\"" },
	};
	struct arena arena = { 0 };
	struct diag diag = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(texts); i++) {
		struct sink json = { 0 };
		struct node *root;

		ck_assert_msg(!parse_yaml_text(texts[i][0], "text", &arena,
					       &root, &diag),
			      "%s", diag.error);
		emit_json(&json, root);
		ck_assert_str_eq(keep_text(&json), texts[i][1]);
	}
	arena_release(&arena);
}
END_TEST

START_TEST(a_string_is_quoted_if_it_could_be_anything_else)
{
	static const char *const strings[][2] = {
		{ "null", "\"null\"" },	  { "Null", "\"Null\"" },
		{ "~", "\"~\"" },	  { "", "\"\"" },
		{ "true", "\"true\"" },	  { "off", "\"off\"" },
		{ "y", "\"y\"" },	  { "12", "\"12\"" },
		{ ".inf", "\".inf\"" },	  { "a\nb", "\"a\\nb\"" },
		{ "a\tb", "\"a\\tb\"" },  { "ab", "ab" },
		{ "/bin/sh", "/bin/sh" }, { "caf\xc3\xa9", "caf\xc3\xa9" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(strings); i++) {
		const struct node node = { .kind = NODE_STRING,
					   .text = strings[i][0],
					   .key = "key" };
		struct diag diag = { 0 };
		struct emitter emitter;
		struct sink out = { 0 };

		emitter_open(&emitter, &out);
		emit_node(&emitter, &node, 0);
		ck_assert_int_eq(emitter_close(&emitter, &diag), 0);
		ck_assert_str_eq(keep_text(&out),
				 format_text("key: %s\n", strings[i][1]));
	}
}
END_TEST

START_TEST(a_thread_called_null_comes_back)
{
	int fd =
		file_from("records: [comm: 'null', comm: '~', comm: '']", NULL);

	assert_yaml_gives_back(fd);
	file_close(&fd);
}
END_TEST

SUITE(yaml)
{
	tcase_add_test(tests, yaml_reads_as_its_json);
	tcase_add_test(tests, a_string_is_quoted_if_it_could_be_anything_else);
	tcase_add_test(tests, a_thread_called_null_comes_back);
}
