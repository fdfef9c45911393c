/* The records that perf adds to the kernel's, without the header. */
#include "layout/layouts.h"

static const struct field attr_record_fields[] = {
	{ "attr", F_ATTR, .items = LAYOUT(attr_fields) },
	{ "ids", F_INTS, EVENT_ID, .item = F_U64 },
};

/* A pipe cuts the name short; a file gives it 64 bytes. */
static const struct field event_type_record_fields[] = {
	{ "config", F_U64, CODE },
	{ "name", F_STRING, NAME, .may_fill = true, .main = true },
};

static const struct field tracing_data_fields[] = {
	{ "data.size", F_U32, COUNT },
	{ "data", F_PAYLOAD, OPAQUE, .counted_by = 1, .main = true },
};

const struct flag build_id_misc_flags[] = {
	FLAG("has_size", MISC_BUILD_ID_SIZE),
	{ NULL },
};

/* The BUILD_ID feature is a run of these records, headers included. */
const struct field build_id_entry_fields[BUILD_ID_ENTRY_ROWS] = {
	{ "record_type", F_U32, NUMBER },
	{ "misc", F_U16, CODE, .preset = "0x8002" },
	{ "size", F_U16, EXTENT },
	{ "pid", F_U32, SIGNED, .preset = "-1" },
	{ "build_id", F_BYTES, BUILD_ID, .size = BUILD_ID_MAX_BYTES },
	{ "build_id_size", F_U8, NUMBER, .preset = "=build_id" },
	{ "reserved", F_BYTES, PADDING, .size = 3 },
	{ "filename", F_STRING, NAME, .main = true },
};

static const struct field id_index_entry_fields[] = {
	{ "id", F_U64, EVENT_ID },
	{ "idx", F_U64, NUMBER },
	{ "cpu", F_U64, SIGNED },
	{ "tid", F_U64, SIGNED },
};

static const struct field id_index_guest_fields[] = {
	{ "machine_pid", F_U64, SIGNED },
	{ "vcpu", F_U64, SIGNED },
};

static uint64_t count_entries(const struct scope *scope)
{
	return scope_num(scope, "entries");
}

static const struct field id_index_fields[] = {
	{ "entries.nr", F_U64, COUNT },
	{ "entries", F_LIST, .counted_by = 1,
	  .items = LAYOUT(id_index_entry_fields), .main = true },
	{ "guests", F_LIST, .optional = true, .length = count_entries,
	  .items = LAYOUT(id_index_guest_fields) },
};

static const struct field auxtrace_info_fields[] = {
	{ "kind", F_U32, NUMBER },
	{ "reserved", F_U32, PADDING },
	{ "priv", F_INTS, OPAQUE, .item = F_U64 },
};

static const struct field auxtrace_fields[] = {
	{ "data.size", F_U64, COUNT },
	{ "aux_offset", F_U64, CODE },
	{ "reference", F_U64, CODE },
	{ "idx", F_U32, NUMBER },
	{ "tid", F_U32, TID },
	{ "cpu", F_U32, CPU },
	{ "reserved", F_U32, PADDING },
	{ "data", F_PAYLOAD, OPAQUE, .counted_by = 7, .main = true },
};

static bool error_has_time(const struct scope *scope)
{
	return scope_num(scope, "fmt") >= 1;
}

static bool error_has_guest(const struct scope *scope)
{
	return scope_num(scope, "fmt") >= 2;
}

static bool error_ends_in_text(const struct scope *scope)
{
	return !error_has_guest(scope);
}

static const struct field auxtrace_error_fields[] = {
	{ "kind", F_U32, NUMBER, .preset = "1" },
	{ "code", F_U32, NUMBER },
	{ "cpu", F_U32, CPU },
	{ "pid", F_U32, PID },
	{ "tid", F_U32, TID },
	{ "fmt", F_U32, NUMBER, .preset = "1" },
	{ "ip", F_U64, ADDRESS },
	{ "time", F_U64, TIME, .if_true = error_has_time, .when = "fmt > 0" },
	{ "msg", F_STRING, NAME, .if_true = error_ends_in_text,
	  .when = "fmt < 2", .main = true },
	{ "msg", F_STRING, NAME, .if_true = error_has_guest, .when = "fmt > 1",
	  .size = 64 },
	{ "machine_pid", F_U32, SIGNED, .if_true = error_has_guest,
	  .when = "fmt > 1" },
	{ "vcpu", F_U32, SIGNED, .if_true = error_has_guest,
	  .when = "fmt > 1" },
};

