/* Items that are read line by line, held against what libyaml makes of them. */
#include "helpers.h"

#include "base/file.h"
#include "base/rng.h"
#include "yaml/limits.h"
#include "yaml/line.h"
#include "yaml/stream.h"

#define CHANGED_LINES 4000

static const struct mark first_mark = { .source = "f", .line = 7, .column = 1 };

static const char *const simple_lines[] = {
	"- finished_round\n",
	"- lost: 7\n",
	"- sample: {pid: -1, time: 1.5, ip: 0xff, hw_idx: null, a.b: =c+1}\n",
	"- sample: {callchain: [user, 1], read: [{id: 1}, {}], regs: []}\n",
	"- mmap: {filename: \"[a] #b: 'c', {d}\", comm: \"\", p: /x/y-z}\n",
	"- sample: {event: 'cycles:P', a: ['\"', '']}\n",
	"- a: [[[[[[[[[[[[[1]]]]]]]]]]]]]\n",
};

static void spell(struct sink *out, const struct node *node)
{
	sink_printf(out, "(%s@%u:%u %d '%s'@%u:%u %zu",
		    node->key ? node->key : "", node->key_mark.line,
		    node->key_mark.column, node->kind, node->text,
		    node->mark.line, node->mark.column, node->count);
	for (const struct node *child = node->first; child; child = child->next)
		spell(out, child);
	sink_char(out, ')');
}

/* Returns whether the line is a simple one. */
static bool assert_read_alike(const char *line)
{
	struct sink ours = { 0 }, theirs = { 0 };
	struct arena arena = { 0 };
	const struct node *simple = read_simple_line(line, first_mark, &arena);

	if (simple) {
		const struct node *parsed =
			parse_yaml_line(line, strlen(line), first_mark, &arena);

		ck_assert_msg(parsed, "libyaml refuses %s", line);
		spell(&ours, simple);
		spell(&theirs, parsed);
		ck_assert_msg(sinks_equal(&ours, &theirs), "%s%s\n%s", line,
			      sink_string(&ours), sink_string(&theirs));
	}
	sink_release(&ours);
	sink_release(&theirs);
	arena_release(&arena);
	return simple != NULL;
}

START_TEST(what_verify_writes_is_simple)
{
	for (size_t i = 0; i < ARRAY_SIZE(simple_lines); i++)
		ck_assert_msg(assert_read_alike(simple_lines[i]), "%s",
			      simple_lines[i]);
}
END_TEST

START_TEST(a_mistake_is_not_simple)
{
	struct sink many = { 0 };

	sink_text(&many, "- a: {k: 0");
	for (int i = 0; i < LIMIT_YAML_KEYS; i++)
		sink_printf(&many, ", k%d: 0", i);
	sink_text(&many, "}\n");
	ck_assert(!assert_read_alike(keep_text(&many)));
	ck_assert(!assert_read_alike("- a: {b-c: 1, B_C: 2}\n"));
	ck_assert(!assert_read_alike("- a: {null: 1}\n"));
	ck_assert(!assert_read_alike("- a: [[[[[[[[[[[[[[1]]]]]]]]]]]]]]\n"));
	ck_assert(!assert_read_alike(format_text("- %01100d: 1\n", 1)));
}
END_TEST

START_TEST(a_changed_line_is_read_alike_or_not_at_all)
{
	static const char letters[] =
		"-- ,,::[]{}\"\"'\\#&*!|>?%@~<=.+a0\t\r\x7f\xc3";
	struct rng rng = { 1 };
	size_t nr_simple = 0;

	for (int i = 0; i < CHANGED_LINES; i++) {
		char line[128];
		size_t len, at, cut;

		strcpy(line,
		       simple_lines[rng_below(&rng, ARRAY_SIZE(simple_lines))]);
		len = strlen(line);
		at = rng_below(&rng, len - 1);
		cut = rng_below(&rng, min_u64(4, len - at));
		memmove(line + at + 1, line + at + cut, len - at - cut + 1);
		line[at] = letters[rng_below(&rng, sizeof(letters) - 1)];
		nr_simple += assert_read_alike(line);
	}
	ck_assert_uint_gt(nr_simple, CHANGED_LINES / 20);
}
END_TEST

