/* The simulated system's happenings as records, CPU buffer by CPU buffer. */
#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"
#include "base/progress.h"
#include "random/programs.h"
#include "world/side_files.h"

struct recorder {
	const struct workload *workload;
	struct header header;
	struct writer writer;
	struct diag *diag;
	/* Nothing is written: the stacks are counted instead. */
	bool only_counts;
	struct system system;
	struct programs programs;
	/* Holds one sample's stack. */
	struct arena arena;
	/* One round, as it happened and by CPU. */
	struct happening *happened, *sorted;
	size_t *cpu_starts;
	struct value sample[SAMPLE_ROWS];
	struct value other_body[SAMPLE_ROWS];
	struct value trailer[TRAILER_ROWS];
	uint64_t *chain;
	char name[64];
};

static int add_event(struct recorder *recorder, struct diag *diag)
{
	static const char *const names[] = { "cycles",		 "instructions",
					     "cache-references", "cache-misses",
					     "branch-misses",	 "bus-cycles" };
	const struct workload *workload = recorder->workload;
	struct event *event = header_add_event(&recorder->header, diag);
	const uint64_t *taken;

	if (!event)
		return FAILURE;
	event->name = names[event->index % ARRAY_SIZE(names)];
	event_attr_from_name(event, event->name);
	event->attr[ATTR_SAMPLE_PERIOD].num = 4000;
	event->attr[ATTR_SAMPLE_TYPE].num =
		HAS_IP | HAS_TID | HAS_TIME | HAS_ID | HAS_CPU | HAS_PERIOD |
		(workload->depth ? HAS_CALLCHAIN : 0);
	event->attr[ATTR_READ_FORMAT].num = READS_ENABLED | READS_RUNNING |
					    READS_ID;
	event->attr[ATTR_FLAGS].num = ATTR_FLAG_INHERIT | ATTR_FLAG_FREQ |
				      ATTR_FLAG_MMAP | ATTR_FLAG_MMAP2 |
				      ATTR_FLAG_COMM | ATTR_FLAG_TASK;
	if (workload->has_stacks)
		stack_prepare_attr(&recorder->programs.world,
				   programs_depth(&recorder->programs),
				   event->attr);
	event->ids =
		(struct value){ workload->cpus,
				.ints = arena_alloc(&recorder->header.arena,
						    workload->cpus,
						    sizeof(uint64_t)) };
	if (!event->ids.ints)
		return fail_memory(diag);
	for (size_t cpu = 0; cpu < workload->cpus; cpu++)
		event->ids.ints[cpu] = 1 + event->index * workload->cpus + cpu;
	return header_index_event(&recorder->header, event, &taken, diag);
}

static uint64_t draw_address(const struct workload *workload, struct rng *dice,
			     bool in_kernel)
{
	if (in_kernel)
		return KERNEL_START + rng_below(dice, KERNEL_BYTES);
	return FIRST_MAP_START +
	       rng_below(dice, workload->maps * PROGRAM_MAP_BYTES);
}

static void fill_sample(struct recorder *recorder,
			const struct happening *happening, struct rng *dice,
			struct record *record)
{
	const struct workload *workload = recorder->workload;
	const bool in_kernel = !rng_below(dice, 5);
	struct value *body = record->body;
	size_t count = 0;

	record->misc = in_kernel ? MISC_KERNEL : MISC_USER;
	body[SAMPLE_IP].num = draw_address(workload, dice, in_kernel);
	body[SAMPLE_PID].num = happening->pid;
	body[SAMPLE_TID].num = happening->tid;
	body[SAMPLE_TIME].num = happening->time;
	body[SAMPLE_ID].num = record->event->ids.ints[happening->cpu];
	body[SAMPLE_CPU].num = happening->cpu;
	body[SAMPLE_PERIOD].num = 200000 + rng_below(dice, 600000);
	if (!workload->depth || workload->has_stacks)
		return;
	recorder->chain[count++] = in_kernel ? CONTEXT_KERNEL : CONTEXT_USER;
	recorder->chain[count++] = body[SAMPLE_IP].num;
	for (uint64_t callers = rng_below(dice, workload->depth); callers;
	     callers--) {
		if (in_kernel && count == 2)
			recorder->chain[count++] = CONTEXT_USER;
		recorder->chain[count++] = draw_address(workload, dice, false);
	}
	body[SAMPLE_CALLCHAIN] =
		(struct value){ count, .ints = recorder->chain };
}

static int finish_with_stack(struct recorder *recorder,
			     const struct happening *happening,
			     struct rng *dice, struct record *sample)
{
	struct programs *programs = &recorder->programs;

