/* verify --golden: a file's text against a saved one. */
#ifndef PERFSYNTH_COMPARE_GOLDEN_H
#define PERFSYNTH_COMPARE_GOLDEN_H

#include "print/print.h"

/*
 * Prints the file and compares; or, with @update, saves the text as the golden.
 * Returns 1 after writing a diff to @out. A malformed file never updates.
 */
int golden_check(const char *path, const struct print_options *options,
		 const char *golden, bool update, struct sink *out,
		 struct diag *diag);

#endif
