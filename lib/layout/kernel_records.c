/* The records that the kernel writes, without header and trailer. */
#include "layout/layouts.h"

const struct flag cpumode_flags[] = {
	{ "kernel", MISC_CPUMODE, MISC_KERNEL },
	{ "user", MISC_CPUMODE, MISC_USER },
	{ "hypervisor", MISC_CPUMODE, MISC_HYPERVISOR },
	{ "guest_kernel", MISC_CPUMODE, MISC_GUEST_KERNEL },
	{ "guest_user", MISC_CPUMODE, MISC_GUEST_USER },
	{ NULL },
};

static const struct flag mmap_misc[] = {
	FLAG("parse_timeout", BIT(12)),
	FLAG("data", MISC_MMAP_DATA),
	FLAG("has_build_id", MISC_BUILD_ID),
	{ NULL },
};

static const struct flag exec_misc[] = {
	FLAG("exec", MISC_EXEC),
	{ NULL },
};

static const struct flag sample_misc[] = {
	FLAG("user_data", MISC_USER_DATA),
	FLAG("exact_ip", BIT(14)),
	{ NULL },
};

static const struct flag switch_misc[] = {
	FLAG("out", MISC_SWITCH_OUT),
	FLAG("preempt", MISC_PREEMPT),
	{ NULL },
};

static const struct flag lost_samples_misc[] = {
	FLAG("bpf", MISC_LOST_BPF),
	{ NULL },
};

static const struct field mmap_fields[] = {
	{ "pid", F_U32, PID },
	{ "tid", F_U32, TID },
	{ "start", F_U64, ADDRESS },
	{ "len", F_U64, CODE, .preset = "0x100000" },
	{ "pgoff", F_U64, CODE },
	{ "filename", F_STRING, NAME, .main = true, .preset = "/perfsynth" },
};

static const struct flag prot_flags[] = {
	FLAG("read", MAPPED_READ),
	FLAG("write", MAPPED_WRITE),
	FLAG("exec", MAPPED_EXEC),
	{ NULL },
};

static const struct flag map_flags[] = {
	{ "shared", MAPPED_SHARED | MAPPED_PRIVATE, MAPPED_SHARED },
	{ "private", MAPPED_SHARED | MAPPED_PRIVATE, MAPPED_PRIVATE },
	{ NULL },
};

/* Linux 3.12 to 3.15 and RHEL 7 have neither prot nor flags. */
static bool has_prot(const struct scope *scope)
{
	return !scope->values[MMAP2_PROT_ROW].omitted;
}

static const struct field mmap2_fields[] = {
	{ "pid", F_U32, PID },
	{ "tid", F_U32, TID },
	{ "start", F_U64, ADDRESS },
	{ "len", F_U64, CODE, .preset = "0x100000" },
	{ "pgoff", F_U64, CODE },
	{ "maj", F_U32, OPAQUE, .unless_misc = MISC_BUILD_ID },
	{ "min", F_U32, OPAQUE, .unless_misc = MISC_BUILD_ID },
	{ "ino", F_U64, OPAQUE, .unless_misc = MISC_BUILD_ID },
	{ "ino_generation", F_U64, OPAQUE, .unless_misc = MISC_BUILD_ID },
	{ "build_id.size", F_U8, COUNT, .if_misc = MISC_BUILD_ID },
	{ "reserved", F_BYTES, PADDING, .if_misc = MISC_BUILD_ID, .size = 3 },
	{ "build_id", F_BYTES, BUILD_ID, .if_misc = MISC_BUILD_ID,
	  .counted_by = 2, .size = BUILD_ID_MAX_BYTES },
	[MMAP2_PROT_ROW] = { "prot", F_U32, CODE, .if_true = has_prot,
			     .omissible = true, .flags = prot_flags,
			     .preset = "read,exec" },
	{ "flags", F_U32, CODE, .if_true = has_prot, .when = "prot is not null",
	  .flags = map_flags, .preset = "private" },
	{ "filename", F_STRING, NAME, .main = true, .preset = "/perfsynth" },
};

static const struct field lost_fields[] = {
	{ "id", F_U64, EVENT_ID },
	{ "lost", F_U64, NUMBER, .main = true, .preset = "1" },
};

static const struct field comm_fields[] = {
	{ "pid", F_U32, PID },
	{ "tid", F_U32, TID },
	{ "comm", F_STRING, NAME, .main = true, .preset = "perfsynth" },
};

static const struct field task_fields[] = {
	{ "pid", F_U32, PID, .main = true },
	{ "ppid", F_U32, PID },
	{ "tid", F_U32, TID },
	{ "ptid", F_U32, TID },
	{ "time", F_U64, TIME },
};

static const struct field throttle_fields[] = {
	{ "time", F_U64, TIME },
	{ "id", F_U64, EVENT_ID },
	{ "stream_id", F_U64, EVENT_ID },
};

static const struct flag aux_flags[] = {
	FLAG("truncated", BIT(0)), FLAG("overwrite", BIT(1)),
	FLAG("partial", BIT(2)),   FLAG("collision", BIT(3)),
	{ "format", 0xff00 },	   { NULL },
};

static const struct field aux_fields[] = {
	{ "aux_offset", F_U64, CODE },
	{ "aux_size", F_U64, CODE },
	{ "flags", F_U64, CODE, .flags = aux_flags },
};

