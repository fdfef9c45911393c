/* Comparing printed text with a golden, as people's editors leave it. */
#ifndef PERFSYNTH_SUITE_GOLDEN_H
#define PERFSYNTH_SUITE_GOLDEN_H

#include "print/print.h"

/* Two texts in seekable files, and what diff is to call them. */
struct comparison {
	int expected;
	const char *expected_name;
	int found;
	const char *found_name;
};

/* Returns 1 if they are the same but for a BOM, CRLF or the last newline. */
int texts_match(const struct comparison *comparison, struct diag *diag);
/* Appends a unified diff, and a line on the cause if an editor is to blame. */
int texts_diff(const struct comparison *comparison, struct sink *out,
	       struct diag *diag);

/*
 * Prints the file and compares; or, with @update, saves the text as the golden.
 * Returns 1 after writing a diff to @out. A malformed file never updates.
 */
int golden_check(const char *path, const struct print_options *options,
		 const char *golden, bool update, struct sink *out,
		 struct diag *diag);

#endif
