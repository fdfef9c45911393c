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

/* Whole lines of a file that the parser passes over. All zeros is none. */
struct yaml_gap {
	uint64_t start;
	uint64_t end;
	/* The number of the first. */
	uint32_t line;
	uint32_t nr_lines;
};

struct yaml_part {
	int fd;
	const char *name;
	struct yaml_gap gap;
};

/* @fd must be seekable. @stream may be NULL. The nodes are in @arena. */
int parse_yaml_file(int fd, const char *name, const struct item_stream *stream,
		    struct arena *arena, struct node **root, struct diag *diag);
int parse_yaml_part(const struct yaml_part *part,
		    const struct item_stream *stream, struct arena *arena,
		    struct node **root, struct diag *diag);
int parse_yaml_text(const char *text, const char *name, struct arena *arena,
		    struct node **root, struct diag *diag);
/*
 * Takes a line that starts an item of a top-level key's list, and is at @mark.
 * Returns NULL unless that is a whole item, and has no anchor or alias.
 */
const struct node *parse_yaml_line(const char *line, size_t len,
				   struct mark mark, struct arena *arena);

/* Whether the text stands for null when it is not quoted. */
bool is_null_word(const char *text);

#endif
