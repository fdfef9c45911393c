#include "yaml/parse.h"

#include <yaml.h>

#include "base/file.h"
#include "base/names.h"
#include "base/text.h"
#include "yaml/limits.h"

struct anchor {
	const struct node *node;
	/* How many nodes it stands for, with its own aliases spelled out. */
	uint64_t weight;
};

struct parser {
	yaml_parser_t yaml;
	yaml_event_t event;
	const char *name;
	struct diag *diag;
	int fd;
	uint64_t offset;
	/* The error is then in @diag already. */
	bool read_failed;
	const struct item_stream *stream;
	/* For what outlives a streamed item, and for what does not. */
	struct arena *lasting;
	struct arena item;
	struct names anchor_names;
	struct anchor *anchors;
	size_t nr_anchors;
	uint64_t weight;
	uint64_t aliased;
};

static int parse_node(struct parser *parser, struct arena *arena,
		      unsigned int depth, struct node **node);

static struct mark mark_of(const struct parser *parser, yaml_mark_t mark)
{
	return (struct mark){ parser->name, (uint32_t)mark.line + 1,
			      (uint32_t)mark.column + 1 };
}

static int advance(struct parser *parser)
{
	const yaml_parser_t *yaml = &parser->yaml;
	struct mark mark;

	yaml_event_delete(&parser->event);
	if (yaml_parser_parse(&parser->yaml, &parser->event))
		return diag_check_interrupt(parser->diag);
	if (parser->read_failed)
		return FAILURE;
	if (!yaml->problem)
		return fail_memory(parser->diag);
	if (yaml->error == YAML_READER_ERROR)
		return fail(
			parser->diag,
			"%s: offset %zu: %s; expected YAML in UTF-8, or in UTF-16 with a byte order mark",
			parser->name, yaml->problem_offset, yaml->problem);
	mark = mark_of(parser, yaml->problem_mark);
	return fail_at(
		parser->diag, &mark, "%s%s%s%s", yaml->problem,
		yaml->context ? " " : "", yaml->context ? yaml->context : "",
		strstr(yaml->problem, "cannot start any token") ?
			" (YAML is not indented with tabs, nor put in a Markdown fence)" :
			"");
}

static int parse_alias(struct parser *parser, struct node *node)
{
	const char *name = (const char *)parser->event.data.alias.anchor;
	const size_t position = names_find(&parser->anchor_names, name);
	const struct anchor *anchor;

	if (position == NO_POSITION)
		return fail_at(parser->diag, &node->mark,
			       "no anchor '%.60s' before this alias", name);
	anchor = &parser->anchors[position];
	parser->weight += anchor->weight;
	parser->aliased += anchor->weight;
	if (parser->aliased > LIMIT_YAML_ALIASED_NODES)
		return fail_at(
			parser->diag, &node->mark,
			"aliases stand for more than %d values, which is the limit",
			LIMIT_YAML_ALIASED_NODES);
	*node = *anchor->node;
	return 0;
}

/* Other programs leave "nuLL" unquoted, since to them it is a string. */
static bool is_null(const char *text)
{
	static const char *const words[] = { "null", "Null", "NULL", "~", "" };

	return (!*text || strchr("nN~", *text)) &&
	       text_is_among(text, words, ARRAY_SIZE(words));
}

static int parse_scalar(struct parser *parser, struct arena *arena,
			struct node *node)
{
	const char *text = (const char *)parser->event.data.scalar.value;
	const bool plain = parser->event.data.scalar.style ==
			   YAML_PLAIN_SCALAR_STYLE;

	if (strlen(text) != parser->event.data.scalar.length)
		return fail_at(
			parser->diag, &node->mark,
			"a NUL would cut this text short; use the key's .padding or .hex form");
	if (plain && is_null(text))
		return 0;
	node->kind = plain ? NODE_WORD : NODE_STRING;
	node->text = arena_strdup(arena, text);
	return node->text ? 0 : fail_memory(parser->diag);
}

