#include "yaml/node.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"

struct node *node_new(struct arena *arena, enum node_kind kind,
		      const char *text)
{
	struct node *node = text ? arena_alloc(arena, 1, sizeof(*node)) : NULL;

	if (node) {
		node->kind = kind;
		node->text = text;
	}
	return node;
}

struct node *node_add(struct node *parent, const char *key, struct node *child)
{
	if (!parent || !child)
		return NULL;
	child->key = key;
	child->next = NULL;
	*(parent->last ? &parent->last->next : &parent->first) = child;
	parent->last = child;
	parent->count++;
	return child;
}

const struct node *node_first(const struct node *node)
{
	return node ? node->first : NULL;
}

const struct node *node_get(const struct node *map, const char *key)
{
	const struct node *child = map && map->kind == NODE_MAP ? map->first :
								  NULL;

	while (child && !name_equal(child->key, key))
		child = child->next;
	return child;
}

void mark_prefix(struct diag *diag, const struct mark *mark)
{
	if (mark->line)
		diag_prefix_error(diag, "%s:%" PRIu32 ":%" PRIu32, mark->source,
				  mark->line, mark->column);
	else if (mark->source)
		diag_prefix_error(diag, "%s", mark->source);
}

void mark_error(struct diag *diag, const struct mark *mark, const char *format,
		...)
{
	char text[sizeof(diag->error)];
	va_list args;

	va_start(args, format);
	vsnprintf(text, sizeof(text), format, args);
	va_end(args);
	diag_set_error(diag, "%s", text);
	mark_prefix(diag, mark);
}

void mark_unknown(struct diag *diag, const struct mark *mark, const char *what,
		  const struct nearest *nearest)
{
	mark_error(diag, mark, "unknown %s '%.60s'; the nearest is '%s'", what,
		   nearest->word, nearest->best ? nearest->best : "");
}

static const char *name_of_kind(enum node_kind kind)
{
	if (kind == NODE_NULL)
		return "nothing";
	return kind == NODE_LIST ? "a list" : "a mapping";
}

void node_mismatch(struct diag *diag, const struct node *node,
		   const char *expected, ...)
{
	char wanted[256], found[80];
	va_list args;

	va_start(args, expected);
	vsnprintf(wanted, sizeof(wanted), expected, args);
	va_end(args);
	if (node_is_scalar(node))
		snprintf(found, sizeof(found), "'%.60s'", node->text);
	else
		snprintf(found, sizeof(found), "%s", name_of_kind(node->kind));
	mark_error(diag, &node->mark, "%s%sfound %s, expected %s",
		   node->key ? node->key : "", node->key ? ": " : "", found,
		   wanted);
}

int node_unsigned(const struct node *node, uint64_t most, uint64_t *value,
		  struct diag *diag)
{
	if (node && (!parse_unsigned(node->text, value) || *value > most))
		return fail_expected(diag, node, "a number from 0 to %" PRIu64,
				     most);
	return 0;
}

int node_bool(const struct node *node, bool *value, struct diag *diag)
{
	if (node && !parse_bool(node->text, value))
		return fail_expected(diag, node, "true or false");
	return 0;
}

int node_text(const struct node *node, const char **value, struct diag *diag)
{
	if (node && !node_is_scalar(node))
		return fail_expected(diag, node, "text");
	if (node)
		*value = node->text;
	return 0;
}

int node_choice(const struct node *node, const char *const *choices,
		size_t *value, struct diag *diag)
{
	struct sink expected = { 0 };

	if (!node)
		return 0;
	for (size_t i = 0; choices[i]; i++) {
		if (name_equal(choices[i], node->text)) {
			*value = i;
			return 0;
		}
	}
	for (size_t i = 0; choices[i]; i++)
		sink_printf(&expected, "%s%s", i ? ", " : "", choices[i]);
	node_mismatch(diag, node, "one of: %s", sink_string(&expected));
	sink_release(&expected);
	return FAILURE;
}

int node_expect_list(const struct node *node, struct diag *diag)
{
	if (node && node->kind != NODE_LIST && node->kind != NODE_NULL)
		return fail_expected(diag, node, "a list");
	return 0;
}

int node_expect_map(const struct node *node, const char *const *keys,
		    struct diag *diag)
{
	if (node && node->kind != NODE_MAP && node->kind != NODE_NULL)
		return fail_expected(diag, node, "a mapping");
	for (const struct node *child = node_first(node); child && keys;
	     child = child->next) {
		struct nearest nearest = { child->key };
		const char *const *key = keys;

		while (*key && !name_equal(*key, child->key))
			key++;
		if (*key)
			continue;
		for (key = keys; *key; key++)
			nearest_offer(&nearest, *key);
		return fail_unknown(diag, &child->key_mark, "key", &nearest);
	}
	return 0;
}
