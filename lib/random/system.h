/* The simulated system: what happens on it, in time order. Private to random/. */
#ifndef PERFSYNTH_RANDOM_SYSTEM_H
#define PERFSYNTH_RANDOM_SYSTEM_H

#include "random/workload.h"

#define PROGRAMS 16
#define PROGRAM_MAP_BYTES 0x10000
#define FIRST_MAP_START 0x400000
#define KERNEL_START UINT64_C(0xffffffff81000000)
#define KERNEL_BYTES 0x1000000

/* One record, before it has its full form. */
struct happening {
	uint64_t time;
	/* Whatever else the record needs is drawn from this. */
	uint64_t dice;
	uint32_t type;
	uint32_t cpu;
	uint32_t pid, tid, ppid, ptid;
	/* Which program runs, or which of its maps is made. */
	uint32_t program, map;
};

struct task {
	uint32_t pid, tid, ppid;
	uint32_t program;
};

struct system {
	const struct workload *workload;
	struct rng rng;
	uint64_t time;
	/* workload->threads of them. */
	struct task *tasks;
	size_t nr_tasks;
	uint32_t next_tid;
	uint64_t total_weight;
	/*
	 * A task that has called exec, and how many of its records are to come.
	 */
	struct task starting;
	uint64_t start_records;
};

void system_start(struct system *system, const struct workload *workload,
		  struct task *tasks);
void system_step(struct system *system, struct happening *happening);

#endif
