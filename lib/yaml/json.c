#include "yaml/json.h"

void emit_json_string(struct sink *out, const char *text)
{
	sink_char(out, '"');
	while (*text) {
		size_t len = 0;

		while (text[len] >= ' ' && text[len] <= '~' &&
		       text[len] != '"' && text[len] != '\\')
			len++;
		sink_bytes(out, text, len);
		text += len;
		if (!*text)
			break;
		len = utf8_length(text);

		if (*text == '"' || *text == '\\')
			sink_char(out, '\\');
		if (!len)
			sink_text(out, "\\ufffd");
		else if (printable_length(text))
			sink_bytes(out, text, len);
		else
			sink_printf(out, "\\u%04x", (uint8_t)text[len - 1]);
		text += len ? len : 1;
	}
	sink_char(out, '"');
}

void emit_json(struct sink *out, const struct node *node)
{
	if (node->kind == NODE_NULL || node->kind == NODE_LITERAL) {
		sink_text(out, node->kind == NODE_NULL ? "null" : node->text);
		return;
	}
	if (node_is_scalar(node)) {
		emit_json_string(out, node->text);
		return;
	}
	sink_char(out, node->kind == NODE_MAP ? '{' : '[');
	for (const struct node *child = node->first; child;
	     child = child->next) {
		if (node->kind == NODE_MAP) {
			emit_json_string(out, child->key);
			sink_char(out, ':');
		}
		emit_json(out, child);
		if (child->next)
			sink_char(out, ',');
	}
	sink_char(out, node->kind == NODE_MAP ? '}' : ']');
}
