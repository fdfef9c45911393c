/* What is counted for one thread. It outlives the thread. */
#ifndef PERFSYNTH_MACHINE_TALLY_H
#define PERFSYNTH_MACHINE_TALLY_H

#include "machine/comm.h"

struct tally {
	int32_t tid;
	/* A share of the thread's latest name, valid as long as the machine. */
	struct comm *comm;
	uint64_t samples;
	uint64_t major_faults;
	uint64_t minor_faults;
	uint64_t runtime;
	uint64_t user_data_sample;
	uint64_t user_data_event;
	uint64_t user_data_match;
	uint64_t user_data_drop;
};

#endif
