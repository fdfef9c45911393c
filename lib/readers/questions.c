#include "readers/questions.h"

#include "base/file.h"
#include "cases/answers.h"
#include "cases/capabilities.h"

const struct question *question_named(const struct adapter *adapter,
				      const char *name)
{
	for (size_t i = 0; i < adapter->nr_questions; i++) {
		if (!strcmp(adapter->questions[i].check.name, name))
			return &adapter->questions[i];
	}
	return NULL;
}

static int read_question(struct adapter *adapter, const struct node *node,
			 struct diag *diag)
{
	static const char *const keys[] = { "run", "filter", "lacks", "with",
					    NULL };
	struct question question = { .check = { .name = node->key,
						.has_expectation = true } };
	const char *with = "";

	if (question_check_name(node, diag) ||
	    node_expect_map(node, keys, diag) ||
	    node_text(node_get(node, "run"), &question.check.run, diag) ||
	    node_text(node_get(node, "filter"), &question.check.filter, diag) ||
	    node_text(node_get(node, "lacks"), &question.lacks, diag) ||
	    node_text(node_get(node, "with"), &with, diag))
		return FAILURE;
	if (capabilities_parse(&question.with, with, diag))
		return fail_marked(diag, &node_get(node, "with")->mark);
	if (!question.check.run)
		return fail_expected(diag, node,
				     "a question with a 'run' command");
	if (question_named(adapter, node->key))
		return fail_at(diag, &node->key_mark,
			       "the question '%s' is given twice", node->key);
	adapter->questions = arena_grow(&adapter->arena, adapter->questions,
					adapter->nr_questions,
					sizeof(question));
	if (!adapter->questions)
		return fail_memory(diag);
	adapter->questions[adapter->nr_questions++] = question;
	return 0;
}

static int read_mapping(struct adapter *adapter, const struct node *map,
			struct diag *diag)
{
	if (node_expect_map(map, NULL, diag))
		return FAILURE;
	for (const struct node *node = node_first(map); node;
	     node = node->next) {
		if (read_question(adapter, node, diag))
			return FAILURE;
	}
	return 0;
}

static bool is_yaml(const char *name)
{
	return has_suffix(name, ".yaml");
}

int questions_read(struct adapter *adapter, const struct node *node,
		   struct diag *diag)
{
	char directory[PATH_MAX], path[PATH_MAX];
	const char **names;
	size_t count;

	if (!node || !node_is_scalar(node))
		return read_mapping(adapter, node, diag);
	if (path_format(directory, diag, "%s/%s",
			strchr(adapter->environment[1], '=') + 1, node->text) ||
	    list_directory(directory, is_yaml, &adapter->arena, &names, &count,
			   diag))
		return fail_marked(diag, &node->mark);
	for (size_t i = 0; i < count; i++) {
		struct node *top;

		if (path_format(path, diag, "%s/%s", directory, names[i]) ||
		    adapter_parse(adapter, path, &top, diag) ||
		    read_mapping(adapter, top, diag))
			return FAILURE;
	}
	return 0;
}
