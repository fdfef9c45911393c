/* Who writes a file like a test's, which tells how much a failure matters. */
#ifndef PERFSYNTH_CASES_WRITERS_H
#define PERFSYNTH_CASES_WRITERS_H

#include "cases/subject.h"
#include "result/result.h"

static inline bool is_other_recorder(enum written_by written_by)
{
	return written_by == WRITTEN_BY_SIMPLEPERF ||
	       written_by == WRITTEN_BY_HIPERF;
}

/* As the scenario key written_by spells it. */
const char *written_by_name(enum written_by written_by);
/* The sizes that an attr has had, in order, and then 0. */
uint32_t released_attr_size(size_t index);
/* Fails if the scenario's written_by is none of those names. */
int written_by_read(const struct scenario *scenario, enum written_by *stated,
		    struct diag *diag);
/* The least real of what the case states and what its encoding implies. */
enum written_by subject_written_by(const struct subject *subject,
				   const struct encoding *encoding);

#endif