static const struct field thread_map_entry_fields[] = {
	{ "pid", F_U64, SIGNED, .main = true },
	{ "comm", F_STRING, NAME, .size = 16 },
};

static const struct field thread_map_fields[] = {
	{ "threads.nr", F_U64, COUNT },
	{ "threads", F_LIST, .counted_by = 1,
	  .items = LAYOUT(thread_map_entry_fields), .main = true },
};

static const struct flag cpu_map_kinds[] = {
	CHOICE("list", CPU_MAP_LIST),
	CHOICE("mask", CPU_MAP_MASK),
	CHOICE("range", CPU_MAP_RANGE),
	{ NULL },
};

static bool is_list(const struct scope *scope)
{
	return scope_num(scope, "kind") == CPU_MAP_LIST;
}

static bool is_mask(const struct scope *scope)
{
	return scope_num(scope, "kind") == CPU_MAP_MASK;
}

static bool is_mask32(const struct scope *scope)
{
	return is_mask(scope) && scope_num(scope, "long_size") != 8;
}

static bool is_mask64(const struct scope *scope)
{
	return scope_num(scope, "long_size") == 8;
}

static bool is_range(const struct scope *scope)
{
	return scope_num(scope, "kind") == CPU_MAP_RANGE;
}

static const struct field cpu_map_fields[] = {
	{ "kind", F_U16, CODE, .flags = cpu_map_kinds },
	{ "cpus.nr", F_U16, COUNT, .if_true = is_list, .when = "kind is list" },
	{ "cpus", F_INTS, SIGNED, .if_true = is_list, .when = "kind is list",
	  .counted_by = 1, .item = F_U16, .main = true },
	{ "mask.nr", F_U16, COUNT, .if_true = is_mask, .when = "kind is mask" },
	{ "long_size", F_U16, NUMBER, .if_true = is_mask,
	  .when = "kind is mask", .preset = "4" },
	{ "mask", F_INTS, CODE, .if_true = is_mask32,
	  .when = "kind is mask and long_size is not 8", .counted_by = 2,
	  .item = F_U32 },
	{ "reserved", F_U32, PADDING, .if_true = is_mask64,
	  .when = "long_size is 8" },
	{ "mask", F_INTS, CODE, .if_true = is_mask64, .when = "long_size is 8",
	  .counted_by = 4, .item = F_U64 },
	{ "any_cpu", F_U8, NUMBER, .if_true = is_range,
	  .when = "kind is range" },
	{ "reserved", F_U8, PADDING, .if_true = is_range,
	  .when = "kind is range" },
	{ "start_cpu", F_U16, NUMBER, .if_true = is_range,
	  .when = "kind is range" },
	{ "end_cpu", F_U16, NUMBER, .if_true = is_range,
	  .when = "kind is range" },
};

static const struct flag stat_terms[] = {
	CHOICE("aggr_mode", 0),
	CHOICE("interval", 1),
	CHOICE("scale", 2),
	CHOICE("aggr_level", 3),
	{ NULL },
};

static const struct field stat_term_fields[] = {
	{ "tag", F_U64, CODE, .flags = stat_terms, .main = true },
	{ "value", F_U64, NUMBER },
};

static const struct field stat_config_fields[] = {
	{ "terms.nr", F_U64, COUNT },
	{ "terms", F_LIST, .counted_by = 1, .items = LAYOUT(stat_term_fields),
	  .main = true },
};

static const struct field stat_fields[] = {
	{ "id", F_U64, EVENT_ID },    { "cpu", F_U32, CPU },
	{ "thread", F_U32, NUMBER },  { "value", F_U64, NUMBER, .main = true },
	{ "enabled", F_U64, NUMBER }, { "running", F_U64, NUMBER },
};

static const struct flag stat_round_kinds[] = {
	CHOICE("interval", 0),
	CHOICE("final", 1),
	{ NULL },
};

static const struct field stat_round_fields[] = {
	{ "kind", F_U64, CODE, .flags = stat_round_kinds, .main = true },
	{ "time", F_U64, TIME },
};

static const struct flag update_kinds[] = {
	CHOICE("unit", UPDATE_UNIT),
	CHOICE("scale", UPDATE_SCALE),
	CHOICE("name", UPDATE_NAME),
	CHOICE("cpus", UPDATE_CPUS),
	{ NULL },
};

static bool updates_unit(const struct scope *scope)
{
	return scope_num(scope, "kind") == UPDATE_UNIT;
}

static bool updates_scale(const struct scope *scope)
{
	return scope_num(scope, "kind") == UPDATE_SCALE;
}

