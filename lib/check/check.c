#include "check/check.h"

#include <inttypes.h>

#include "machine/replay.h"

/* perf knows no more CPUs than this, whatever the NRCPUS feature says. */
#define PERFS_CPUS 4096

struct oddities {
	bool unmapped_sample;
	bool unknown_exit;
	bool unknown_cpu;
};

/* perf 7.2 takes an unknown CPU for CPU 0; older ones index arrays with it. */
static inline void check_cpu(struct replay *replay, const struct record *record,
			     uint64_t cpu)
{
	struct reader *reader = replay->delivery.reader;
	const uint64_t stated = reader->header.shape.nr_cpus;
	const uint64_t count = stated && stated < PERFS_CPUS ? stated :
							       PERFS_CPUS;
	struct oddities *seen = replay->context;
	struct place place;

	if (cpu < count || cpu == UINT32_MAX || seen->unknown_cpu)
		return;
	seen->unknown_cpu = true;
	place = reader_place(reader, record, "cpu", 0);
	diag_report(reader->diag, SEVERITY_WARNING, "cpu-beyond-nrcpus", &place,
		    "found %" PRIu64 ", expected one below %" PRIu64
		    " (this is the first)",
		    cpu, count);
}

static int on_sample(struct replay *replay, const struct sample *sample)
{
	struct oddities *seen = replay->context;
	const struct record *record = sample->record;
	const uint16_t cpumode = record->misc & MISC_CPUMODE;
	const uint64_t ip = record->body[SAMPLE_IP].num,
		       needed = HAS_IP | HAS_TID;
	/* An index, since a branch on the mode would be unpredictable. */
	struct space *const spaces[] = { sample->thread->space,
					 &replay->machine.kernel };
	struct place place;

	check_cpu(replay, record, record->body[SAMPLE_CPU].num);
	if (seen->unmapped_sample ||
	    (record->event->shape.sample_type & needed) != needed ||
	    (cpumode != MISC_USER && cpumode != MISC_KERNEL) ||
	    space_has(spaces[cpumode == MISC_KERNEL], ip))
		return 0;
	seen->unmapped_sample = true;
	place = reader_place(replay->delivery.reader, record, "ip", 0);
	diag_report(replay->delivery.reader->diag, SEVERITY_WARNING,
		    "sample-outside-maps", &place,
		    "found 0x%" PRIx64
		    ", expected an address in a map of %s (this is the first)",
		    ip, cpumode == MISC_USER ? "its process" : "the kernel");
	return 0;
}

static int on_record(struct replay *replay, const struct record *record)
{
	struct oddities *seen = replay->context;
	struct place place;

	if (record->trailer)
		check_cpu(replay, record, record->trailer[TRAILER_CPU].num);
	if (record->type != RECORD_EXIT || seen->unknown_exit ||
	    table_find(&replay->machine.threads, record_num(record, "tid")))
		return 0;
	seen->unknown_exit = true;
	place = reader_place(replay->delivery.reader, record, "tid", 0);
	diag_report(
		replay->delivery.reader->diag, SEVERITY_WARNING,
		"exit-of-unknown-thread", &place,
		"found %" PRId32
		", expected a thread that an earlier record names (this is the first)",
		(int32_t)record_num(record, "tid"));
	return 0;
}

int check_reader(struct reader *reader)
{
	/*
	 * In an all-timed file an EXIT overtakes the records that name its
	 * thread.
	 */
	const bool all_timed = reader->header.encoding.abi == ABI_ALL_TIMED;
	struct oddities seen = { .unknown_exit = all_timed };
	struct replay replay = {
		.delivery = { .reader = reader,
			      .order = ORDER_TIME,
			      .warn_late = true },
		.machine.keep_exited = all_timed,
		.on_sample = on_sample,
		.on_record = on_record,
		.context = &seen,
	};

	if (reader_apply_perfs_rules(reader))
		return FAILURE;
	return replay_run(&replay);
}