static const struct field itrace_start_fields[] = {
	{ "pid", F_U32, PID, .main = true },
	{ "tid", F_U32, TID },
};

static const struct field lost_samples_fields[] = {
	{ "lost", F_U64, NUMBER, .main = true, .preset = "1" },
};

static const struct field switch_cpu_wide_fields[] = {
	{ "next_prev_pid", F_U32, SIGNED },
	{ "next_prev_tid", F_U32, SIGNED },
};

static const struct field namespace_fields[] = {
	{ "dev", F_U64, OPAQUE },
	{ "ino", F_U64, OPAQUE },
};

static const struct field namespaces_fields[] = {
	{ "pid", F_U32, PID },
	{ "tid", F_U32, TID },
	{ "links.nr", F_U64, COUNT },
	{ "links", F_LIST, .counted_by = 1, .items = LAYOUT(namespace_fields),
	  .main = true },
};

static const struct field ksymbol_fields[] = {
	{ "addr", F_U64, ADDRESS },
	{ "len", F_U32, NUMBER },
	{ "ksym_type", F_U16, NUMBER, .preset = "1" },
	{ "flags", F_U16, CODE },
	{ "name", F_STRING, NAME, .main = true },
};

static const struct field bpf_event_fields[] = {
	{ "kind", F_U16, NUMBER, .preset = "1" },
	{ "flags", F_U16, CODE },
	{ "prog_id", F_U32, NUMBER },
	{ "tag", F_BYTES, OPAQUE, .size = 8 },
};

static const struct field cgroup_fields[] = {
	{ "cgroup", F_U64, NUMBER, .preset = "1" },
	{ "path", F_STRING, NAME, .main = true, .preset = "/" },
};

static const struct field text_poke_fields[] = {
	{ "addr", F_U64, ADDRESS },
	{ "old.size", F_U16, COUNT },
	{ "new.size", F_U16, COUNT },
	{ "old", F_BYTES, OPAQUE, .counted_by = 2 },
	{ "new", F_BYTES, OPAQUE, .counted_by = 2 },
};

static const struct field aux_output_hw_id_fields[] = {
	{ "hw_id", F_U64, CODE, .main = true },
};

static const struct field callchain_deferred_fields[] = {
	{ "cookie", F_U64, CODE },
	{ "callchain.nr", F_U64, COUNT },
	{ "callchain", F_INTS, ADDRESS, .counted_by = 1, .item = F_U64,
	  .flags = context_markers },
};

static const struct field user_data_fields[] = {
	{ "user_data_id", F_U64, NUMBER, .main = true },
	{ "callchain.nr", F_U64, COUNT },
	{ "callchain", F_INTS, ADDRESS, .counted_by = 1, .item = F_U64,
	  .flags = context_markers },
};

const struct record_type kernel_records[RECORD_ATTR] = {
	[RECORD_MMAP] = { "MMAP", LAYOUT(mmap_fields), mmap_misc,
			  .all_timed = true },
	[RECORD_LOST] = { "LOST", LAYOUT(lost_fields), .all_timed = true },
	[RECORD_COMM] = { "COMM", LAYOUT(comm_fields), exec_misc,
			  .all_timed = true },
	[RECORD_EXIT] = { "EXIT", LAYOUT(task_fields) },
	[RECORD_THROTTLE] = { "THROTTLE", LAYOUT(throttle_fields) },
	[RECORD_UNTHROTTLE] = { "UNTHROTTLE", LAYOUT(throttle_fields) },
	[RECORD_FORK] = { "FORK", LAYOUT(task_fields), exec_misc },
	[RECORD_READ] = { "READ", LAYOUT(read_fields), .all_timed = true },
	[RECORD_SAMPLE] = { "SAMPLE", LAYOUT(sample_fields), sample_misc },
	[RECORD_MMAP2] = { "MMAP2", LAYOUT(mmap2_fields), mmap_misc },
	[RECORD_AUX] = { "AUX", LAYOUT(aux_fields) },
	[RECORD_ITRACE_START] = { "ITRACE_START", LAYOUT(itrace_start_fields) },
	[RECORD_LOST_SAMPLES] = { "LOST_SAMPLES", LAYOUT(lost_samples_fields),
				  lost_samples_misc },
	[RECORD_SWITCH] = { "SWITCH", .misc_flags = switch_misc },
	[RECORD_SWITCH_CPU_WIDE] = { "SWITCH_CPU_WIDE",
				     LAYOUT(switch_cpu_wide_fields),
				     switch_misc },
	[RECORD_NAMESPACES] = { "NAMESPACES", LAYOUT(namespaces_fields) },
	[RECORD_KSYMBOL] = { "KSYMBOL", LAYOUT(ksymbol_fields) },
	[RECORD_BPF_EVENT] = { "BPF_EVENT", LAYOUT(bpf_event_fields) },
	[RECORD_CGROUP] = { "CGROUP", LAYOUT(cgroup_fields) },
	[RECORD_TEXT_POKE] = { "TEXT_POKE", LAYOUT(text_poke_fields) },
	[RECORD_AUX_OUTPUT_HW_ID] = { "AUX_OUTPUT_HW_ID",
				      LAYOUT(aux_output_hw_id_fields) },
	[RECORD_CALLCHAIN_DEFERRED] = { "CALLCHAIN_DEFERRED",
					LAYOUT(callchain_deferred_fields) },
	[RECORD_USER_DATA] = { "USER_DATA", LAYOUT(user_data_fields) },
};
