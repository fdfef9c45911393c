/* The tracepoints that perf's commands read, which a scenario uses by name. */
#ifndef PERFSYNTH_TRACE_CATALOGUE_H
#define PERFSYNTH_TRACE_CATALOGUE_H

#include "base/text.h"
#include "trace/declaration.h"

/* Only the three tracepoints of the first release have lower ids. */
#define FIRST_CATALOGUE_ID 10000

/* NULL past the last. */
const struct declaration *catalogue_at(size_t index);
/* NULL if the architecture has none of that name. @nearest may be NULL. */
const struct declaration *catalogue_find(const char *name, const char *arch,
					 struct nearest *nearest);
/* One line for each: its name, its architectures if not all, and its fields. */
void catalogue_list(struct sink *out);

#endif
