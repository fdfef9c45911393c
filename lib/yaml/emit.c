#include "yaml/emit.h"

#include <ctype.h>

#include "base/text.h"

/* libyaml looks this many events past the start of a list. */
#define LOOKAHEAD 2

static int write_output(void *context, unsigned char *bytes, size_t size)
{
	sink_bytes(context, bytes, size);
	return 1;
}

/* @made is the result of initialising @event. */
static void emit(struct emitter *emitter, yaml_event_t *event, int made)
{
	emitter->holds_text = true;
	if (made && emitter->failed)
		yaml_event_delete(event);
	else if (!made || !yaml_emitter_emit(&emitter->yaml, event))
		emitter->failed = true;
}

/* YAML 1.1 has these for true, false and null. */
static bool is_reserved_word(const char *text)
{
	bool ignored;

	return isalpha((unsigned char)*text) &&
	       (parse_bool(text, &ignored) || name_equal(text, "null") ||
		name_equal(text, "y") || name_equal(text, "n"));
}

/* Whether every YAML reader takes the bare text for a string. */
static bool reads_as_string(const char *text)
{
	return (isalpha((unsigned char)*text) || *text == '/') && text[1] &&
	       !is_reserved_word(text);
}

static void emit_scalar(struct emitter *emitter, const char *text, bool quote)
{
	yaml_event_t event;

	emit(emitter, &event,
	     yaml_scalar_event_initialize(
		     &event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1,
		     quote ? YAML_DOUBLE_QUOTED_SCALAR_STYLE :
			     YAML_ANY_SCALAR_STYLE));
}

static void emit_start(struct emitter *emitter, enum node_kind kind, bool block)
{
	yaml_event_t event;

	if (kind == NODE_MAP)
		emit(emitter, &event,
		     yaml_mapping_start_event_initialize(
			     &event, NULL, NULL, 1,
			     block ? YAML_BLOCK_MAPPING_STYLE :
				     YAML_FLOW_MAPPING_STYLE));
	else
		emit(emitter, &event,
		     yaml_sequence_start_event_initialize(
			     &event, NULL, NULL, 1,
			     block ? YAML_BLOCK_SEQUENCE_STYLE :
				     YAML_FLOW_SEQUENCE_STYLE));
}

static void emit_end(struct emitter *emitter, enum node_kind kind)
{
	yaml_event_t event;

	emit(emitter, &event,
	     kind == NODE_MAP ? yaml_mapping_end_event_initialize(&event) :
				yaml_sequence_end_event_initialize(&event));
}

void emitter_open(struct emitter *emitter, struct sink *out)
{
	yaml_event_t event;

	*emitter = (struct emitter){ .out = out };
	emitter->failed = !yaml_emitter_initialize(&emitter->yaml);
	yaml_emitter_set_output(&emitter->yaml, write_output, out);
	yaml_emitter_set_width(&emitter->yaml, -1);
	yaml_emitter_set_unicode(&emitter->yaml, 1);
	emit(emitter, &event,
	     yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
	emit(emitter, &event,
	     yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1));
	emit_start(emitter, NODE_MAP, true);
}

int emitter_close(struct emitter *emitter, struct diag *diag)
{
	yaml_event_t event;

	emit_end(emitter, NODE_MAP);
	emit(emitter, &event, yaml_document_end_event_initialize(&event, 1));
	emit(emitter, &event, yaml_stream_end_event_initialize(&event));
	yaml_emitter_delete(&emitter->yaml);
	return emitter->failed ? fail_memory(diag) : 0;
}

static bool has_control(const char *text)
{
	for (size_t len; (len = printable_length(text));)
		text += len;
	return *text;
}

static void emit_tree(struct emitter *emitter, const struct node *node,
		      unsigned int block_levels)
{
	if (node->key)
		emit_scalar(emitter, node->key, is_reserved_word(node->key));
	if (node->kind < NODE_LIST) {
		emit_scalar(emitter,
			    node->kind == NODE_NULL ? "null" : node->text,
			    node->kind == NODE_STRING &&
				    (!reads_as_string(node->text) ||
				     has_control(node->text)));
		return;
	}
	emit_start(emitter, node->kind, block_levels);
	for (const struct node *child = node->first; child; child = child->next)
		emit_tree(emitter, child, block_levels ? block_levels - 1 : 0);
	emit_end(emitter, node->kind);
}

void emit_node(struct emitter *emitter, const struct node *node,
	       unsigned int block_levels)
{
	emitter->nr_items++;
	emit_tree(emitter, node, block_levels);
}

void emit_list_start(struct emitter *emitter, const char *key)
{
	emit_scalar(emitter, key, false);
	emit_start(emitter, NODE_LIST, true);
	emitter->nr_items = 0;
}

bool emit_own_item(struct emitter *emitter)
{
	if (emitter->nr_items < LOOKAHEAD || emitter->failed)
		return false;
	if (emitter->holds_text)
		emitter->failed = !yaml_emitter_flush(&emitter->yaml);
	emitter->holds_text = false;
	sink_text(emitter->out, "\n- ");
	return true;
}

void emit_list_end(struct emitter *emitter)
{
	emit_end(emitter, NODE_LIST);
}
