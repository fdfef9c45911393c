/* From names to positions in somebody's array. The names are not copied. */
#ifndef PERFSYNTH_BASE_NAMES_H
#define PERFSYNTH_BASE_NAMES_H

#include "base/table.h"

#define NO_POSITION SIZE_MAX

/* All zeros is empty. */
struct names {
	struct table table;
	struct arena arena;
};

/* NO_POSITION if the name is not there. */
size_t names_find(const struct names *names, const char *name);
/* These return false when memory runs out. names_add() keeps an earlier one. */
bool names_add(struct names *names, const char *name, size_t position);
bool names_replace(struct names *names, const char *name, size_t position);
void names_release(struct names *names);

#endif
