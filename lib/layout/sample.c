/* SAMPLE, the counter values that it shares with READ, and the trailer. */
#include "layout/layouts.h"

const struct flag context_markers[] = {
	CHOICE("hv", CONTEXT_HV),
	CHOICE("kernel", CONTEXT_KERNEL),
	CHOICE("user", CONTEXT_USER),
	CHOICE("user_deferred", CONTEXT_USER_DEFERRED),
	CHOICE("guest", CONTEXT_GUEST),
	CHOICE("guest_kernel", CONTEXT_GUEST_KERNEL),
	CHOICE("guest_user", CONTEXT_GUEST_USER),
	{ NULL },
};

static const struct field group_member_fields[] = {
	{ "value", F_U64, NUMBER, .main = true },
	{ "id", F_U64, EVENT_ID, .if_read = READS_ID },
	{ "lost", F_U64, NUMBER, .if_read = READS_LOST },
};

const struct field read_fields[READ_ROWS] = {
	{ "pid", F_U32, PID },
	{ "tid", F_U32, TID },
	/* A sample's values start here. */
	{ "value", F_U64, NUMBER, .unless_read = READS_GROUP, .main = true },
	{ "values.nr", F_U64, COUNT, .if_read = READS_GROUP },
	{ "enabled", F_U64, NUMBER, .if_read = READS_ENABLED },
	{ "running", F_U64, NUMBER, .if_read = READS_RUNNING },
	{ "id", F_U64, EVENT_ID, .if_read = READS_ID,
	  .unless_read = READS_GROUP },
	{ "lost", F_U64, NUMBER, .if_read = READS_LOST,
	  .unless_read = READS_GROUP },
	{ "values", F_LIST, .if_read = READS_GROUP, .counted_by = 5,
	  .items = LAYOUT(group_member_fields), .main = true },
};

static const struct flag branch_flags[] = {
	FLAG("mispred", BIT(0)),
	FLAG("predicted", BIT(1)),
	FLAG("in_tx", BIT(2)),
	FLAG("abort", BIT(3)),
	{ "cycles", UINT64_C(0xffff) << 4 },
	{ "type", UINT64_C(0xf) << 20 },
	{ "spec", UINT64_C(0x3) << 24 },
	{ "new_type", UINT64_C(0xf) << 26 },
	{ "priv", UINT64_C(0x7) << 30 },
	{ NULL },
};

static const struct field branch_fields[] = {
	{ "from", F_U64, ADDRESS },
	{ "to", F_U64, ADDRESS },
	{ "flags", F_BITS, CODE, .flags = branch_flags },
};

static bool has_user_regs(const struct scope *scope)
{
	return scope->values[SAMPLE_REGS_USER_ABI].num != 0;
}

static bool has_intr_regs(const struct scope *scope)
{
	return scope->values[SAMPLE_REGS_INTR_ABI].num != 0;
}

static uint64_t count_user_regs(const struct scope *scope)
{
	return (uint64_t)__builtin_popcountll(scope->shape->regs_user);
}

static uint64_t count_intr_regs(const struct scope *scope)
{
	return (uint64_t)__builtin_popcountll(scope->shape->regs_intr);
}

static uint64_t count_branches(const struct scope *scope)
{
	return scope->values[SAMPLE_BRANCH_STACK].num;
}

/* When the kernel has no branch stack to give, it writes only the count. */
static bool has_hw_idx(const struct scope *scope)
{
	return !scope->values[SAMPLE_BRANCH_HW_IDX].omitted;
}

static bool has_counters(const struct scope *scope)
{
	return !scope->values[SAMPLE_BRANCH_COUNTERS].omitted;
}

static bool has_stack(const struct scope *scope)
{
	const struct value *stack = &scope->values[SAMPLE_STACK];

	return stack->num || (stack->has_room && stack->room);
}