	programs_draw_stack(programs, happening->program, dice);
	if (recorder->only_counts)
		return programs_count_stack(programs, happening->program,
					    sample->body[SAMPLE_PERIOD].num,
					    recorder->diag);
	arena_reset(&recorder->arena);
	if (stack_fill_sample(&programs->world, &programs->stack, sample,
			      &recorder->arena, recorder->diag))
		return fail_in(recorder->diag, "--depth");
	return writer_record(&recorder->writer, sample);
}

static int emit(struct recorder *recorder, const struct record *record)
{
	if (recorder->only_counts)
		return diag_check_interrupt(recorder->diag);
	return writer_record(&recorder->writer, record);
}

static void fill_mapping(struct recorder *recorder,
			 const struct happening *happening,
			 struct record *record, const struct scope *body)
{
	if (record->type == RECORD_MMAP) {
		record->misc = MISC_KERNEL;
		scope_set(body, "pid", UINT32_MAX);
		scope_set(body, "tid", 0);
		scope_set(body, "start", KERNEL_START);
		scope_set(body, "len", KERNEL_BYTES);
		scope_set(body, "pgoff", KERNEL_START);
		scope_set_text(body, "filename", KERNEL_PATH);
		return;
	}
	record->misc = MISC_USER;
	if (happening->map)
		snprintf(recorder->name, sizeof(recorder->name),
			 "/perfsynth/lib%" PRIu32 ".so", happening->map);
	else
		snprintf(recorder->name, sizeof(recorder->name),
			 "/perfsynth/program%" PRIu32, happening->program);
	scope_set(body, "start",
		  FIRST_MAP_START +
			  (uint64_t)happening->map * PROGRAM_MAP_BYTES);
	scope_set(body, "len", PROGRAM_MAP_BYTES);
	scope_set(body, "prot", MAPPED_READ | MAPPED_EXEC);
	scope_set(body, "flags", MAPPED_PRIVATE);
	scope_set_text(body, "filename", recorder->name);
}

static void fill_other(struct recorder *recorder,
		       const struct happening *happening, struct rng *dice,
		       struct record *record)
{
	const struct scope body = record_scope(record);
	const bool is_fork = record->type == RECORD_FORK;
	const uint64_t id = record->event->ids.ints[happening->cpu];

	record->trailer = recorder->trailer;
	record->trailer[TRAILER_PID].num = is_fork ? happening->ppid :
						     happening->pid;
	record->trailer[TRAILER_TID].num = is_fork ? happening->ptid :
						     happening->tid;
	record->trailer[TRAILER_TIME].num = happening->time;
	record->trailer[TRAILER_ID].num = id;
	record->trailer[TRAILER_CPU].num = happening->cpu;
	/* Each record takes those of these fields that it has. */
	scope_set(&body, "pid", happening->pid);
	scope_set(&body, "tid", happening->tid);
	scope_set(&body, "ppid", happening->ppid);
	scope_set(&body, "ptid", happening->ptid);
	scope_set(&body, "time", happening->time);
	scope_set(&body, "id", id);
	scope_set(&body, "lost", 1 + rng_below(dice, 5000));
	scope_set(&body, "value", rng_below(dice, NSEC_PER_SEC));
	scope_set(&body, "enabled", happening->time);
	scope_set(&body, "running", happening->time / 2);
	if (record->type == RECORD_COMM) {
		record->misc = MISC_EXEC;
		snprintf(recorder->name, sizeof(recorder->name),
			 "program%" PRIu32, happening->program);
		scope_set_text(&body, "comm", recorder->name);
	} else if (record_is_mapping(record)) {
		fill_mapping(recorder, happening, record, &body);
		if (recorder->workload->has_stacks)
			programs_fill_mapping(&recorder->programs, happening,
					      record);
	}
}

static int write_happening(struct recorder *recorder,
			   const struct happening *happening)
{
	struct rng dice = { happening->dice };
	const size_t event = rng_below(&dice, recorder->workload->events);
	struct record record;

	record_start(&record, NULL, 0, 0);
	record.type = happening->type;
	record.event = recorder->header.events[event];
	record.body = recorder->sample;
	if (record.type == RECORD_SAMPLE) {
		fill_sample(recorder, happening, &dice, &record);
		if (recorder->workload->has_stacks)
			return finish_with_stack(recorder, happening, &dice,
						 &record);
		return writer_record(&recorder->writer, &record);
	}
	record.body =
		memset(recorder->other_body, 0, sizeof(recorder->other_body));
	fill_other(recorder, happening, &dice, &record);
	return emit(recorder, &record);
}

