/* Comparing a reader's JSON Lines with ours, on the keys that it prints. */
#ifndef PERFSYNTH_COMPARE_JSON_MATCH_H
#define PERFSYNTH_COMPARE_JSON_MATCH_H

#include "base/sink.h"

/* Changes both texts. Returns 1 if they agree; else says why in @why. */
int json_lines_match(char *expected, char *found, struct sink *why,
		     struct diag *diag);

#endif
