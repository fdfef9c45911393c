/* Comparing a reader's JSON Lines with ours, on the keys that it prints. */
#ifndef PERFSYNTH_COMPARE_JSON_MATCH_H
#define PERFSYNTH_COMPARE_JSON_MATCH_H

#include "compare/field.h"
#include "compare/key_coverage.h"

/* Each path stands for all that start with it: "" does for every one. */
struct path_list {
	const char **paths;
	size_t count;
};

struct json_match {
	/* Both texts are changed. */
	char *expected;
	char *found;
	/* The keys that the reader must print wherever we do. */
	struct path_list required;
	/* The record types that are compared; with none, all are. */
	struct path_list types;
	/* If there is a @coverage, it is told of the records that agree. */
	const struct json_keys *keys;
	struct key_coverage *coverage;
	/* These say what differs. */
	char *field;
	struct sink *why;
	struct diag *diag;
};

/* Returns 1 if the texts agree. */
int json_lines_match(const struct json_match *match);

#endif
