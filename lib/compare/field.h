/* The name of the first thing that differs, by which failures are grouped. */
#ifndef PERFSYNTH_COMPARE_FIELD_H
#define PERFSYNTH_COMPARE_FIELD_H

#include "base/util.h"

#define FIELD_BYTES 48
/* The name when nothing better can be said. */
#define FIELD_OUTPUT "output"
/* This comes before a record's type in perf's texts. */
#define TYPE_PREFIX "PERF_RECORD_"

/*
 * Adds up to @len bytes of @part to a dotted name, in lower case. The part may
 * be a reader's text, so all but letters, digits and dots become '_'.
 */
void field_append(char field[FIELD_BYTES], const char *part, size_t len);
/* Makes the name "@first.@second". Either may be "". */
void field_set(char field[FIELD_BYTES], const char *first, const char *second);

#endif
