/* A YAML or JSON value in memory, with where it came from. */
#ifndef PERFSYNTH_YAML_NODE_H
#define PERFSYNTH_YAML_NODE_H

#include "base/arena.h"
#include "base/sink.h"
#include "base/text.h"

enum node_kind {
	NODE_NULL,
	/* Unquoted in YAML, quoted in JSON. */
	NODE_WORD,
	NODE_STRING,
	/* Unquoted in both. The parser never makes one. */
	NODE_LITERAL,
	NODE_LIST,
	NODE_MAP,
};

struct mark {
	const char *source;
	/* From 1; 0 for a command-line argument. */
	uint32_t line;
	uint32_t column;
};

struct node {
	enum node_kind kind;
	/* "" unless it is a scalar. */
	const char *text;
	struct mark mark;
	/* In a mapping. */
	const char *key;
	struct mark key_mark;
	struct node *next;

	struct node *first;
	struct node *last;
	size_t count;
};

static inline bool node_is_scalar(const struct node *node)
{
	return node->kind != NODE_NULL && node->kind < NODE_LIST;
}

/* NULL when memory runs out, or if @text is NULL. @text is not copied. */
struct node *node_new(struct arena *arena, enum node_kind kind,
		      const char *text);
/* Returns @child. Does nothing, and returns NULL, if either is NULL. */
struct node *node_add(struct node *parent, const char *key, struct node *child);
/* NULL if @map is NULL, is no mapping or lacks the key. */
const struct node *node_get(const struct node *map, const char *key);
/* The first item, or NULL. */
const struct node *node_first(const struct node *node);

PRINTF_LIKE(3, 4)
void mark_error(struct diag *diag, const struct mark *mark, const char *format,
		...);
/* Puts the mark before the error that is already there. */
void mark_prefix(struct diag *diag, const struct mark *mark);
PRINTF_LIKE(3, 4)
void node_mismatch(struct diag *diag, const struct node *node,
		   const char *expected, ...);

#define fail_at(diag, ...) (mark_error(diag, __VA_ARGS__), FAILURE)
#define fail_marked(diag, mark) (mark_prefix(diag, mark), FAILURE)
/* "key: found 'text', expected ..." */
#define fail_expected(diag, ...) (node_mismatch(diag, __VA_ARGS__), FAILURE)

/* Each leaves *value alone if @node is NULL. */
int node_unsigned(const struct node *node, uint64_t most, uint64_t *value,
		  struct diag *diag);
int node_bool(const struct node *node, bool *value, struct diag *diag);
int node_text(const struct node *node, const char **value, struct diag *diag);
/* Gives the position of its text among @choices, which ends with NULL. */
int node_choice(const struct node *node, const char *const *choices,
		size_t *value, struct diag *diag);
/* These accept NULL and null too, as empty. */
int node_expect_list(const struct node *node, struct diag *diag);
/* @keys ends with NULL; without it, any key will do. */
int node_expect_map(const struct node *node, const char *const *keys,
		    struct diag *diag);

/* "unknown key 'x'; the nearest is 'y'", where @what is "key". */
void mark_unknown(struct diag *diag, const struct mark *mark, const char *what,
		  const struct nearest *nearest);

#define fail_unknown(diag, ...) (mark_unknown(diag, __VA_ARGS__), FAILURE)

#endif
