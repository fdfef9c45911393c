/* The subjects into which our own cases fall. Private to suite/. */
#ifndef PERFSYNTH_SUITE_AREAS_H
#define PERFSYNTH_SUITE_AREAS_H

#include <stddef.h>

/* Gives NULL for a number past the last. */
const char *area_name(size_t number);
/* By the first word of a case's name; NULL if no area has that word. */
const char *area_of(const char *word);

#endif
