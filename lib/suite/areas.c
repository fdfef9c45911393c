#include "suite/areas.h"

#include "base/text.h"

#define MOST_WORDS 8

struct area {
	const char *name;
	const char *words[MOST_WORDS];
};

static const struct area areas[] = {
	{ "Header and events",
	  { "header", "attr", "event", "events", "unknown" } },
	{ "Pipes, blocks and directories", { "pipe", "zstd", "directory" } },
	{ "Samples", { "sample", "regs", "read", "off", "userdata" } },
	{ "Other records",
	  { "comm", "task", "mmap", "mmap2", "lost", "switch", "sideband",
	    "tool" } },
	{ "Each field in turn", { "derived" } },
	{ "Order", { "order", "many", "huge", "patch" } },
	{ "Tracepoints and trace", { "trace" } },
	{ "Other recorders", { "simpleperf", "hiperf" } },
	{ "Threads and maps", { "threads", "fork", "maps" } },
	{ "Binaries and names", { "elf", "symbols", "names", "build", "jit" } },
	{ "Kernels and guests", { "kernel", "guest" } },
	{ "Stacks", { "stack", "deferred" } },
	{ "Branches", { "branch" } },
	{ "report, script, diff, annotate",
	  { "report", "script", "diff", "annotate" } },
	{ "sched, timechart, kwork", { "sched", "timechart", "kwork" } },
	{ "lock, kmem, kvm", { "lock", "kmem", "kvm" } },
	{ "mem, c2c, stat", { "mem", "c2c", "stat" } },
	{ "inject, data convert", { "inject", "convert" } },
	{ "Malformed files", { "defect", "damaged", "unfinished" } },
};

const char *area_name(size_t number)
{
	if (number >= ARRAY_SIZE(areas))
		return NULL;
	return areas[number].name;
}

const char *area_of(const char *word)
{
	for (size_t i = 0; i < ARRAY_SIZE(areas); i++) {
		for (size_t j = 0; j < MOST_WORDS && areas[i].words[j]; j++) {
			if (name_equal(word, areas[i].words[j]))
				return areas[i].name;
		}
	}
	return NULL;
}
