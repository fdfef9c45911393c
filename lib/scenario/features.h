/* What a scenario's header shares with its other producers and its printer. */
#ifndef PERFSYNTH_SCENARIO_FEATURES_H
#define PERFSYNTH_SCENARIO_FEATURES_H

#include "model/header.h"

/* The names in a scenario's "sections". */
extern const char *const section_keys[SECTION_KINDS];

/* Those that perf needs to read a file without a warning, with fixed values. */
int add_usual_features(struct header *header, uint64_t nr_cpus,
		       struct diag *diag);

#endif
