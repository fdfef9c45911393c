/* Naming the first field that differs in two texts in one of perf's formats. */
#ifndef PERFSYNTH_COMPARE_LINE_FIELD_H
#define PERFSYNTH_COMPARE_LINE_FIELD_H

#include "compare/field.h"

/*
 * Changes both texts. With @is_script, a line that names no record type is a
 * sample's.
 */
void name_line_difference(char *expected, char *found, bool is_script,
			  char field[FIELD_BYTES]);

#endif
