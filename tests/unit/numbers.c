/*
 * Every named number of the layout table, against the values in Linux's
 * perf_event.h and in perf's header.h and event.h. The user-data numbers are
 * those of docs/scenarios.md.
 */
#include "helpers.h"

#include "layout/spelling.h"

/* The lists of flags end with a NULL name. */
struct number {
	const char *name;
	uint64_t value;
};

static const struct number records[] = {
	{ "mmap", 1 },
	{ "lost", 2 },
	{ "comm", 3 },
	{ "exit", 4 },
	{ "throttle", 5 },
	{ "unthrottle", 6 },
	{ "fork", 7 },
	{ "read", 8 },
	{ "sample", 9 },
	{ "mmap2", 10 },
	{ "aux", 11 },
	{ "itrace_start", 12 },
	{ "lost_samples", 13 },
	{ "switch", 14 },
	{ "switch_cpu_wide", 15 },
	{ "namespaces", 16 },
	{ "ksymbol", 17 },
	{ "bpf_event", 18 },
	{ "cgroup", 19 },
	{ "text_poke", 20 },
	{ "aux_output_hw_id", 21 },
	{ "callchain_deferred", 22 },
	{ "user_data", 47 },
	{ "attr", 64 },
	{ "event_type", 65 },
	{ "tracing_data", 66 },
	{ "build_id", 67 },
	{ "finished_round", 68 },
	{ "id_index", 69 },
	{ "auxtrace_info", 70 },
	{ "auxtrace", 71 },
	{ "auxtrace_error", 72 },
	{ "thread_map", 73 },
	{ "cpu_map", 74 },
	{ "stat_config", 75 },
	{ "stat", 76 },
	{ "stat_round", 77 },
	{ "event_update", 78 },
	{ "time_conv", 79 },
	{ "feature", 80 },
	{ "compressed", 81 },
	{ "finished_init", 82 },
	{ "compressed2", 83 },
	{ "bpf_metadata", 84 },
	{ "schedstat_cpu", 85 },
	{ "schedstat_domain", 86 },
};

static const struct number features[] = {
	{ "tracing_data", 1 },	 { "build_id", 2 },
	{ "hostname", 3 },	 { "osrelease", 4 },
	{ "version", 5 },	 { "arch", 6 },
	{ "nrcpus", 7 },	 { "cpudesc", 8 },
	{ "cpuid", 9 },		 { "total_mem", 10 },
	{ "cmdline", 11 },	 { "event_desc", 12 },
	{ "cpu_topology", 13 },	 { "numa_topology", 14 },
	{ "branch_stack", 15 },	 { "pmu_mappings", 16 },
	{ "group_desc", 17 },	 { "auxtrace", 18 },
	{ "stat", 19 },		 { "cache", 20 },
	{ "sample_time", 21 },	 { "mem_topology", 22 },
	{ "clockid", 23 },	 { "dir_format", 24 },
	{ "bpf_prog_info", 25 }, { "bpf_btf", 26 },
	{ "compressed", 27 },	 { "cpu_pmu_caps", 28 },
	{ "clock_data", 29 },	 { "hybrid_topology", 30 },
	{ "pmu_caps", 31 },	 { "cpu_domain_info", 32 },
	{ "e_machine", 33 },	 { "cln_size", 34 },
};

static const struct number event_types[] = {
	{ "hardware", 0 }, { "software", 1 }, { "tracepoint", 2 },
	{ "hw_cache", 3 }, { "raw", 4 },      { "breakpoint", 5 },
	{ NULL },
};

