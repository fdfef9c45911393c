/* Whether the latest perf would read a file that has just been written. */
#ifndef PERFSYNTH_REPAIR_ACCEPTANCE_H
#define PERFSYNTH_REPAIR_ACCEPTANCE_H

#include "encode/output.h"

/*
 * Returns 1, or 0 with the first reason in @why. Another recorder's file need
 * only be well-formed.
 */
int perf_would_read(const struct destination *to, char why[MESSAGE_BYTES],
		    struct diag *diag);

#endif
