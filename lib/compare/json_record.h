/* One record in JSON: ours against a reader's, on the keys that it prints. */
#ifndef PERFSYNTH_COMPARE_JSON_RECORD_H
#define PERFSYNTH_COMPARE_JSON_RECORD_H

#include "compare/field.h"
#include "yaml/node.h"

/* Returns the record's type without "PERF_RECORD_", or "" if it has none. */
const char *json_type(const struct node *record);
/*
 * Returns the innermost key of @theirs that differs, or NULL. Its path is then
 * appended to @field, unless that is NULL.
 */
const char *json_difference(const struct node *ours, const struct node *theirs,
			    char *field);

#endif