const struct field sample_fields[SAMPLE_ROWS] = {
	[SAMPLE_IDENTIFIER] = { "identifier", F_U64, EVENT_ID, HAS_IDENTIFIER },
	[SAMPLE_IP] = { "ip", F_U64, ADDRESS, HAS_IP, .main = true,
			.preset = "0x401000" },
	[SAMPLE_PID] = { "pid", F_U32, PID, HAS_TID },
	[SAMPLE_TID] = { "tid", F_U32, TID, HAS_TID },
	[SAMPLE_TIME] = { "time", F_U64, TIME, HAS_TIME },
	[SAMPLE_ADDR] = { "addr", F_U64, ADDRESS, HAS_ADDR },
	[SAMPLE_ID] = { "id", F_U64, EVENT_ID, HAS_ID },
	[SAMPLE_STREAM_ID] = { "stream_id", F_U64, EVENT_ID, HAS_STREAM_ID },
	[SAMPLE_CPU] = { "cpu", F_U32, CPU, HAS_CPU },
	[SAMPLE_CPU_RESERVED] = { "cpu_reserved", F_U32, PADDING, HAS_CPU },
	[SAMPLE_PERIOD] = { "period", F_U64, NUMBER, HAS_PERIOD },
	[SAMPLE_READ] = { "read", F_STRUCT, NUMBER, HAS_READ,
			  .items = LAYOUT_FROM(read_fields, 2) },
	[SAMPLE_CALLCHAIN_NR] = { "callchain.nr", F_U64, COUNT, HAS_CALLCHAIN },
	[SAMPLE_CALLCHAIN] = { "callchain", F_INTS, ADDRESS, HAS_CALLCHAIN,
			       .counted_by = 1, .item = F_U64,
			       .flags = context_markers, .preset = "=ip" },
	[SAMPLE_RAW_SIZE] = { "raw.size", F_U32, COUNT, HAS_RAW },
	[SAMPLE_RAW] = { "raw", F_BYTES, OPAQUE, HAS_RAW, .counted_by = 1,
			 .aligned = true },
	[SAMPLE_BRANCH_NR] = { "branch_stack.nr", F_U64, COUNT,
			       HAS_BRANCH_STACK },
	[SAMPLE_BRANCH_HW_IDX] = { "hw_idx", F_U64, SIGNED, HAS_BRANCH_STACK,
				   .if_branch = BRANCH_HW_INDEX,
				   .if_true = has_hw_idx, .omissible = true },
	[SAMPLE_BRANCH_STACK] = { "branch_stack", F_LIST, NUMBER,
				  HAS_BRANCH_STACK, .counted_by = 2,
				  .items = LAYOUT(branch_fields) },
	[SAMPLE_BRANCH_COUNTERS] = { "branch_counters", F_INTS, CODE,
				     HAS_BRANCH_STACK,
				     .if_branch = BRANCH_COUNTERS,
				     .if_true = has_counters, .omissible = true,
				     .length = count_branches, .item = F_U64 },
	[SAMPLE_REGS_USER_ABI] = { "regs_user.abi", F_U64, REGS_ABI,
				   HAS_REGS_USER },
	[SAMPLE_REGS_USER] = { "regs_user", F_INTS, OPAQUE, HAS_REGS_USER,
			       .if_true = has_user_regs,
			       .when = "regs_user.abi > 0",
			       .length = count_user_regs, .item = F_U64 },
	[SAMPLE_STACK_SIZE] = { "stack_user.size", F_U64, COUNT,
				HAS_STACK_USER },
	[SAMPLE_STACK] = { "stack_user", F_BYTES, OPAQUE, HAS_STACK_USER,
			   .counted_by = 1, .aligned = true },
	[SAMPLE_STACK_DYN_SIZE] = { "dyn_size", F_U64, NUMBER, HAS_STACK_USER,
				    .if_true = has_stack,
				    .when = "the stack has bytes",
				    .preset = "=stack_user" },
	[SAMPLE_WEIGHT] = { "weight", F_U64, NUMBER,
			    HAS_WEIGHT | HAS_WEIGHT_STRUCT,
			    .parts = weight_parts,
			    .parts_if_sample = HAS_WEIGHT_STRUCT },
	[SAMPLE_DATA_SRC] = { "data_src", F_U64, CODE, HAS_DATA_SRC,
			      .parts = data_source_parts },
	[SAMPLE_TRANSACTION] = { "transaction", F_U64, CODE, HAS_TRANSACTION },
	[SAMPLE_REGS_INTR_ABI] = { "regs_intr.abi", F_U64, REGS_ABI,
				   HAS_REGS_INTR },
	[SAMPLE_REGS_INTR] = { "regs_intr", F_INTS, OPAQUE, HAS_REGS_INTR,
			       .if_true = has_intr_regs,
			       .when = "regs_intr.abi > 0",
			       .length = count_intr_regs, .item = F_U64 },
	[SAMPLE_PHYS_ADDR] = { "phys_addr", F_U64, OPAQUE, HAS_PHYS_ADDR },
	[SAMPLE_CGROUP] = { "cgroup", F_U64, NUMBER, HAS_CGROUP },
	[SAMPLE_DATA_PAGE_SIZE] = { "data_page_size", F_U64, NUMBER,
				    HAS_DATA_PAGE_SIZE },
	[SAMPLE_CODE_PAGE_SIZE] = { "code_page_size", F_U64, NUMBER,
				    HAS_CODE_PAGE_SIZE },
	[SAMPLE_AUX_SIZE] = { "aux.size", F_U64, COUNT, HAS_AUX },
	[SAMPLE_AUX] = { "aux", F_BYTES, OPAQUE, HAS_AUX, .counted_by = 1,
			 .aligned = true },
	[SAMPLE_USER_DATA_ID] = { "user_data_id", F_U64, NUMBER,
				  HAS_USER_DATA_ID },
};

static const struct field trailer_fields[TRAILER_ROWS] = {
	[TRAILER_PID] = { "pid", F_U32, PID, HAS_TID },
	[TRAILER_TID] = { "tid", F_U32, TID, HAS_TID },
	[TRAILER_TIME] = { "time", F_U64, TIME, HAS_TIME },
	[TRAILER_ID] = { "id", F_U64, EVENT_ID, HAS_ID },
	[TRAILER_STREAM_ID] = { "stream_id", F_U64, EVENT_ID, HAS_STREAM_ID },
	[TRAILER_CPU] = { "cpu", F_U32, CPU, HAS_CPU },
	[TRAILER_CPU_RESERVED] = { "cpu_reserved", F_U32, PADDING, HAS_CPU },
	[TRAILER_IDENTIFIER] = { "identifier", F_U64, EVENT_ID,
				 HAS_IDENTIFIER },
};

static const struct field timed_fields[] = {
	{ "time", F_U64, TIME },
};

static const struct field off_cpu_fields[OFF_CPU_ROWS] = {
	{ "pid", F_U32, PID },
	{ "tid", F_U32, TID },
	{ "period", F_U64, NUMBER },
	{ "callchain.nr", F_U64, COUNT },
	{ "callchain", F_INTS, ADDRESS, .counted_by = 1, .item = F_U64 },
	{ "cgroup", F_U64, OPAQUE },
};

const struct layout off_cpu_layout = LAYOUT(off_cpu_fields);
const struct layout trailer_layout = LAYOUT(trailer_fields);
const struct layout timed_layout = LAYOUT(timed_fields);