static int write_round(struct recorder *recorder, size_t count)
{
	const size_t cpus = recorder->workload->cpus;
	size_t *starts =
		memset(recorder->cpu_starts, 0, (cpus + 1) * sizeof(*starts));
	/* Nothing sorts a legacy file, and not every type in an all-timed one. */
	const bool by_cpu = recorder->header.encoding.abi == ABI_SAMPLE_ID;

	for (size_t i = 0; i < count; i++) {
		system_step(&recorder->system, &recorder->happened[i]);
		starts[recorder->happened[i].cpu + 1]++;
	}
	for (size_t cpu = 0; cpu < cpus; cpu++)
		starts[cpu + 1] += starts[cpu];
	for (size_t i = 0; i < count; i++)
		recorder->sorted[by_cpu ? starts[recorder->happened[i].cpu]++ :
					  i] = recorder->happened[i];
	for (size_t i = 0; i < count; i++) {
		if (write_happening(recorder, &recorder->sorted[i]))
			return FAILURE;
	}
	return 0;
}

static size_t batch_of(const struct workload *workload)
{
	return (size_t)min_u64(workload->round ? workload->round : USUAL_ROUND,
			       workload->records);
}

static int write_rounds(struct recorder *recorder)
{
	const struct workload *workload = recorder->workload;
	const struct record round = { .type = RECORD_FINISHED_ROUND };
	uint64_t shown = 0;

	for (uint64_t left = workload->records; left;) {
		const size_t count = min_u64(batch_of(workload), left);

		if (write_round(recorder, count))
			return FAILURE;
		left -= count;
		if (left && workload->round) {
			if (emit(recorder, &round))
				return FAILURE;
			left--;
		}
		if (workload->show_progress &&
		    workload->records - left - shown >= 1000000) {
			shown = workload->records - left;
			show_progress("%" PRIu64 " of %" PRIu64
				      " records (%" PRIu64 "%%)",
				      shown, workload->records,
				      100 * shown / workload->records);
		}
	}
	if (shown)
		clear_progress();
	return 0;
}

static int prepare(struct recorder *recorder, struct diag *diag)
{
	const struct workload *workload = recorder->workload;
	const size_t batch = batch_of(workload);
	struct arena *arena = &recorder->header.arena;
	struct task *tasks =
		arena_alloc(arena, workload->threads, sizeof(*tasks));

	recorder->happened =
		arena_alloc(arena, batch, sizeof(struct happening));
	recorder->sorted = arena_alloc(arena, batch, sizeof(struct happening));
	recorder->cpu_starts =
		arena_alloc(arena, workload->cpus + 1, sizeof(size_t));
	recorder->chain =
		arena_alloc(arena, workload->depth + 2, sizeof(uint64_t));
	if (!tasks || !recorder->happened || !recorder->sorted ||
	    !recorder->cpu_starts || !recorder->chain)
		return fail_memory(diag);
	if (workload->has_stacks &&
	    programs_make(&recorder->programs, workload,
			  &recorder->header.encoding, diag))
		return FAILURE;
	system_start(&recorder->system, workload, tasks);
	for (uint64_t i = 0; i < workload->events; i++) {
		if (add_event(recorder, diag))
			return FAILURE;
	}
	if (header_add_basic_features(&recorder->header, workload->cpus, diag))
		return FAILURE;
	return world_describe(&recorder->programs.world, &recorder->header,
			      diag);
}

static void release(struct recorder *recorder)
{
	arena_release(&recorder->arena);
	header_release(&recorder->header);
	programs_release(&recorder->programs);
}

int workload_write(const struct workload *workload,
		   const struct encoding *encoding,
		   const struct destination *to, struct diag *diag)
{
	struct recorder recorder = { .workload = workload,
				     .header.encoding = *encoding,
				     .writer = { .header = &recorder.header,
						 .to = *to },
				     .diag = diag };
	int result = prepare(&recorder, diag);

	if (!result) {
		result = writer_open(&recorder.writer, encoding, diag);
		if (!result)
			result = write_rounds(&recorder);
		result = writer_close(&recorder.writer, result);
	}
	release(&recorder);
	return result;
}

int workload_write_side_files(const struct workload *workload,
			      const struct encoding *encoding, const char *root,
			      struct diag *diag)
{
	struct recorder recorder = { .workload = workload,
				     .header.encoding = *encoding,
				     .diag = diag,
				     .only_counts = true };
	int result;

	if (!workload->has_stacks)
		return make_directories(root, diag);
	result = prepare(&recorder, diag);
	if (!result)
		result = write_rounds(&recorder);
	if (!result)
		result = write_side_files(&recorder.programs.world, root, diag);
	release(&recorder);
	return result;
}