static bool updates_name(const struct scope *scope)
{
	return scope_num(scope, "kind") == UPDATE_NAME;
}

static bool updates_cpus(const struct scope *scope)
{
	return scope_num(scope, "kind") == UPDATE_CPUS;
}

static const struct field event_update_fields[] = {
	{ "kind", F_U64, CODE, .flags = update_kinds },
	{ "id", F_U64, EVENT_ID },
	{ "unit", F_STRING, NAME, .if_true = updates_unit,
	  .when = "kind is unit" },
	{ "scale", F_U64, REAL, .if_true = updates_scale,
	  .when = "kind is scale" },
	{ "name", F_STRING, NAME, .if_true = updates_name,
	  .when = "kind is name" },
	{ "cpus", F_STRUCT, .if_true = updates_cpus, .when = "kind is cpus",
	  .items = LAYOUT(cpu_map_fields) },
};

static const struct field time_conv_fields[] = {
	{ "time_shift", F_U64, NUMBER },
	{ "time_mult", F_U64, NUMBER },
	{ "time_zero", F_U64, NUMBER },
	{ "time_cycles", F_U64, NUMBER, .optional = true },
	{ "time_mask", F_U64, CODE },
	{ "cap_user_time_zero", F_U8, NUMBER },
	{ "cap_user_time_short", F_U8, NUMBER },
	{ "reserved", F_BYTES, PADDING, .size = 6 },
};

static const struct field feature_fields[] = {
	{ "feature", F_U64, NUMBER, .main = true },
	{ "data", F_BYTES, OPAQUE },
};

static const struct field compressed_fields[] = {
	{ "data", F_BYTES, OPAQUE, .main = true },
};

static const struct field compressed2_fields[] = {
	{ "data.size", F_U64, COUNT },
	{ "data", F_BYTES, OPAQUE, .counted_by = 1, .main = true },
};

static const struct field bpf_metadata_entry_fields[] = {
	{ "key", F_STRING, NAME, .size = 64 },
	{ "value", F_STRING, NAME, .size = 256 },
};

static const struct field bpf_metadata_fields[] = {
	{ "prog_name", F_STRING, NAME, .size = 512, .main = true },
	{ "entries.nr", F_U64, COUNT },
	{ "entries", F_LIST, .counted_by = 1,
	  .items = LAYOUT(bpf_metadata_entry_fields) },
};

static const struct field schedstat_cpu_fields[] = {
	{ "time", F_U64, TIME },
	{ "cpu", F_U32, CPU },
	{ "version", F_U16, NUMBER, .preset = "17" },
	{ "reserved", F_U16, PADDING },
	{ "yld_count", F_U32, NUMBER },
	{ "array_exp", F_U32, NUMBER },
	{ "sched_count", F_U32, NUMBER },
	{ "sched_goidle", F_U32, NUMBER },
	{ "ttwu_count", F_U32, NUMBER },
	{ "ttwu_local", F_U32, NUMBER },
	{ "rq_cpu_time", F_U64, NUMBER },
	{ "run_delay", F_U64, NUMBER },
	{ "pcount", F_U64, NUMBER },
};

static bool is_version_15(const struct scope *scope)
{
	return scope_num(scope, "version") <= 15;
}

static bool after_version_15(const struct scope *scope)
{
	return !is_version_15(scope);
}

static bool after_version_16(const struct scope *scope)
{
	return scope_num(scope, "version") > 16;
}

static bool until_version_16(const struct scope *scope)
{
	return !after_version_16(scope);
}

static const struct field load_balance_fields[] = {
	{ "count", F_U32, NUMBER },
	{ "balanced", F_U32, NUMBER },
	{ "failed", F_U32, NUMBER },
	{ "imbalance", F_U32, NUMBER, .if_true = until_version_16,
	  .when = "version < 17" },
	{ "imbalance_load", F_U32, NUMBER, .if_true = after_version_16,
	  .when = "version > 16" },
	{ "imbalance_util", F_U32, NUMBER, .if_true = after_version_16,
	  .when = "version > 16" },
	{ "imbalance_task", F_U32, NUMBER, .if_true = after_version_16,
	  .when = "version > 16" },
	{ "imbalance_misfit", F_U32, NUMBER, .if_true = after_version_16,
	  .when = "version > 16" },
	{ "gained", F_U32, NUMBER },
	{ "hot_gained", F_U32, NUMBER },
	{ "nobusyq", F_U32, NUMBER },
	{ "nobusyg", F_U32, NUMBER },
};

