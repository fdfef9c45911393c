/* Reading which keys and record types are asked of a reader's JSON. */
#ifndef PERFSYNTH_READERS_DEMANDS_H
#define PERFSYNTH_READERS_DEMANDS_H

#include "readers/adapter.h"

/* Reads a check's keys "require" and "types". */
int demands_read(struct adapter *adapter, struct check *check,
		 const struct node *node, struct diag *diag);
/*
 * Applies --require and --types, either of which may be NULL, to each check
 * that expects JSON, in place of its own.
 */
int demands_override(struct adapter *adapter, const char *require,
		     const char *types, struct diag *diag);

#endif
