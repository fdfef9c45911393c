/* Header features: the same bytes in a file's section and a pipe's record. */
#include "layout/recorders.h"

static const struct field bytes_fields[] = {
	{ "data", F_BYTES, OPAQUE, .main = true },
};

static const struct field text_fields[] = {
	{ "text", F_TEXT, NAME, .main = true },
};

/* Text that names hardware or software, not a machine or its user. */
static const struct field word_fields[] = {
	{ "text", F_TEXT, CODE, .main = true },
};

static const struct field build_id_fields[] = {
	{ "files", F_LIST, .items = LAYOUT(build_id_entry_fields),
	  .main = true },
};

static const struct field nrcpus_fields[] = {
	{ "available", F_U32, NUMBER, .main = true },
	{ "online", F_U32, NUMBER, .preset = "=available" },
};

static const struct field total_mem_fields[] = {
	{ "kilobytes", F_U64, NUMBER, .main = true },
};

static const struct field cmdline_fields[] = {
	{ "args.nr", F_U32, COUNT },
	{ "args", F_LIST, .counted_by = 1, .items = LAYOUT(text_fields),
	  .main = true },
};

/* perf inject gives an older attr the room of its own. */
static uint64_t count_slack(const struct scope *scope)
{
	return attr_slack(scope, scope_num(scope, "attr_size"));
}

static const struct field described_event_fields[] = {
	{ "attr", F_ATTR, .items = LAYOUT(attr_fields) },
	{ "slack", F_BYTES, PADDING, .length = count_slack },
	{ "ids.nr", F_U32, COUNT },
	{ "name", F_TEXT, NAME },
	{ "ids", F_INTS, EVENT_ID, .counted_by = 2, .item = F_U64 },
};

static const struct field event_desc_fields[] = {
	{ "events.nr", F_U32, COUNT },
	{ "attr_size", F_U32, NUMBER },
	{ "events", F_LIST, .counted_by = 2,
	  .items = LAYOUT(described_event_fields) },
};

static uint64_t count_cpus(const struct scope *scope)
{
	return scope->shape->nr_cpus;
}

static const struct field cpu_place_fields[] = {
	{ "core", F_U32, SIGNED },
	{ "socket", F_U32, SIGNED },
};

static const struct field cpu_topology_fields[] = {
	{ "sockets.nr", F_U32, COUNT },
	{ "sockets", F_LIST, .counted_by = 1, .items = LAYOUT(word_fields) },
	{ "cores.nr", F_U32, COUNT },
	{ "cores", F_LIST, .counted_by = 1, .items = LAYOUT(word_fields) },
	{ "cpus", F_LIST, .optional = true, .length = count_cpus,
	  .items = LAYOUT(cpu_place_fields) },
	{ "dies.nr", F_U32, COUNT, .optional = true },
	{ "dies", F_LIST, .counted_by = 1, .items = LAYOUT(word_fields) },
	{ "die_ids", F_INTS, SIGNED, .length = count_cpus, .item = F_U32 },
};

static const struct field numa_node_fields[] = {
	{ "node", F_U32, NUMBER },
	{ "mem_total", F_U64, NUMBER },
	{ "mem_free", F_U64, NUMBER },
	{ "cpus", F_TEXT, CODE },
};

static const struct field numa_topology_fields[] = {
	{ "nodes.nr", F_U32, COUNT },
	{ "nodes", F_LIST, .counted_by = 1, .items = LAYOUT(numa_node_fields),
	  .main = true },
};

static const struct field pmu_fields[] = {
	{ "type", F_U32, NUMBER },
	{ "name", F_TEXT, CODE },
};

static const struct field pmu_mappings_fields[] = {
	{ "pmus.nr", F_U32, COUNT },
	{ "pmus", F_LIST, .counted_by = 1, .items = LAYOUT(pmu_fields),
	  .main = true },
};

static const struct field group_fields[] = {
	{ "name", F_TEXT, NAME, .preset = "{anon_group}" },
	{ "leader", F_U32, NUMBER },
	{ "members", F_U32, NUMBER },
};

static const struct field group_desc_fields[] = {
	{ "groups.nr", F_U32, COUNT },
	{ "groups", F_LIST, .counted_by = 1, .items = LAYOUT(group_fields),
	  .main = true },
};

const struct field auxtrace_entry_fields[AUXTRACE_ENTRY_ROWS] = {
	{ "offset", F_U64, NUMBER },
	{ "size", F_U64, NUMBER },
};

static const struct field auxtrace_fields[] = {
	{ "index.nr", F_U64, COUNT },
	{ "index", F_LIST, .counted_by = 1,
	  .items = LAYOUT(auxtrace_entry_fields), .main = true },
};