static int spell_item(void *context, const struct node *item)
{
	spell(context, item);
	return 0;
}

/* Every item and then the rest, or only the error. */
static const char *outcome(int fd, bool by_lines)
{
	struct sink out = { 0 };
	const struct item_stream stream = { .key = "records",
					    .take = spell_item,
					    .context = &out };
	struct arena arena = { 0 };
	struct diag diag = { 0 };
	struct node *root;
	int result;

	if (by_lines)
		result = stream_yaml_file(fd, "f", &stream, &arena, &root,
					  &diag);
	else
		result =
			parse_yaml_file(fd, "f", &stream, &arena, &root, &diag);
	if (result) {
		out.len = 0;
		sink_text(&out, diag.error);
	} else {
		spell(&out, root);
	}
	arena_release(&arena);
	return keep_text(&out);
}

/* The long item makes the file worth reading by lines, and fills a buffer. */
static void assert_streamed_alike(const char *head, const char *middle,
				  int long_bytes)
{
	const char *text = format_text(
		"%srecords:\n- a\n- b: %0*d\n- c: {d: 1}\n%s- y\n- z: [1]\n",
		head, long_bytes, 1, middle);
	struct diag diag = { 0 };
	int fd = memory_file(text, strlen(text), &diag);

	ck_assert_msg(!strcmp(outcome(fd, true), outcome(fd, false)),
		      "differs with '%s' and '%s'", head, middle);
	file_close(&fd);
}

START_TEST(a_file_is_read_alike_by_lines)
{
	static const char *const texts[][2] = {
		{ "", "" },
		{ "# A comment\r\n\na: 1\n", "- 'e\\': caf\xc3\xa9 # f\n- \n" },
		{ "", "- e:\n    f: 1\n" },
		{ "", "- e\n  f\n" },
		{ "", "- \"e\n- f\"\n" },
		{ "", "- |\n- [e,\n  f]\n" },
		{ "", "- &e f\n- *e\n" },
		{ "a: &e {f: 1}\n", "- {<<: *e}\n" },
		{ "", "- e\r- f\n" },
		{ "", "- e\xc2\x85\n" },
		{ "", "- e\nothers:\n" },
		{ "a: '\n", "- e'\nrecords:\n" },
		{ "a: \"\n", "- e\"\nothers:\n" },
		{ "|\n", "" },
		/* The rest are mistakes. */
		{ "Records: [a]\n", "" },
		{ "a: 1\n---\n", "" },
		{ "", "...\n" },
		{ "", "- {e: 1, e: 2}\n" },
		{ "", "- [e\n" },
		{ "", "- *e\n" },
		{ "", "- e\xff\n" },
		{ "", "- [[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]\n" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(texts); i++)
		assert_streamed_alike(texts[i][0], texts[i][1], 17000);
}
END_TEST

START_TEST(a_line_may_end_anywhere_in_a_read)
{
	for (int len = 65514; len < 65520; len++)
		assert_streamed_alike("", "", len);
}
END_TEST

START_TEST(many_lines_may_be_for_libyaml)
{
	struct sink middle = { 0 };

	for (int i = 0; i < 2100; i++)
		sink_printf(&middle, "- e %d\n", i);
	assert_streamed_alike("", keep_text(&middle), 1);
}
END_TEST

SUITE(yaml_lines)
{
	tcase_add_test(tests, what_verify_writes_is_simple);
	tcase_add_test(tests, a_mistake_is_not_simple);
	tcase_add_test(tests, a_changed_line_is_read_alike_or_not_at_all);
	tcase_add_test(tests, a_file_is_read_alike_by_lines);
	tcase_add_test(tests, a_line_may_end_anywhere_in_a_read);
	tcase_add_test(tests, many_lines_may_be_for_libyaml);
}