static int parse_list(struct parser *parser, struct arena *arena,
		      unsigned int depth, struct node *list, bool streamed)
{
	list->kind = NODE_LIST;
	for (;;) {
		struct node *item;

		if (advance(parser))
			return FAILURE;
		if (parser->event.type == YAML_SEQUENCE_END_EVENT)
			return 0;
		if (parse_node(parser, streamed ? &parser->item : arena,
			       depth + 1, &item))
			return FAILURE;
		if (streamed) {
			const int result = parser->stream->take(
				parser->stream->context, item);

			if (result)
				return result;
			arena_reset(&parser->item);
			parser->aliased = 0;
		} else {
			node_add(list, NULL, item);
		}
	}
}

/* YAML's "<<": the keys of @from that @map lacks. */
static int merge(struct parser *parser, struct arena *arena, struct node *map,
		 const struct node *from)
{
	if (node_expect_map(from, NULL, parser->diag))
		return FAILURE;
	for (const struct node *child = from->first; child;
	     child = child->next) {
		if (!node_get(map, child->key) &&
		    !node_add(map, child->key,
			      arena_copy(arena, child, sizeof(*child))))
			return fail_memory(parser->diag);
	}
	return 0;
}

static int parse_value(struct parser *parser, struct arena *arena,
		       unsigned int depth, const char *key, struct node **value)
{
	if (advance(parser))
		return FAILURE;
	if (depth || !parser->stream || !name_equal(key, parser->stream->key) ||
	    parser->event.type != YAML_SEQUENCE_START_EVENT)
		return parse_node(parser, arena, depth + 1, value);
	*value = node_new(arena, NODE_LIST, "");
	return *value ? parse_list(parser, arena, depth + 1, *value, true) :
			fail_memory(parser->diag);
}

static int parse_map(struct parser *parser, struct arena *arena,
		     unsigned int depth, struct node *map)
{
	const struct node *merged = NULL;

	map->kind = NODE_MAP;
	for (;;) {
		struct node *key, *value;
		int result;

		if (advance(parser))
			return FAILURE;
		if (parser->event.type == YAML_MAPPING_END_EVENT)
			break;
		if (parse_node(parser, arena, depth + 1, &key))
			return FAILURE;
		if (!node_is_scalar(key))
			return fail_expected(parser->diag, key, "a key");
		if (node_get(map, key->text))
			return fail_at(parser->diag, &key->mark,
				       "the key '%.60s' is given twice",
				       key->text);
		if (map->count == LIMIT_YAML_KEYS)
			return fail_at(parser->diag, &key->mark,
				       "more than %d keys, which is the limit",
				       LIMIT_YAML_KEYS);
		result = parse_value(parser, arena, depth, key->text, &value);
		if (result)
			return result;
		value->key_mark = key->mark;
		if (!strcmp(key->text, "<<") && !merged)
			merged = value;
		else
			node_add(map, key->text, value);
	}
	return merged ? merge(parser, arena, map, merged) : 0;
}

static const char *anchor_name(const yaml_event_t *event)
{
	if (event->type == YAML_SCALAR_EVENT)
		return (const char *)event->data.scalar.anchor;
	if (event->type == YAML_SEQUENCE_START_EVENT)
		return (const char *)event->data.sequence_start.anchor;
	return event->type == YAML_MAPPING_START_EVENT ?
		       (const char *)event->data.mapping_start.anchor :
		       NULL;
}

static int parse_contents(struct parser *parser, struct arena *arena,
			  unsigned int depth, struct node *node)
{
	switch (parser->event.type) {
	case YAML_ALIAS_EVENT:
		return parse_alias(parser, node);
	case YAML_SEQUENCE_START_EVENT:
		return parse_list(parser, arena, depth, node, false);
	case YAML_MAPPING_START_EVENT:
		return parse_map(parser, arena, depth, node);
	default:
		return parse_scalar(parser, arena, node);
	}
}

