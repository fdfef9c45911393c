#include "cases/bounds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define USER_PAGES UINT64_C(0x7ffffffff000)
#define FILE_PAGES UINT64_C(0xfffffff000)
#define CPU_LISTS "0-3,8,258-259 5 0-255"
/* The kernel leaves 8 bytes of PATH_MAX for padding, and one for the NUL. */
#define MOST_PATH 4087

/* The first row that fits is taken. */
static const struct bounds table[] = {
	{ NULL, "comm", .most = 15 },
	/* These name things, so none is empty and no two are alike. */
	{ "build_id", "filename", .least = 8, .is_path = true },
	{ "pmu_mappings", "name", .least = 8 },
	{ NULL, "filename", .most = MOST_PATH, .is_path = true },
	{ NULL, "start", USER_PAGES },
	{ "ksymbol", "len", 0xfffff },
	{ NULL, "len", FILE_PAGES },
	{ NULL, "pgoff", FILE_PAGES },
	{ "mmap2", "maj", 0xfff },
	{ "mmap2", "min", 0xfffff },
	{ "mmap2", "prot", .words = "5 3 1 7 0 4 2 6 5" },
	/* With MAP_DENYWRITE, MAP_EXECUTABLE, MAP_LOCKED and MAP_HUGETLB. */
	{ "mmap2", "flags", .words = "2 1 0x1802 0x42001 2" },
	{ "mmap2", "build_id", .least = 1, .most = BUILD_ID_MAX_BYTES },
	/* perf adds these up in an int. */
	{ "lost_samples", "lost", 0x7ffffff },
	{ "namespaces", "links", .least = 7, .most = 7 },
	{ "ksymbol", "ksym_type", .words = "1 2 2" },
	{ "ksymbol", "flags", .words = "0 0 1" },
	{ "ksymbol", "name", .least = 1, .most = 511 },
	{ "bpf_event", "kind", .words = "1 2" },
	{ "bpf_event", "prog_id", INT32_MAX },
	{ "cgroup", "path", .least = 1, .most = MOST_PATH, .is_path = true },
	{ "text_poke", "old", .most = 4096 },
	{ "text_poke", "new", .most = 4096 },
	{ "user_data", "callchain", .most = 300 },

	{ NULL, "value", .grows = true },
	/* It is never above the time enabled. */
	{ NULL, "running", UINT64_MAX >> 8 },
	{ "sample", "hw_idx", .words = "31 -1 0 17" },
	{ "sample", "new_type", 7 },
	{ "sample", "priv", 3 },
	/* Without registers, the sample came from a kernel thread. */
	{ "sample", "regs_user.abi", .words = "2 0 2 1" },
	{ "sample", "regs_intr.abi", .words = "2 1 0 2 2" },
	{ "sample", "data_src", UINT64_MAX >> 18 },
	{ "sample", "phys_addr", UINT64_MAX >> 12 },
	{ "sample", "data_page_size",
	  .words = "0x400000000 0x1000 0x200000 0x40000000 0" },
	{ "sample", "code_page_size",
	  .words = "0x200000 0x400000000 0x1000 0 0x40000000" },

	{ "id_index", "idx", CPU_BITS },
	{ "id_index", "cpu", CPU_BITS },
	{ NULL, "vcpu", 0x1ff },
	{ "id_index", "entries", .most = 300 },
	{ "auxtrace_info", "kind", .words = "0" },
	{ "auxtrace_info", "priv", .most = 300 },
	{ "auxtrace", "data", .most = 4096 },
	{ "auxtrace_error", "fmt", .words = "0 1 2" },
	{ "auxtrace_error", "msg", .most = 63 },
	{ "thread_map", "threads", .least = 1 },
	{ NULL, "long_size", .words = "4 8 8 4 8" },
	{ NULL, "mask", .least = 1, .most = 32 },
	{ NULL, "any_cpu", .words = "0 1" },
	{ NULL, "start_cpu", 0x1ff },
	{ NULL, "end_cpu", CPU_BITS },
	{ "cpu_map", "cpus", CPU_BITS, .least = 1, .most = 300 },
	{ "event_update", "cpus", CPU_BITS, .least = 1, .most = 300 },
	{ "event_update", "scale", .words = "2.3283064365386963e-10 1e-06 64" },
	{ "event_update", "name", .least = 1 },
	{ "stat_config", "terms", .most = 4 },
	{ "time_conv", "time_shift", .words = "31 22" },
	{ "time_conv", "time_mult", UINT32_MAX },
	{ NULL, "cap_user_time_zero", .words = "1 0 0 1" },
	{ NULL, "cap_user_time_short", .words = "0 0 1 1" },
	{ "bpf_metadata", "entries", .most = 32 },
	{ "schedstat_cpu", "version", .words = "15 16 17" },
	{ "schedstat_domain", "version", .words = "15 16 17" },

	{ "attr", "type", INT32_MAX },
	/* A reader may refuse CLOCK_TAI, so that has a case of its own. */
	{ "attr", "clockid", .words = "4 1 7 0" },
	{ "attr", "sample_stack_user", 0xfff8 },

	{ "build_id", "record_type", .words = "0" },
	/* In kernel mode, each of these names would be another kernel. */
	{ "build_id", "misc", .words = "0x8002" },
	{ "build_id", "pid", .words = "-1" },
	{ "build_id", "build_id_size", .words = "20" },
	{ "arch", "text", .words = "x86_64" },
	{ "nrcpus", "available", .words = "291" },
	{ "nrcpus", "online", .words = "262" },
	{ "total_mem", "kilobytes", UINT64_MAX >> 28 },
	{ "cpu_topology", "text", .words = CPU_LISTS },
	{ "cpu_topology", "core", 0x1ff },
	{ "cpu_topology", "socket", 0x1f },
	{ "cpu_topology", "die_ids", 0x3f },
	{ NULL, "node", 0x3ff },
	{ NULL, "mem_total", UINT64_MAX >> 28 },
	{ NULL, "mem_free", UINT64_MAX >> 30 },
	/* One entry for each of the CPUs that a scenario has by default. */
	{ "cpu_domain_info", "cpus", .least = 8, .most = 8 },
	{ "cpu_domain_info", "cpu", .words = "0 1 2 3 4 5 6 7" },
	{ "cpu_domain_info", "max_domains", .words = "3" },
	{ "cpu_domain_info", "domain", .words = "0 1 2" },
	{ "bpf_prog_info", "count", .words = "1" },
	{ "bpf_prog_info", "data", .least = 16, .most = 16, .is_blank = true },
	{ NULL, "cpus", .words = CPU_LISTS },
	{ "pmu_mappings", "type", INT32_MAX },
	{ "group_desc", "groups", .least = 1, .most = 1 },
	{ "group_desc", "leader", .words = "1" },
	{ "group_desc", "members", .words = "2" },
	{ "mem_topology", "size", .words = "130 64 1" },
	{ "mem_topology", "bits", .words = "130 64 1" },
	{ "clock_data", "clockid", .words = "4 7 11" },
	{ "cpu_domain_info", "version", .words = "17 15" },
	{ "e_machine", "machine", .words = "62" },
	{ "cln_size", "bytes", .words = "64 256" },
	{ NULL, "version", .words = "1" },
};

const struct bounds *bounds_of(const char *owner, const char *name)
{
	static const struct bounds none;

	for (size_t i = 0; i < ARRAY_SIZE(table); i++) {
		if (*table[i].name == *name && !strcmp(table[i].name, name) &&
		    (!table[i].owner || name_equal(table[i].owner, owner)))
			return &table[i];
	}
	return &none;
}

void bounds_word(const struct bounds *bounds, uint64_t turn,
		 char word[BOUNDS_WORD_BYTES])
{
	const char *rest = bounds->words;
	uint64_t count = 1;

	for (const char *letter = rest; *letter; letter++)
		count += *letter == ' ';
	for (turn %= count; turn; turn--)
		rest += strcspn(rest, " ") + 1;
	snprintf(word, BOUNDS_WORD_BYTES, "%.*s", (int)strcspn(rest, " "),
		 rest);
}

uint64_t bounds_number(const struct bounds *bounds, uint64_t turn)
{
	char word[BOUNDS_WORD_BYTES];

	bounds_word(bounds, turn, word);
	return strtoull(word, NULL, 0);
}
