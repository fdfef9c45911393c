/* Each key that the corpus uses refuses a value that makes no sense. */
#include <glob.h>

#include "helpers.h"

#include "base/file.h"
#include "base/names.h"
#include "cases/catalog.h"
#include "yaml/emit.h"
#include "yaml/parse.h"

struct spoiler {
	const char *path;
	struct node *root;
	/* Each key is tried once below each other key. */
	struct names tried;
	size_t nr_tried;
};

/* scenario_error() requires that there is an error just if the scenario fails. */
static const char *error_of(const struct node *root)
{
	struct diag diag = { 0 };
	struct emitter emitter;
	struct sink text = { 0 };
	const char *error;

	emitter_open(&emitter, &text);
	for (const struct node *node = root->first; node; node = node->next)
		emit_node(&emitter, node, 1);
	ck_assert(!emitter_close(&emitter, &diag));
	error = scenario_error(sink_string(&text));
	sink_release(&text);
	return error;
}

static void spoil(struct spoiler *spoiler, struct node *node, const char *name)
{
	struct node word = { .kind = NODE_WORD, .text = "zz", .key = "zz" };
	struct node map = { .kind = NODE_MAP,
			    .text = "",
			    .key = "zz",
			    .first = &word,
			    .count = 1 };
	const struct node sound = *node;
	const char *error;

	/* A word may be right, for a name, but then there is no error. */
	node->kind = NODE_WORD;
	node->text = "zz";
	node->first = NULL;
	node->count = 0;
	error_of(spoiler->root);

	node->kind = NODE_MAP;
	node->text = "";
	node->first = &map;
	node->count = 1;
	error = error_of(spoiler->root);
	ck_assert_msg(has_prefix(error, "s.yaml:"),
		      "%s, %s takes a mapping: '%s'", spoiler->path, name,
		      error);
	*node = sound;
}

static void spoil_below(struct spoiler *spoiler, struct node *parent,
			const char *outer_key)
{
	/* These are for the suite, and gen passes over them. */
	static const char *const passed_over[] = {
		"title",   "goldens",	 "finding",
		"answers", "written_by", "not_for_others"
	};

	for (struct node *node = parent->first; node; node = node->next) {
		const char *key = node->key ? node->key : "[]";
		char name[128];

		if (parent == spoiler->root &&
		    text_is_among(key, passed_over, ARRAY_SIZE(passed_over)))
			continue;
		snprintf(name, sizeof(name), "%s.%s", outer_key, key);
		if (names_find(&spoiler->tried, name) == NO_POSITION) {
			ck_assert(names_add(&spoiler->tried,
					    arena_strdup(&spoiler->tried.arena,
							 name),
					    spoiler->nr_tried++));
			spoil(spoiler, node, name);
		}
		spoil_below(spoiler, node, node->key ? node->key : outer_key);
	}
}

START_TEST(each_key_of_the_corpus)
{
	struct spoiler spoiler = { 0 };
	char corpus[PATH_MAX];
	struct diag diag = { 0 };
	glob_t cases;

	ck_assert_msg(!find_own_corpus(corpus, &diag), "%s", diag.error);
	ck_assert(!glob(format_text("%s/*.yaml", corpus), 0, NULL, &cases));
	for (size_t i = 0; i < cases.gl_pathc; i++) {
		struct sink text = { 0 };
		struct arena arena = { 0 };

		spoiler.path = cases.gl_pathv[i];
		ck_assert(!file_load(spoiler.path, &text, &diag));
		ck_assert(!parse_yaml_text(sink_string(&text), spoiler.path,
					   &arena, &spoiler.root, &diag));
		spoil_below(&spoiler, spoiler.root, "");
		arena_release(&arena);
		sink_release(&text);
	}
	ck_assert_uint_gt(spoiler.nr_tried, 500);
	names_release(&spoiler.tried);
	globfree(&cases);
}
END_TEST

SUITE(spoiled)
{
	tcase_add_test(tests, each_key_of_the_corpus);
}
