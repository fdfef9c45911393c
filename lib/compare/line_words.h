/* The words of one line in perf's formats. Private to compare/. */
#ifndef PERFSYNTH_COMPARE_LINE_WORDS_H
#define PERFSYNTH_COMPARE_LINE_WORDS_H

#include "compare/field.h"

#define DIGITS "0123456789"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"

/* Returns what follows the record's type, or NULL if the line names none. */
const char *line_type(const char *line, char type[FIELD_BYTES]);
/* Names what differs in two lines that start records of the same type. */
void name_in_record(const char *ours, const char *theirs, char *field);

#endif
