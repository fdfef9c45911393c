/* Reading one line of JSON. */
#ifndef PERFSYNTH_COMPARE_JSON_PARSE_H
#define PERFSYNTH_COMPARE_JSON_PARSE_H

#include "yaml/node.h"

/*
 * Numbers keep their spelling, whatever their size. *@object is NULL if the
 * line is no object with keys. Fails only for a cause of our own.
 */
int json_parse_object(const char *line, struct arena *arena,
		      const struct node **object, struct diag *diag);

#endif