static const struct field schedstat_domain_fields[] = {
	{ "time", F_U64, TIME },
	{ "cpu", F_U32, CPU },
	{ "version", F_U16, NUMBER, .preset = "17" },
	{ "domain", F_U16, NUMBER },
	{ "idle_lb", F_STRUCT, .if_true = is_version_15, .when = "version < 16",
	  .items = LAYOUT(load_balance_fields) },
	{ "busy_lb", F_STRUCT, .items = LAYOUT(load_balance_fields) },
	{ "idle_lb", F_STRUCT, .if_true = after_version_15,
	  .when = "version > 15", .items = LAYOUT(load_balance_fields) },
	{ "newidle_lb", F_STRUCT, .items = LAYOUT(load_balance_fields) },
	{ "alb_count", F_U32, NUMBER },
	{ "alb_failed", F_U32, NUMBER },
	{ "alb_pushed", F_U32, NUMBER },
	{ "sbe_count", F_U32, NUMBER },
	{ "sbe_balanced", F_U32, NUMBER },
	{ "sbe_pushed", F_U32, NUMBER },
	{ "sbf_count", F_U32, NUMBER },
	{ "sbf_balanced", F_U32, NUMBER },
	{ "sbf_pushed", F_U32, NUMBER },
	{ "ttwu_wake_remote", F_U32, NUMBER },
	{ "ttwu_move_affine", F_U32, NUMBER },
	{ "ttwu_move_balance", F_U32, NUMBER },
	/* perf sizes every version for the longest. */
	{ "reserved", F_BYTES, PADDING, .if_true = until_version_16,
	  .when = "version < 17", .optional = true, .size = 36,
	  .preset = "00" },
};

const struct record_type perf_records[RECORD_NUMBERS] = {
	[RECORD_ATTR] = { "ATTR", LAYOUT(attr_record_fields), .carrier = true },
	[RECORD_EVENT_TYPE] = { "EVENT_TYPE", LAYOUT(event_type_record_fields),
				.carrier = true },
	[RECORD_TRACING_DATA] = { "TRACING_DATA", LAYOUT(tracing_data_fields),
				  .carrier = true },
	[RECORD_BUILD_ID] = { "BUILD_ID",
			      LAYOUT_FROM(build_id_entry_fields, HEADER_ROWS),
			      build_id_misc_flags, .carrier = true },
	[RECORD_FINISHED_ROUND] = { "FINISHED_ROUND" },
	[RECORD_ID_INDEX] = { "ID_INDEX", LAYOUT(id_index_fields) },
	[RECORD_AUXTRACE_INFO] = { "AUXTRACE_INFO",
				   LAYOUT(auxtrace_info_fields) },
	[RECORD_AUXTRACE] = { "AUXTRACE", LAYOUT(auxtrace_fields) },
	[RECORD_AUXTRACE_ERROR] = { "AUXTRACE_ERROR",
				    LAYOUT(auxtrace_error_fields) },
	[RECORD_THREAD_MAP] = { "THREAD_MAP", LAYOUT(thread_map_fields) },
	[RECORD_CPU_MAP] = { "CPU_MAP", LAYOUT(cpu_map_fields) },
	[RECORD_STAT_CONFIG] = { "STAT_CONFIG", LAYOUT(stat_config_fields) },
	[RECORD_STAT] = { "STAT", LAYOUT(stat_fields) },
	[RECORD_STAT_ROUND] = { "STAT_ROUND", LAYOUT(stat_round_fields) },
	[RECORD_EVENT_UPDATE] = { "EVENT_UPDATE", LAYOUT(event_update_fields) },
	[RECORD_TIME_CONV] = { "TIME_CONV", LAYOUT(time_conv_fields) },
	[RECORD_FEATURE] = { "FEATURE", LAYOUT(feature_fields), .carrier = true,
			     .unpadded = true },
	[RECORD_COMPRESSED] = { "COMPRESSED", LAYOUT(compressed_fields),
				.carrier = true, .unpadded = true },
	[RECORD_FINISHED_INIT] = { "FINISHED_INIT" },
	[RECORD_COMPRESSED2] = { "COMPRESSED2", LAYOUT(compressed2_fields),
				 .carrier = true },
	[RECORD_BPF_METADATA] = { "BPF_METADATA", LAYOUT(bpf_metadata_fields) },
	[RECORD_SCHEDSTAT_CPU] = { "SCHEDSTAT_CPU",
				   LAYOUT(schedstat_cpu_fields) },
	[RECORD_SCHEDSTAT_DOMAIN] = { "SCHEDSTAT_DOMAIN",
				      LAYOUT(schedstat_domain_fields) },
};