static const struct number sample_type[] = {
	{ "ip", BIT(0) },
	{ "tid", BIT(1) },
	{ "time", BIT(2) },
	{ "addr", BIT(3) },
	{ "read", BIT(4) },
	{ "callchain", BIT(5) },
	{ "id", BIT(6) },
	{ "cpu", BIT(7) },
	{ "period", BIT(8) },
	{ "stream_id", BIT(9) },
	{ "raw", BIT(10) },
	{ "branch_stack", BIT(11) },
	{ "regs_user", BIT(12) },
	{ "stack_user", BIT(13) },
	{ "weight", BIT(14) },
	{ "data_src", BIT(15) },
	{ "identifier", BIT(16) },
	{ "transaction", BIT(17) },
	{ "regs_intr", BIT(18) },
	{ "phys_addr", BIT(19) },
	{ "aux", BIT(20) },
	{ "cgroup", BIT(21) },
	{ "data_page_size", BIT(22) },
	{ "code_page_size", BIT(23) },
	{ "weight_struct", BIT(24) },
	{ "user_data_id", BIT(47) },
	{ NULL },
};

static const struct number read_format[] = {
	{ "total_time_enabled", BIT(0) },
	{ "enabled", BIT(0) },
	{ "total_time_running", BIT(1) },
	{ "running", BIT(1) },
	{ "id", BIT(2) },
	{ "group", BIT(3) },
	{ "lost", BIT(4) },
	{ NULL },
};

/* A bit-field that holds a number is given by its mask. */
static const struct number attr_flags[] = {
	{ "disabled", BIT(0) },
	{ "inherit", BIT(1) },
	{ "pinned", BIT(2) },
	{ "exclusive", BIT(3) },
	{ "exclude_user", BIT(4) },
	{ "exclude_kernel", BIT(5) },
	{ "exclude_hv", BIT(6) },
	{ "exclude_idle", BIT(7) },
	{ "mmap", BIT(8) },
	{ "comm", BIT(9) },
	{ "freq", BIT(10) },
	{ "inherit_stat", BIT(11) },
	{ "enable_on_exec", BIT(12) },
	{ "task", BIT(13) },
	{ "watermark", BIT(14) },
	{ "precise_ip", BIT(15) | BIT(16) },
	{ "mmap_data", BIT(17) },
	{ "sample_id_all", BIT(18) },
	{ "exclude_host", BIT(19) },
	{ "exclude_guest", BIT(20) },
	{ "exclude_callchain_kernel", BIT(21) },
	{ "exclude_callchain_user", BIT(22) },
	{ "mmap2", BIT(23) },
	{ "comm_exec", BIT(24) },
	{ "use_clockid", BIT(25) },
	{ "context_switch", BIT(26) },
	{ "write_backward", BIT(27) },
	{ "namespaces", BIT(28) },
	{ "ksymbol", BIT(29) },
	{ "bpf_event", BIT(30) },
	{ "aux_output", BIT(31) },
	{ "cgroup", BIT(32) },
	{ "text_poke", BIT(33) },
	{ "build_id", BIT(34) },
	{ "inherit_thread", BIT(35) },
	{ "remove_on_exec", BIT(36) },
	{ "sigtrap", BIT(37) },
	{ "defer_callchain", BIT(38) },
	{ "defer_output", BIT(39) },
	{ "user_data", BIT(47) },
	{ NULL },
};

static const struct number branch_sample_type[] = {
	{ "user", BIT(0) },
	{ "kernel", BIT(1) },
	{ "hv", BIT(2) },
	{ "any", BIT(3) },
	{ "any_call", BIT(4) },
	{ "any_return", BIT(5) },
	{ "ind_call", BIT(6) },
	{ "abort_tx", BIT(7) },
	{ "in_tx", BIT(8) },
	{ "no_tx", BIT(9) },
	{ "cond", BIT(10) },
	{ "call_stack", BIT(11) },
	{ "ind_jump", BIT(12) },
	{ "call", BIT(13) },
	{ "no_flags", BIT(14) },
	{ "no_cycles", BIT(15) },
	{ "type_save", BIT(16) },
	{ "hw_index", BIT(17) },
	{ "priv_save", BIT(18) },
	{ "counters", BIT(19) },
	{ NULL },
};

static const struct number aux_action[] = {
	{ "aux_start_paused", BIT(0) },
	{ "aux_pause", BIT(1) },
	{ "aux_resume", BIT(2) },
	{ NULL },
};

