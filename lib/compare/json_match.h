/* Comparing a reader's JSON Lines with ours, on the keys that it prints. */
#ifndef PERFSYNTH_COMPARE_JSON_MATCH_H
#define PERFSYNTH_COMPARE_JSON_MATCH_H

#include "base/sink.h"
#include "compare/field.h"

struct json_match {
	/* Both texts are changed. */
	char *expected;
	char *found;
	/* These say what differs. */
	char *field;
	struct sink *why;
	struct diag *diag;
};

/* Returns 1 if the texts agree. */
int json_lines_match(const struct json_match *match);

#endif
