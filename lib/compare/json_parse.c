#include "compare/json_parse.h"

#include <jansson.h>

#include "yaml/parse.h"

/* Returns the length of the string that starts @text, with its quotes. */
static size_t string_length(const char *text)
{
	size_t len = 1;

	while (text[len] && text[len] != '"')
		len += text[len] == '\\' && text[len + 1] ? 2 : 1;
	return len + (text[len] == '"');
}

/*
 * jansson's integers end at 2^63, and its reals would round a time, so it gets
 * each number as a string.
 */
static void quote_numbers(const char *line, struct sink *out)
{
	while (*line) {
		size_t len = strcspn(line, "\"-0123456789");

		if (len) {
			sink_bytes(out, line, len);
		} else if (*line == '"') {
			len = string_length(line);
			sink_bytes(out, line, len);
		} else {
			len = strspn(line, "-+.eE0123456789");
			sink_char(out, '"');
			sink_bytes(out, line, len);
			sink_char(out, '"');
		}
		line += len;
	}
}

static struct node *convert(json_t *value, struct arena *arena);

static struct node *convert_object(json_t *object, struct arena *arena)
{
	struct node *map = node_new(arena, NODE_MAP, "");

	for (void *at = json_object_iter(object); at;
	     at = json_object_iter_next(object, at)) {
		const char *key = arena_strdup(arena, json_object_iter_key(at));

		if (!key ||
		    !node_add(map, key,
			      convert(json_object_iter_value(at), arena)))
			return NULL;
	}
	return map;
}

static struct node *convert_array(const json_t *array, struct arena *arena)
{
	struct node *list = node_new(arena, NODE_LIST, "");

	for (size_t i = 0; i < json_array_size(array); i++) {
		if (!node_add(list, NULL,
			      convert(json_array_get(array, i), arena)))
			return NULL;
	}
	return list;
}

/* Returns NULL when memory runs out. */
static struct node *convert(json_t *value, struct arena *arena)
{
	switch (json_typeof(value)) {
	case JSON_OBJECT:
		return convert_object(value, arena);
	case JSON_ARRAY:
		return convert_array(value, arena);
	case JSON_STRING:
		return node_new(arena, NODE_STRING,
				arena_strdup(arena, json_string_value(value)));
	case JSON_TRUE:
		return node_new(arena, NODE_WORD, "true");
	case JSON_FALSE:
		return node_new(arena, NODE_WORD, "false");
	default:
		return node_new(arena, NODE_NULL, "");
	}
}

/* *@top stays NULL if the line is no JSON. */
static int parse_json(const char *line, struct arena *arena, struct node **top,
		      struct diag *diag)
{
	struct sink quoted = { 0 };
	json_t *value;

	quote_numbers(line, &quoted);
	value = json_loads(sink_string(&quoted), JSON_REJECT_DUPLICATES, NULL);
	if (!value)
		return sink_close(&quoted, 0, diag);
	sink_release(&quoted);
	*top = convert(value, arena);
	json_decref(value);
	return *top ? 0 : fail_memory(diag);
}

/* Filters written for 0.1.0 may print bare keys and hex, as YAML allows. */
static int parse_flow_yaml(const char *line, struct arena *arena,
			   struct node **top, struct diag *diag)
{
	struct diag quiet = diag_quiet(diag);

	if (!parse_yaml_text(line, "JSON", arena, top, &quiet))
		return 0;
	*top = NULL;
	/* The reader is not to blame for our lack of memory. */
	return quiet.cause ? diag_adopt(diag, &quiet, FAILURE) : 0;
}

int json_parse_object(const char *line, struct arena *arena,
		      const struct node **object, struct diag *diag)
{
	struct node *top = NULL;

	*object = NULL;
	if (parse_json(line, arena, &top, diag))
		return FAILURE;
	if (!top && parse_flow_yaml(line, arena, &top, diag))
		return FAILURE;
	if (top && top->kind == NODE_MAP && top->count)
		*object = top;
	return diag_check_interrupt(diag);
}
