/* Whether values say the same, however they are padded. */
#ifndef PERFSYNTH_LAYOUT_EQUAL_H
#define PERFSYNTH_LAYOUT_EQUAL_H

#include "layout/field.h"

/* Returns false, and where they differ, unless two scopes say the same. */
bool scopes_equal(const struct scope *a, const struct scope *b,
		  char path[FIELD_PATH_BYTES]);
bool values_equal(const struct field *field, const struct value *a,
		  const struct value *b);

#endif
