/*
 * Each space is as shown. A string is printable ASCII in either kind of quotes,
 * with no escape.
 *
 *   line:  "- " (word | pair) newline
 *   pair:  word ": " value
 *   value: word | string | "[" value ", " ... "]" | "{" pair ", " ... "}"
 */
#include "yaml/line.h"

#include "yaml/limits.h"
#include "yaml/parse.h"

/* Far below YAML's own limit on a key. */
#define LONGEST_KEY 64
/* A scenario's records are in a list, which is in the top-level mapping. */
#define ITEM_DEPTH 2

struct scanner {
	const char *line;
	const char *at;
	struct mark mark;
	struct arena *arena;
};

static bool is_in_word(char letter)
{
	return (letter >= '-' && letter <= '9') ||
	       (letter >= 'a' && letter <= 'z') || letter == '_' ||
	       (letter >= 'A' && letter <= 'Z') || letter == '=' ||
	       letter == '+';
}

static bool is_in_string(char letter, char quote)
{
	return letter >= ' ' && letter <= '~' && letter != quote &&
	       letter != '\\';
}

static size_t word_length(const char *text)
{
	size_t len = 0;

	while (is_in_word(text[len]))
		len++;
	/* A lone dash starts an item. */
	return len == 1 && *text == '-' ? 0 : len;
}

static struct mark here(const struct scanner *scanner)
{
	struct mark mark = scanner->mark;

	mark.column += (uint32_t)(scanner->at - scanner->line);
	return mark;
}

static bool skip(struct scanner *scanner, char letter)
{
	if (*scanner->at != letter)
		return false;
	scanner->at++;
	return true;
}

static const char *take_text(struct scanner *scanner, size_t len)
{
	scanner->at += len;
	return arena_copy(scanner->arena, scanner->at - len, len);
}

static bool read_word(struct scanner *scanner, struct node *node)
{
	const size_t len = word_length(scanner->at);
	const char *text = take_text(scanner, len);

	if (!len || !text)
		return false;
	if (!is_null_word(text)) {
		node->kind = NODE_WORD;
		node->text = text;
	}
	return true;
}

static bool read_string(struct scanner *scanner, struct node *node)
{
	const char quote = *scanner->at++;
	size_t len = 0;

	while (is_in_string(scanner->at[len], quote))
		len++;
	node->kind = NODE_STRING;
	node->text = take_text(scanner, len);
	return node->text && skip(scanner, quote);
}

static struct node *read_value(struct scanner *scanner, unsigned int depth);

static bool read_pair(struct scanner *scanner, unsigned int depth,
		      struct node *map)
{
	const struct mark mark = here(scanner);
	const size_t len = word_length(scanner->at);
	const char *key = take_text(scanner, len);
	struct node *value;

	if (!len || len > LONGEST_KEY || !key || is_null_word(key) ||
	    node_get(map, key) || map->count == LIMIT_YAML_KEYS)
		return false;
	if (!skip(scanner, ':') || !skip(scanner, ' '))
		return false;
	value = node_add(map, key, read_value(scanner, depth + 1));
	if (!value)
		return false;
	value->key_mark = mark;
	return true;
}

static bool read_child(struct scanner *scanner, unsigned int depth,
		       struct node *parent)
{
	if (parent->kind == NODE_MAP)
		return read_pair(scanner, depth, parent);
	return node_add(parent, NULL, read_value(scanner, depth + 1)) != NULL;
}

static bool read_children(struct scanner *scanner, unsigned int depth,
			  struct node *parent, char end)
{
	while (!skip(scanner, end)) {
		if (parent->count &&
		    !(skip(scanner, ',') && skip(scanner, ' ')))
			return false;
		if (!read_child(scanner, depth, parent))
			return false;
	}
	return true;
}

static bool read_contents(struct scanner *scanner, unsigned int depth,
			  struct node *node)
{
	if (skip(scanner, '{')) {
		node->kind = NODE_MAP;
		return read_children(scanner, depth, node, '}');
	}
	if (skip(scanner, '[')) {
		node->kind = NODE_LIST;
		return read_children(scanner, depth, node, ']');
	}
	if (*scanner->at == '"' || *scanner->at == '\'')
		return read_string(scanner, node);
	return read_word(scanner, node);
}

static struct node *start_node(const struct scanner *scanner)
{
	struct node *node = node_new(scanner->arena, NODE_NULL, "");

	if (node)
		node->mark = here(scanner);
	return node;
}

static struct node *read_value(struct scanner *scanner, unsigned int depth)
{
	struct node *node = start_node(scanner);

	if (!node || depth > LIMIT_YAML_DEPTH ||
	    !read_contents(scanner, depth, node))
		return NULL;
	return node;
}

static bool read_item(struct scanner *scanner, struct node *item)
{
	if (scanner->at[word_length(scanner->at)] != ':')
		return read_word(scanner, item);
	item->kind = NODE_MAP;
	return read_pair(scanner, ITEM_DEPTH, item);
}

struct node *read_simple_line(const char *line, struct mark mark,
			      struct arena *arena)
{
	struct scanner scanner = {
		.line = line, .at = line, .mark = mark, .arena = arena
	};
	struct node *item;

	if (!skip(&scanner, '-') || !skip(&scanner, ' '))
		return NULL;
	item = start_node(&scanner);
	if (!item || !read_item(&scanner, item) || !skip(&scanner, '\n'))
		return NULL;
	return item;
}