static const struct number branch_flags[] = {
	{ "mispred", BIT(0) },	 { "predicted", BIT(1) },
	{ "in_tx", BIT(2) },	 { "abort", BIT(3) },
	{ "cycles", 0xffff0 },	 { "type", 0xf00000 },
	{ "spec", 0x3000000 },	 { "new_type", 0x3c000000 },
	{ "priv", 0x1c0000000 }, { NULL },
};

static const struct number contexts[] = {
	{ "hv", (uint64_t)-32 },	   { "kernel", (uint64_t)-128 },
	{ "user", (uint64_t)-512 },	   { "user_deferred", (uint64_t)-640 },
	{ "guest", (uint64_t)-2048 },	   { "guest_kernel", (uint64_t)-2176 },
	{ "guest_user", (uint64_t)-2560 }, { NULL },
};

static const struct number cpumodes[] = {
	{ "kernel", 1 },       { "user", 2 },	    { "hypervisor", 3 },
	{ "guest_kernel", 4 }, { "guest_user", 5 }, { NULL },
};

static const struct number aux_flags[] = {
	{ "truncated", 1 }, { "overwrite", 2 },	  { "partial", 4 },
	{ "collision", 8 }, { "format", 0xff00 }, { NULL },
};

static const struct number mmap_misc[] = { { "parse_timeout", BIT(12) },
					   { "data", BIT(13) },
					   { "has_build_id", BIT(14) },
					   { NULL } };
static const struct number exec_misc[] = { { "exec", BIT(13) }, { NULL } };
static const struct number sample_misc[] = { { "user_data", BIT(11) },
					     { "exact_ip", BIT(14) },
					     { NULL } };
static const struct number switch_misc[] = { { "out", BIT(13) },
					     { "preempt", BIT(14) },
					     { NULL } };
static const struct number lost_misc[] = { { "bpf", BIT(15) }, { NULL } };
static const struct number build_id_misc[] = { { "has_size", BIT(15) },
					       { NULL } };
static const struct number protections[] = {
	{ "read", 1 }, { "write", 2 }, { "exec", 4 }, { NULL }
};
static const struct number map_flags[] = { { "shared", 1 },
					   { "private", 2 },
					   { NULL } };
static const struct number cpu_maps[] = {
	{ "list", 0 }, { "mask", 1 }, { "range", 2 }, { NULL }
};
static const struct number stat_terms[] = { { "aggr_mode", 0 },
					    { "interval", 1 },
					    { "scale", 2 },
					    { "aggr_level", 3 },
					    { NULL } };
static const struct number stat_rounds[] = { { "interval", 0 },
					     { "final", 1 },
					     { NULL } };
static const struct number updates[] = {
	{ "unit", 0 }, { "scale", 1 }, { "name", 2 }, { "cpus", 3 }, { NULL }
};

/* A field's owner is its record, or the field that it is nested in. */
static const struct {
	const char *owner, *field;
	const struct number *numbers;
} lists[] = {
	{ "attr", "type", event_types },
	{ "attr", "sample_type", sample_type },
	{ "attr", "read_format", read_format },
	{ "attr", "flags", attr_flags },
	{ "attr", "branch_sample_type", branch_sample_type },
	{ "attr", "aux_action", aux_action },
	{ "branch_stack", "flags", branch_flags },
	{ "sample", "callchain", contexts },
	{ "callchain_deferred", "callchain", contexts },
	{ "user_data", "callchain", contexts },
	{ "aux", "flags", aux_flags },
	{ "mmap", "misc", mmap_misc },
	{ "mmap2", "misc", mmap_misc },
	{ "comm", "misc", exec_misc },
	{ "fork", "misc", exec_misc },
	{ "sample", "misc", sample_misc },
	{ "switch", "misc", switch_misc },
	{ "switch_cpu_wide", "misc", switch_misc },
	{ "lost_samples", "misc", lost_misc },
	{ "build_id", "misc", build_id_misc },
	{ "record", "cpumode", cpumodes },
	{ "mmap2", "prot", protections },
	{ "mmap2", "flags", map_flags },
	{ "cpu_map", "kind", cpu_maps },
	{ "cpus", "kind", cpu_maps },
	{ "terms", "tag", stat_terms },
	{ "stat_round", "kind", stat_rounds },
	{ "event_update", "kind", updates },
};

