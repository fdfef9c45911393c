/* The order of a file's parts, as a scenario's "sections" spells it. */
#ifndef PERFSYNTH_SCENARIO_SECTIONS_H
#define PERFSYNTH_SCENARIO_SECTIONS_H

#include "model/header.h"

extern const char *const section_keys[SECTION_KINDS];

#endif