static int add_anchor(struct parser *parser, const char *name,
		      struct anchor anchor)
{
	if (parser->nr_anchors == LIMIT_YAML_ANCHORS)
		return fail_at(parser->diag, &anchor.node->mark,
			       "more than %d anchors, which is the limit",
			       LIMIT_YAML_ANCHORS);
	parser->anchors = arena_grow(parser->lasting, parser->anchors,
				     parser->nr_anchors, sizeof(anchor));
	if (!parser->anchors ||
	    !names_replace(&parser->anchor_names, name, parser->nr_anchors))
		return fail_memory(parser->diag);
	parser->anchors[parser->nr_anchors++] = anchor;
	return 0;
}

/* The node's first event is the current one. */
static int parse_node(struct parser *parser, struct arena *arena,
		      unsigned int depth, struct node **node)
{
	const struct mark mark = mark_of(parser, parser->event.start_mark);
	const char *anchor = anchor_name(&parser->event);
	const uint64_t weight_before = parser->weight++;
	int result;

	if (depth > LIMIT_YAML_DEPTH)
		return fail_at(parser->diag, &mark,
			       "nested more than %d deep, which is the limit",
			       LIMIT_YAML_DEPTH);
	if (anchor) {
		arena = parser->lasting;
		anchor = arena_strdup(arena, anchor);
		if (!anchor)
			return fail_memory(parser->diag);
	}
	*node = node_new(arena, NODE_NULL, "");
	if (!*node)
		return fail_memory(parser->diag);
	(*node)->mark = mark;
	result = parse_contents(parser, arena, depth, *node);
	if (result || !anchor)
		return result;
	return add_anchor(parser, anchor,
			  (struct anchor){ *node,
					   parser->weight - weight_before });
}

static int skip_events(struct parser *parser, unsigned int count)
{
	while (count--) {
		if (advance(parser))
			return FAILURE;
	}
	return 0;
}

static int parse_document(struct parser *parser, struct node **root)
{
	struct mark mark;
	int result;

	/* The stream's start, then the document's. */
	if (skip_events(parser, 2))
		return FAILURE;
	if (parser->event.type == YAML_STREAM_END_EVENT)
		return fail(parser->diag,
			    "%s: found no YAML, only blank lines or comments",
			    parser->name);
	result = advance(parser) ? FAILURE :
				   parse_node(parser, parser->lasting, 0, root);
	if (result || skip_events(parser, 2))
		return result ? result : FAILURE;
	mark = mark_of(parser, parser->event.start_mark);
	if (parser->event.type != YAML_STREAM_END_EVENT)
		return fail_at(parser->diag, &mark,
			       "found a second YAML document, expected one");
	return 0;
}

static int parse(struct parser *parser, struct node **root)
{
	const int result = parse_document(parser, root);

	yaml_event_delete(&parser->event);
	yaml_parser_delete(&parser->yaml);
	names_release(&parser->anchor_names);
	arena_release(&parser->item);
	return result;
}

static int read_input(void *context, unsigned char *bytes, size_t size,
		      size_t *got)
{
	struct parser *parser = context;
	const int64_t count =
		file_read_at(parser->fd, bytes, size, parser->offset);

	if (count < 0) {
		diag_set_errno(parser->diag, parser->name);
		parser->read_failed = true;
		return 0;
	}
	*got = (size_t)count;
	parser->offset += *got;
	return 1;
}

int parse_yaml_file(int fd, const char *name, const struct item_stream *stream,
		    struct arena *arena, struct node **root, struct diag *diag)
{
	struct parser parser = { .name = name,
				 .diag = diag,
				 .fd = fd,
				 .stream = stream,
				 .lasting = arena };

	if (!yaml_parser_initialize(&parser.yaml))
		return fail_memory(diag);
	yaml_parser_set_input(&parser.yaml, read_input, &parser);
	return parse(&parser, root);
}

int parse_yaml_text(const char *text, const char *name, struct arena *arena,
		    struct node **root, struct diag *diag)
{
	struct parser parser = { .name = name, .diag = diag, .lasting = arena };

	if (!yaml_parser_initialize(&parser.yaml))
		return fail_memory(diag);
	yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)text,
				     strlen(text));
	return parse(&parser, root);
}
