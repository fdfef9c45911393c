/* The layout table for people and for editors. */
#ifndef PERFSYNTH_REFERENCE_REFERENCE_H
#define PERFSYNTH_REFERENCE_REFERENCE_H

#include "base/sink.h"

/*
 * Lists the fields of the record, feature or other topic called @name, or with
 * NULL those of all. Neither function flushes @out.
 */
int reference_list(const char *name, struct sink *out, struct diag *diag);
/* Prints a JSON Schema of scenarios. */
int reference_schema(struct sink *out, struct diag *diag);

#endif
