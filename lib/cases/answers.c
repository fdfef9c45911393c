#include "cases/answers.h"

#include <string.h>

#define BLANKS " \t\r"

int question_check_name(const struct node *node, struct diag *diag)
{
	const size_t len =
		strspn(node->key, "abcdefghijklmnopqrstuvwxyz0123456789-_.");

	if (len && len <= MOST_QUESTION_BYTES && !node->key[len])
		return 0;
	return fail_at(
		diag, &node->key_mark,
		"found '%.60s', expected a question's name: up to %d small letters, digits, '-', '_' and '.'",
		node->key, MOST_QUESTION_BYTES);
}

static int check_answer(const struct node *answer, struct diag *diag)
{
	if (answer->kind != NODE_LIST && !node_is_scalar(answer))
		return fail_expected(diag, answer, "a text or a list of lines");
	for (const struct node *line = node_first(answer); line;
	     line = line->next) {
		if (!node_is_scalar(line))
			return fail_expected(
				diag, line,
				"a line of text; quote one that has ': ' in it");
	}
	return 0;
}

int answers_check(const struct node *answers, struct diag *diag)
{
	if (node_expect_map(answers, NULL, diag))
		return FAILURE;
	for (const struct node *answer = node_first(answers); answer;
	     answer = answer->next) {
		if (question_check_name(answer, diag) ||
		    check_answer(answer, diag))
			return FAILURE;
	}
	return 0;
}

void answer_put_text(struct sink *out, const char *text)
{
	for (text += strspn(text, BLANKS "\n"); *text;
	     text += strspn(text, BLANKS "\n")) {
		const size_t len = strcspn(text, BLANKS "\n");

		sink_bytes(out, text, len);
		text += len + strspn(text + len, BLANKS);
		sink_text(out, *text && *text != '\n' ? " " : "\n");
	}
}

void answer_put(struct sink *out, const struct node *answer)
{
	answer_put_text(out, answer->text);
	for (const struct node *line = node_first(answer); line;
	     line = line->next)
		answer_put_text(out, line->text);
}
