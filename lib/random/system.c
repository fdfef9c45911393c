#include "random/system.h"

#define FIRST_TID 1000
#define MEAN_STEP_NS 30000

void system_start(struct system *system, const struct workload *workload,
		  struct task *tasks)
{
	*system = (struct system){ .workload = workload,
				   .rng.state = workload->seed,
				   .time = NSEC_PER_SEC,
				   .tasks = tasks,
				   .nr_tasks = 1,
				   .next_tid = FIRST_TID + 1 };
	for (size_t i = 0; i < ACTIVITIES; i++)
		system->total_weight += workload->weights[i];
	tasks[0] =
		(struct task){ .pid = FIRST_TID, .tid = FIRST_TID, .ppid = 1 };
	system->starting = tasks[0];
	/* The kernel's map, then as for any program. */
	system->start_records = workload->maps + 2;
}

static void involve(struct happening *happening, uint32_t type,
		    const struct task *task)
{
	happening->type = type;
	happening->pid = task->pid;
	happening->tid = task->tid;
	happening->ppid = happening->ptid = task->ppid;
	happening->program = task->program;
}

/* @left counts this record and those of the start that are still to come. */
static uint32_t type_at_start(uint64_t left, uint64_t maps)
{
	if (left > maps + 1)
		return RECORD_MMAP;
	return left > maps ? RECORD_COMM : RECORD_MMAP2;
}

static void start_program(struct system *system, struct happening *happening)
{
	const uint64_t maps = system->workload->maps,
		       left = system->start_records--;

	involve(happening, type_at_start(left, maps), &system->starting);
	happening->map = (uint32_t)(maps - left);
}

static void fork_task(struct system *system, const struct task *parent,
		      struct happening *happening)
{
	/* Only a leader makes threads, so that no process is without one. */
	const bool is_thread = parent->pid == parent->tid &&
			       rng_below(&system->rng, 2);
	struct task *child = &system->tasks[system->nr_tasks++];

	*child = (struct task){ .pid = is_thread ? parent->pid :
						   system->next_tid,
				.tid = system->next_tid,
				.ppid = parent->pid,
				.program = parent->program };
	system->next_tid = system->next_tid == INT32_MAX ? FIRST_TID + 1 :
							   system->next_tid + 1;
	involve(happening, RECORD_FORK, child);
	happening->ptid = parent->tid;
	if (is_thread || !rng_below(&system->rng, 4))
		return;
	child->program = rng_below(&system->rng, PROGRAMS);
	system->starting = *child;
	system->start_records = system->workload->maps + 1;
}

static enum activity pick_activity(struct system *system)
{
	uint64_t drawn = rng_below(&system->rng, system->total_weight);
	enum activity activity = 0;

	while (drawn >= system->workload->weights[activity])
		drawn -= system->workload->weights[activity++];
	return activity;
}

void system_step(struct system *system, struct happening *happening)
{
	static const uint32_t types[ACTIVITIES] = { RECORD_SAMPLE, RECORD_EXIT,
						    RECORD_MMAP2, RECORD_LOST,
						    RECORD_READ };
	struct task *task =
		&system->tasks[rng_below(&system->rng, system->nr_tasks)];
	enum activity activity;

	system->time += 1 + rng_below(&system->rng, UINT64_C(2) * MEAN_STEP_NS);
	happening->time = system->time;
	happening->cpu = rng_below(&system->rng, system->workload->cpus);
	happening->dice = rng_next(&system->rng);
	if (system->start_records) {
		start_program(system, happening);
		return;
	}
	if (system->nr_tasks < system->workload->threads &&
	    !rng_below(&system->rng, 4)) {
		fork_task(system, task, happening);
		return;
	}
	activity = pick_activity(system);
	/* The first task never exits. */
	involve(happening,
		activity == ACTIVITY_FORK && task == system->tasks ?
			RECORD_SAMPLE :
			types[activity],
		task);
	happening->map = (uint32_t)(system->workload->maps +
				    happening->dice % system->workload->maps);
	if (happening->type == RECORD_EXIT)
		*task = system->tasks[--system->nr_tasks];
}
