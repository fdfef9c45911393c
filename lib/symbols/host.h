/* The running kernel, for a recording that was made under it. */
#ifndef PERFSYNTH_SYMBOLS_HOST_H
#define PERFSYNTH_SYMBOLS_HOST_H

#include "base/sink.h"
#include "symbols/build_id.h"

/* Goes by the recorded kernel's @id, or without one by its @release. */
bool host_runs_kernel(const struct build_id *id, const char *release,
		      struct diag *diag);
/* Appends the ELF image of this process's vdso, if it has one. */
void host_copy_vdso(struct sink *image);

#endif
