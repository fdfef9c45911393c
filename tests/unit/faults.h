/* Making allocations and file operations fail, and counting what is not freed. */
#ifndef PERFSYNTH_TESTS_UNIT_FAULTS_H
#define PERFSYNTH_TESTS_UNIT_FAULTS_H

#include "base/sink.h"

enum fault {
	FAULT_ALLOCATION,
	/* Sinks keep these to themselves until they are flushed. */
	FAULT_GROWTH,
	FAULT_ARENA,
	FAULT_FILE,
	FAULTS,
};

/* For the wrappers: whether this call is the one to fail. Sets errno if so. */
bool fault_strikes(enum fault fault);

/* Does the same each time, and appends all that it gives to @out. */
typedef int faultable_job(const void *context, struct sink *out,
			  struct diag *diag);

/*
 * Runs @job once for each call that can pass a failure up, with that failure.
 * It must then say why it failed, or give what it gives without one. A call
 * that an earlier job of the test has tried is not tried again.
 */
void assert_failures_are_reported(faultable_job *job, const void *context,
				  const char *name);

/* Counts @block, which may be NULL, until it is freed. Returns it. */
void *note_allocation(void *block);
/* How many blocks of memory and descriptors the test program holds. */
size_t count_allocations(void);
size_t count_descriptors(void);

#endif
