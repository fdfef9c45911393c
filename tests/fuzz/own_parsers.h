/* See own_parsers.c. */
#ifndef PERFSYNTH_TESTS_FUZZ_OWN_PARSERS_H
#define PERFSYNTH_TESTS_FUZZ_OWN_PARSERS_H

#include <stdbool.h>

/* For a test whose formats are written out, not mutated. */
void pass_every_format(bool pass);

#endif
