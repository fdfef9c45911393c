/* Named ways to break a file. Each is a layer over a scenario. */
#ifndef PERFSYNTH_DEFECT_DEFECTS_H
#define PERFSYNTH_DEFECT_DEFECTS_H

#include "scenario/scenario.h"

struct defect {
	/* Also the name of the finding that it causes. */
	const char *name;
	const char *description;
	/* Scenario keys: what the fault needs in the file, and its overrides. */
	const char *yaml;
};

/* NULL past the last. */
const struct defect *defect_at(size_t index);
const struct defect *defect_named(const char *name, struct diag *diag);
/* Gives a scenario with no records a few, so that the fault has company. */
int defect_apply(const struct defect *defect, struct scenario *scenario,
		 struct diag *diag);

#endif
