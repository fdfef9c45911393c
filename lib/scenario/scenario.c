/* Loading a scenario, and its top-level keys. */
#include "scenario/scenario.h"

#include "base/text.h"
#include "model/container.h"
#include "scenario/key_lists.h"
#include "yaml/parse.h"

/* Of the scenario language; a file may state it as "version". */
#define SCENARIO_VERSION 1
#define FIRST_PID 1000

void scenario_init(struct scenario *scenario)
{
	*scenario = (struct scenario){ .fd = -1, .first_pid = FIRST_PID };
	scenario->survey.arena = &scenario->arena;
}

void scenario_release(struct scenario *scenario)
{
	file_close(&scenario->fd);
	names_release(&scenario->survey.function_uses);
	arena_release(&scenario->arena);
}

static int check_layer(struct scenario *scenario, const struct node *top,
		       struct diag *diag)
{
	const struct node *version = node_get(top, "version");
	const char *title = NULL;
	uint64_t number;

	if (top->kind != NODE_MAP)
		return fail_expected(
			diag, top,
			"a scenario: a mapping with keys such as events and records");
	if (version && (!parse_unsigned(version->text, &number) ||
			number != SCENARIO_VERSION))
		return fail_expected(
			diag, version,
			"%d, the only scenario version that this release knows",
			SCENARIO_VERSION);
	if (node_expect_map(top, top_level_keys, diag) ||
	    node_text(node_get(top, "title"), &title, diag) ||
	    node_expect_list(node_get(top, "records"), diag) ||
	    survey_defaults(&scenario->survey, node_get(top, "defaults"), diag))
		return FAILURE;
	for (const struct node *item = node_first(node_get(top, "records"));
	     item; item = item->next) {
		if (survey_item(&scenario->survey, item, diag))
			return FAILURE;
	}
	return 0;
}

struct loading {
	struct survey *survey;
	struct diag *diag;
};

static int survey_streamed(void *context, const struct node *item)
{
	const struct loading *loading = context;

	return survey_item(loading->survey, item, loading->diag);
}

int scenario_load_fd(struct scenario *scenario, int fd, const char *name,
		     struct diag *diag)
{
	struct loading loading = { .survey = &scenario->survey, .diag = diag };
	const struct item_stream records = { .key = "records",
					     .take = survey_streamed,
					     .context = &loading };

	if (fd < 0)
		return FAILURE;
	scenario->fd = fd;
	scenario->name = arena_strdup(&scenario->arena, name);
	if (!scenario->name)
		return fail_memory(diag);
	if (file_has_perf_magic(fd))
		return fail(
			diag,
			"%s: found a perf.data file, expected a scenario; use --from to start from one",
			name);
	if (parse_yaml_file(fd, scenario->name, &records, &scenario->arena,
			    &scenario->layers[LAYER_FILE], diag))
		return FAILURE;
	return check_layer(scenario, scenario->layers[LAYER_FILE], diag);
}

int scenario_load(struct scenario *scenario, const char *path,
		  struct diag *diag)
{
	return scenario_load_fd(scenario, file_open_seekable(path, diag),
				strcmp(path, "-") ? path : "standard input",
				diag);
}

int scenario_load_text(struct scenario *scenario, const void *text, size_t len,
		       const char *name, struct diag *diag)
{
	return scenario_load_fd(scenario, memory_file(text, len, diag), name,
				diag);
}

int scenario_add_layer(struct scenario *scenario, enum layer layer,
		       const char *yaml, const char *name, struct diag *diag)
{
	if (parse_yaml_text(yaml, name, &scenario->arena,
			    &scenario->layers[layer], diag))
		return FAILURE;
	return check_layer(scenario, scenario->layers[layer], diag);
}

const struct node *scenario_get(const struct scenario *scenario,
				const char *key)
{
	const struct node *node = NULL;

	for (size_t layer = LAYERS; layer-- > 0 && !node;)
		node = node_get(scenario->layers[layer], key);
	return node;
}

/* A key may list several values: gen takes the first, the suite each. */
static int read_member(const struct node *node, size_t member,
		       struct encoding *encoding, struct diag *diag)
{
	struct encoding other = *encoding;

	if (node->kind != NODE_LIST || !node->first) {
		if (encoding_set(encoding, encoding_key(member), node->text,
				 diag))
			return fail_marked(diag, &node->mark);
		return 0;
	}
	for (const struct node *item = node->first; item; item = item->next) {
		if (encoding_set(item == node->first ? encoding : &other,
				 encoding_key(member), item->text, diag))
			return fail_marked(diag, &item->mark);
	}
	return 0;
}

static bool member_allows(const struct node *node, size_t member,
			  const struct encoding *encoding)
{
	struct diag ignored = { 0 };

	for (const struct node *item = node->first ? node->first : node; item;
	     item = node->first ? item->next : NULL) {
		struct encoding stated = *encoding;

		if (!encoding_set(&stated, encoding_key(member), item->text,
				  &ignored) &&
		    encoding_equal(&stated, encoding))
			return true;
	}
	return false;
}

int scenario_encoding(const struct scenario *scenario,
		      const struct encoding *choice, struct encoding *encoding,
		      struct diag *diag)
{
	struct encoding stated = encoding_unchosen();

	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		const struct node *node =
			scenario_get(scenario, encoding_key(member));

		if (node && read_member(node, member, &stated, diag))
			return FAILURE;
	}
	*encoding = encoding_with(encoding_with(encoding_default(), &stated),
				  choice);
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		const struct node *needed = node_get(
			scenario->layers[LAYER_DEFECT], encoding_key(member));

		if (needed && !member_allows(needed, member, encoding))
			return fail(diag, "%s needs %s: %s",
				    needed->mark.source, needed->key,
				    needed->first ? needed->first->text :
						    needed->text);
	}
	return encoding_check(encoding, diag);
}

bool scenario_allows(const struct scenario *scenario,
		     const struct encoding *encoding)
{
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		const struct node *node =
			scenario_get(scenario, encoding_key(member));

		if (node && !member_allows(node, member, encoding))
			return false;
	}
	return true;
}

bool scenario_has_world(const struct scenario *scenario)
{
	return scenario->survey.stack_depth ||
	       scenario_get(scenario, "binaries") ||
	       scenario_get(scenario, "kernel") ||
	       scenario_get(scenario, "guest") || scenario_get(scenario, "jit");
}

bool scenario_is_directory(const struct scenario *scenario,
			   const struct encoding *encoding)
{
	return scenario->survey.has_parts && !encoding->pipe;
}
