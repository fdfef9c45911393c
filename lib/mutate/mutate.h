/* Small random changes to a file that know its fields and records. */
#ifndef PERFSYNTH_MUTATE_MUTATE_H
#define PERFSYNTH_MUTATE_MUTATE_H

#include "base/sink.h"

/*
 * Replaces the bytes of @file, a sink in memory, with a mutant of at most @most
 * bytes. The same bytes and @seed give the same mutant. Any bytes will do.
 */
int mutate(struct sink *file, size_t most, uint64_t seed, struct diag *diag);
/* Writes @count mutants of the file in @fd as DIRECTORY/mutant-N.data. */
int write_mutants(int fd, uint64_t count, uint64_t seed, const char *directory,
		  struct diag *diag);

#endif
