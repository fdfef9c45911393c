#include "readers/demands.h"

struct list_reader {
	struct adapter *adapter;
	struct path_list *list;
	/* Only record types may be named. */
	bool wants_types;
	struct diag *diag;
};

static int add_name(const struct list_reader *reader, const char *name,
		    const struct mark *mark)
{
	const struct json_keys *keys = &reader->adapter->keys;
	struct path_list *list = reader->list;
	struct nearest nearest = { .word = name };
	const char *path = NULL;

	/* Every path starts with the empty one. */
	if (name_equal(name, "all"))
		path = "";
	nearest_offer(&nearest, "all");
	for (size_t i = 0; i < keys->count && !path; i++) {
		if (reader->wants_types && keys->list[i].parent != NO_POSITION)
			continue;
		if (name_equal(name, keys->list[i].path))
			path = keys->list[i].path;
		nearest_offer(&nearest, keys->list[i].path);
	}
	if (!path)
		return fail_unknown(reader->diag, mark,
				    reader->wants_types ? "record type" :
							  "record type or key",
				    &nearest);
	list->paths = arena_grow(&reader->adapter->arena, list->paths,
				 list->count, sizeof(*list->paths));
	if (!list->paths)
		return fail_memory(reader->diag);
	list->paths[list->count++] = path;
	return 0;
}

static int add_names(const struct list_reader *reader, const char *text,
		     const struct mark *mark)
{
	char *rest = arena_strdup(&reader->adapter->arena, text);

	if (!rest)
		return fail_memory(reader->diag);
	while (rest) {
		const char *name = strsep(&rest, ",");

		if (add_name(reader, name + strspn(name, " "), mark))
			return FAILURE;
	}
	return 0;
}

/* @node is NULL, a list of names, or a text with commas between them. */
static int read_list(const struct list_reader *reader, const struct node *node)
{
	if (!node)
		return 0;
	*reader->list = (struct path_list){ 0 };
	if (node_is_scalar(node))
		return add_names(reader, node->text, &node->mark);
	if (node->kind != NODE_LIST || !node->count)
		return fail_expected(reader->diag, node, "a list of names");
	for (const struct node *item = node->first; item; item = item->next) {
		const char *name;

		if (node_text(item, &name, reader->diag) ||
		    add_name(reader, name, &item->mark))
			return FAILURE;
	}
	return 0;
}

static int read_lists(struct adapter *adapter, struct check *check,
		      const struct node *require, const struct node *types,
		      struct diag *diag)
{
	const struct list_reader of_keys = { .adapter = adapter,
					     .list = &check->required,
					     .diag = diag },
				 of_types = { .adapter = adapter,
					      .list = &check->types,
					      .wants_types = true,
					      .diag = diag };

	if (!adapter->keys.count && json_keys_list(&adapter->keys, diag))
		return FAILURE;
	if (read_list(&of_keys, require))
		return FAILURE;
	return read_list(&of_types, types);
}

int demands_read(struct adapter *adapter, struct check *check,
		 const struct node *node, struct diag *diag)
{
	const struct node *require = node_get(node, "require"),
			  *types = node_get(node, "types"),
			  *either = require ? require : types;

	if (check_expects(check, FORMAT_JSON))
		return read_lists(adapter, check, require, types, diag);
	if (!either)
		return 0;
	return fail_at(diag, &either->key_mark,
		       "'%s' needs 'expect: {format: json}'", either->key);
}

int demands_override(struct adapter *adapter, const char *require,
		     const char *types, struct diag *diag)
{
	const struct node keys = { .kind = NODE_STRING,
				   .text = require,
				   .mark.source = "--require" },
			  names = { .kind = NODE_STRING,
				    .text = types,
				    .mark.source = "--types" };
	bool has_json = false;

	for (size_t i = 0; i < adapter->nr_checks; i++) {
		struct check *check = &adapter->checks[i];

		if (!check_expects(check, FORMAT_JSON))
			continue;
		has_json = true;
		if (read_lists(adapter, check, require ? &keys : NULL,
			       types ? &names : NULL, diag))
			return FAILURE;
	}
	if (has_json || (!require && !types))
		return 0;
	return fail(
		diag,
		"%s needs --reader-format json, or an adapter that expects JSON",
		require ? "--require" : "--types");
}
