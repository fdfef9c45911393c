/* A whole file as a scenario from which gen makes the same bytes. */
#ifndef PERFSYNTH_DESCRIBE_DUMP_H
#define PERFSYNTH_DESCRIBE_DUMP_H

#include "decode/recording.h"

/* Writes the YAML to @out, which is not flushed. */
int dump_scenario(const struct recording *recording, struct sink *out,
		  struct diag *diag);

#endif
