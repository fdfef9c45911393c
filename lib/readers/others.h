/* The suite on another reader. */
#ifndef PERFSYNTH_READERS_OTHERS_H
#define PERFSYNTH_READERS_OTHERS_H

#include "cases/trial.h"
#include "readers/adapter.h"

/* For each of an adapter's checks. */
struct gaps {
	/* What the selected tests need of it; only that is probed. */
	struct capabilities needed[MOST_CHECKS];
	/* A run that needs any of these is not judged. */
	struct capabilities lacking[MOST_CHECKS];
	/* Once these have been probed, even their probes are not judged. */
	struct capabilities declared;
	/* Nothing is probed for these, nor for a file that needs one. */
	struct capabilities unclaimed;
};

/* Adds to gaps->needed. A test that does not load needs nothing. */
int note_needs(struct gaps *gaps, const struct test *test,
	       const struct adapter *adapter, struct diag *diag);
/* Loads the test too. Returns FAILURE if it cannot be carried out. */
int try_reader(struct trial *trial, const struct test *test,
	       const struct adapter *adapter, const struct gaps *gaps);

#endif