/* Each of the two lists must have all that the other has. */
static void check_flags(const char *owner, const char *field,
			const struct flag *flags)
{
	const struct number *typed = NULL;
	size_t count = 0;

	for (size_t i = 0; i < ARRAY_SIZE(lists); i++) {
		if (name_equal(lists[i].owner, owner) &&
		    name_equal(lists[i].field, field))
			typed = lists[i].numbers;
	}
	if (!typed && !flags)
		return;
	ck_assert_msg(typed && flags, "only one side has %s.%s", owner, field);
	for (; typed[count].name; count++) {
		const struct flag *flag = flag_named(flags, typed[count].name);

		ck_assert_msg(flag && (flag_is_number(flag) ? flag->mask :
							      flag->value) ==
					      typed[count].value,
			      "%s in %s.%s", typed[count].name, owner, field);
	}
	ck_assert_msg(!flags[count].name,
		      "%s.%s has a name that is not typed here", owner, field);
}

static void check_layout(const char *owner, const struct layout *layout)
{
	for (size_t row = 0; row < layout->count; row++) {
		const struct field *field = &layout->fields[row];

		/* A build-id entry stores its record's misc as a plain number. */
		if (field->flags || strcmp(field->name, "misc") != 0)
			check_flags(owner, field->name, field->flags);
		check_layout(field->name, &field->items);
	}
}

START_TEST(flags_have_their_values)
{
	check_flags("record", "cpumode", cpumode_flags);
	for (uint32_t number = 0; number < RECORD_NUMBERS; number++) {
		const struct record_type *type = record_type_of(number);

		check_flags(type->name, "misc", type->misc_flags);
		check_layout(type->name, &type->layout);
	}
	for (uint64_t number = 1; number <= last_known_feature(); number++)
		check_layout("feature", &feature_type_of(number)->layout);
}
END_TEST

START_TEST(records_have_their_numbers)
{
	size_t known = 0;

	for (size_t i = 0; i < ARRAY_SIZE(records); i++)
		ck_assert_uint_eq(record_type_named(records[i].name),
				  records[i].value);
	for (uint32_t number = 0; number <= RECORD_NUMBERS; number++)
		known += record_type_known(number);
	ck_assert_uint_eq(known, ARRAY_SIZE(records));
	ck_assert_uint_eq(record_type_named("unknown"), 0);
}
END_TEST

START_TEST(features_have_their_numbers)
{
	for (size_t i = 0; i < ARRAY_SIZE(features); i++)
		ck_assert_pstr_eq(feature_type_of(features[i].value)->name,
				  features[i].name);
	ck_assert_uint_eq(last_known_feature(), ARRAY_SIZE(features));
}
END_TEST

START_TEST(unnamed_constants_have_their_values)
{
	ck_assert_uint_eq(MISC_CPUMODE, 7);
	ck_assert_uint_eq(CONTEXT_FIRST, (uint64_t)-4095);
	ck_assert_uint_eq(KSYMBOL_UNREGISTER, 1);
	ck_assert_uint_eq(MAPPED_HUGETLB, 0x40000);
	ck_assert_uint_eq(SOFTWARE_PAGE_FAULTS, 2);
	ck_assert_uint_eq(SOFTWARE_MINOR_FAULTS, 5);
	ck_assert_uint_eq(SOFTWARE_MAJOR_FAULTS, 6);
	ck_assert_uint_eq(SOFTWARE_DUMMY, 9);
	ck_assert_uint_eq(FEATURE_NUMBERS, 256);
	ck_assert_uint_eq(ALL_TIMED_MARK, 0x32303130);
}
END_TEST

SUITE(numbers)
{
	tcase_add_test(tests, flags_have_their_values);
	tcase_add_test(tests, records_have_their_numbers);
	tcase_add_test(tests, features_have_their_numbers);
	tcase_add_test(tests, unnamed_constants_have_their_values);
}
