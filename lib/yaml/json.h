/* Nodes to JSON. */
#ifndef PERFSYNTH_YAML_JSON_H
#define PERFSYNTH_YAML_JSON_H

#include "yaml/node.h"

/* On one line, with no newline. */
void emit_json(struct sink *out, const struct node *node);
/* Bytes that are not UTF-8 become U+FFFD. */
void emit_json_string(struct sink *out, const char *text);

#endif
