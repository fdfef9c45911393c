/* What a record is to those around it. Private to keep/. */
#ifndef PERFSYNTH_KEEP_PURPOSE_H
#define PERFSYNTH_KEEP_PURPOSE_H

#include "model/record.h"

enum purpose {
	/* It tells of something that happened, and nothing needs it. */
	PURPOSE_NEWS,
	PURPOSE_SAMPLE,
	PURPOSE_USER_HALF,
	/* A count or a hardware trace. */
	PURPOSE_MEASUREMENT,
	/* It gives a thread its name or its maps. */
	PURPOSE_TASK,
	/* It describes the kernel, or something else that all threads share. */
	PURPOSE_MACHINE,
	/* It says how the others are to be read. */
	PURPOSE_SETUP,
};

enum purpose purpose_of(const struct record *record);

#endif