static const struct field cache_level_fields[] = {
	{ "level", F_U32, NUMBER }, { "line_size", F_U32, NUMBER },
	{ "sets", F_U32, NUMBER },  { "ways", F_U32, NUMBER },
	{ "type", F_TEXT, CODE },   { "size", F_TEXT, CODE },
	{ "cpus", F_TEXT, CODE },
};

static const struct field cache_fields[] = {
	{ "version", F_U32, NUMBER, .preset = "1" },
	{ "caches.nr", F_U32, COUNT },
	{ "caches", F_LIST, .counted_by = 1,
	  .items = LAYOUT(cache_level_fields), .main = true },
};

static const struct field sample_time_fields[] = {
	{ "first", F_U64, TIME },
	{ "last", F_U64, TIME },
};

static uint64_t count_bitmap_words(const struct scope *scope)
{
	const uint64_t bits = scope_num(scope, "bits");

	return bits / 64 + (bits % 64 != 0);
}

static const struct field memory_node_fields[] = {
	{ "node", F_U64, NUMBER },
	{ "size", F_U64, NUMBER },
	{ "bits", F_U64, NUMBER },
	{ "bitmap", F_INTS, BITMAP, .length = count_bitmap_words,
	  .item = F_U64 },
};

static const struct field mem_topology_fields[] = {
	{ "version", F_U64, NUMBER, .preset = "1" },
	{ "block_size", F_U64, CODE },
	{ "nodes.nr", F_U64, COUNT },
	{ "nodes", F_LIST, .counted_by = 1,
	  .items = LAYOUT(memory_node_fields) },
};

static const struct field clockid_fields[] = {
	{ "resolution_ns", F_U64, NUMBER, .main = true },
};

static const struct field dir_format_fields[] = {
	{ "version", F_U64, NUMBER, .main = true, .preset = "1" },
};

static const struct field bpf_prog_info_fields[] = {
	{ "count", F_U32, NUMBER },
	{ "data", F_BYTES, OPAQUE },
};

static const struct field btf_fields[] = {
	{ "id", F_U32, NUMBER },
	{ "data.size", F_U32, COUNT },
	{ "data", F_BYTES, OPAQUE, .counted_by = 1 },
};

static const struct field bpf_btf_fields[] = {
	{ "btfs.nr", F_U32, COUNT },
	{ "btfs", F_LIST, .counted_by = 1, .items = LAYOUT(btf_fields),
	  .main = true },
};

static const struct field compressed_fields[] = {
	{ "version", F_U32, NUMBER },
	{ "type", F_U32, NUMBER, .preset = "1" },
	{ "level", F_U32, SIGNED, .preset = "1" },
	{ "ratio", F_U32, NUMBER, .preset = "1" },
	/* What perf record gives as its buffer size by default. */
	{ "mmap_len", F_U32, NUMBER, .preset = "528384" },
};

static const struct field capability_fields[] = {
	{ "name", F_TEXT, CODE },
	{ "value", F_TEXT, CODE },
};

static const struct field cpu_pmu_caps_fields[] = {
	{ "caps.nr", F_U32, COUNT },
	{ "caps", F_LIST, .counted_by = 1, .items = LAYOUT(capability_fields),
	  .main = true },
};

static const struct field clock_data_fields[] = {
	{ "version", F_U32, NUMBER, .preset = "1" },
	{ "clockid", F_U32, SIGNED },
	{ "wall_clock_ns", F_U64, OPAQUE },
	{ "clockid_ns", F_U64, NUMBER },
};

static const struct field hybrid_pmu_fields[] = {
	{ "name", F_TEXT, CODE },
	{ "cpus", F_TEXT, CODE },
};

static const struct field hybrid_topology_fields[] = {
	{ "pmus.nr", F_U32, COUNT },
	{ "pmus", F_LIST, .counted_by = 1, .items = LAYOUT(hybrid_pmu_fields),
	  .main = true },
};

static const struct field capable_pmu_fields[] = {
	{ "caps.nr", F_U32, COUNT },
	{ "caps", F_LIST, .counted_by = 1, .items = LAYOUT(capability_fields) },
	{ "name", F_TEXT, CODE },
};

static const struct field pmu_caps_fields[] = {
	{ "pmus.nr", F_U32, COUNT },
	{ "pmus", F_LIST, .counted_by = 1, .items = LAYOUT(capable_pmu_fields),
	  .main = true },
};

static bool domain_has_name(const struct scope *scope)
{
	return scope_num(scope, "version") >= 17;
}

static const struct field domain_fields[] = {
	{ "domain", F_U32, NUMBER },
	{ "name", F_TEXT, CODE, .if_true = domain_has_name,
	  .when = "version > 16" },
	{ "cpumask", F_TEXT, CODE },
	{ "cpulist", F_TEXT, CODE },
};

static const struct field cpu_domains_fields[] = {
	{ "cpu", F_U32, NUMBER },
	{ "domains.nr", F_U32, COUNT },
	{ "domains", F_LIST, .counted_by = 1, .items = LAYOUT(domain_fields) },
};

