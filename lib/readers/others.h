/* The suite on another reader. */
#ifndef PERFSYNTH_READERS_OTHERS_H
#define PERFSYNTH_READERS_OTHERS_H

#include "cases/trial.h"
#include "readers/adapter.h"

/* Returns FAILURE if the test cannot be carried out. */
int try_reader(struct trial *trial, const struct adapter *adapter);

#endif
