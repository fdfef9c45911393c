/* YAML text to nodes, through libyaml. */
#ifndef PERFSYNTH_YAML_PARSE_H
#define PERFSYNTH_YAML_PARSE_H

#include "yaml/node.h"

/* Takes the items of one top-level list as they are read, and forgets them. */
struct item_stream {
	const char *key;
	int (*take)(void *context, const struct node *item);
	void *context;
};

/* @fd must be seekable. @stream may be NULL. The nodes are in @arena. */
int parse_yaml_file(int fd, const char *name, const struct item_stream *stream,
		    struct arena *arena, struct node **root, struct diag *diag);
int parse_yaml_text(const char *text, const char *name, struct arena *arena,
		    struct node **root, struct diag *diag);

#endif
