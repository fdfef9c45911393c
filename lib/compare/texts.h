/* Comparing two texts, one of them as people's editors leave it. */
#ifndef PERFSYNTH_COMPARE_TEXTS_H
#define PERFSYNTH_COMPARE_TEXTS_H

#include "base/sink.h"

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

#endif