static const struct field cpu_domain_info_fields[] = {
	{ "version", F_U32, NUMBER, .preset = "17" },
	{ "max_domains", F_U32, NUMBER },
	{ "cpus", F_LIST, .items = LAYOUT(cpu_domains_fields) },
};

static const struct field e_machine_fields[] = {
	{ "machine", F_U32, NUMBER, .main = true },
	{ "flags", F_U32, CODE },
};

static const struct field cln_size_fields[] = {
	{ "bytes", F_U32, NUMBER, .main = true },
};

static const struct feature_type features[] = {
	[FEATURE_TRACING_DATA] = { "tracing_data", LAYOUT(bytes_fields) },
	[FEATURE_BUILD_ID] = { "build_id", LAYOUT(build_id_fields) },
	[FEATURE_HOSTNAME] = { "hostname", LAYOUT(text_fields) },
	[FEATURE_OSRELEASE] = { "osrelease", LAYOUT(text_fields) },
	[FEATURE_VERSION] = { "version", LAYOUT(text_fields) },
	[FEATURE_ARCH] = { "arch", LAYOUT(word_fields) },
	[FEATURE_NRCPUS] = { "nrcpus", LAYOUT(nrcpus_fields) },
	[FEATURE_CPUDESC] = { "cpudesc", LAYOUT(text_fields) },
	[FEATURE_CPUID] = { "cpuid", LAYOUT(text_fields) },
	[FEATURE_TOTAL_MEM] = { "total_mem", LAYOUT(total_mem_fields) },
	[FEATURE_CMDLINE] = { "cmdline", LAYOUT(cmdline_fields) },
	[FEATURE_EVENT_DESC] = { "event_desc", LAYOUT(event_desc_fields) },
	[FEATURE_CPU_TOPOLOGY] = { "cpu_topology",
				   LAYOUT(cpu_topology_fields) },
	[FEATURE_NUMA_TOPOLOGY] = { "numa_topology",
				    LAYOUT(numa_topology_fields) },
	[FEATURE_BRANCH_STACK] = { "branch_stack" },
	[FEATURE_PMU_MAPPINGS] = { "pmu_mappings",
				   LAYOUT(pmu_mappings_fields) },
	[FEATURE_GROUP_DESC] = { "group_desc", LAYOUT(group_desc_fields) },
	[FEATURE_AUXTRACE] = { "auxtrace", LAYOUT(auxtrace_fields) },
	[FEATURE_STAT] = { "stat" },
	[FEATURE_CACHE] = { "cache", LAYOUT(cache_fields) },
	[FEATURE_SAMPLE_TIME] = { "sample_time", LAYOUT(sample_time_fields) },
	[FEATURE_MEM_TOPOLOGY] = { "mem_topology",
				   LAYOUT(mem_topology_fields) },
	[FEATURE_CLOCKID] = { "clockid", LAYOUT(clockid_fields) },
	[FEATURE_DIR_FORMAT] = { "dir_format", LAYOUT(dir_format_fields) },
	[FEATURE_BPF_PROG_INFO] = { "bpf_prog_info",
				    LAYOUT(bpf_prog_info_fields) },
	[FEATURE_BPF_BTF] = { "bpf_btf", LAYOUT(bpf_btf_fields) },
	[FEATURE_COMPRESSED] = { "compressed", LAYOUT(compressed_fields) },
	[FEATURE_CPU_PMU_CAPS] = { "cpu_pmu_caps",
				   LAYOUT(cpu_pmu_caps_fields) },
	[FEATURE_CLOCK_DATA] = { "clock_data", LAYOUT(clock_data_fields) },
	[FEATURE_HYBRID_TOPOLOGY] = { "hybrid_topology",
				      LAYOUT(hybrid_topology_fields) },
	[FEATURE_PMU_CAPS] = { "pmu_caps", LAYOUT(pmu_caps_fields) },
	[FEATURE_CPU_DOMAIN_INFO] = { "cpu_domain_info",
				      LAYOUT(cpu_domain_info_fields) },
	[FEATURE_E_MACHINE] = { "e_machine", LAYOUT(e_machine_fields) },
	[FEATURE_CLN_SIZE] = { "cln_size", LAYOUT(cln_size_fields) },
};

const struct feature_type *feature_type_of(uint64_t number)
{
	if (number < ARRAY_SIZE(features))
		return &features[number];
	if (simpleperf_feature(number))
		return simpleperf_feature(number);
	if (hiperf_feature(number))
		return hiperf_feature(number);
	return &features[0];
}

uint64_t last_known_feature(void)
{
	return ARRAY_SIZE(features) - 1;
}

bool feature_goes_in_record(uint64_t number)
{
	return number > FEATURE_BUILD_ID && number < FEATURE_NUMBERS &&
	       number != FEATURE_AUXTRACE && number != FEATURE_DIR_FORMAT;
}
