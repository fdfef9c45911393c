/* The records and features of simpleperf, Android's recorder. */
#include "layout/recorders.h"

static const struct flag file_types[] = {
	CHOICE("kernel", SYMBOLS_OF_KERNEL),
	CHOICE("module", SYMBOLS_OF_MODULE),
	CHOICE("elf", SYMBOLS_OF_ELF),
	CHOICE("dex", SYMBOLS_OF_DEX),
	CHOICE("symbol_map", SYMBOLS_OF_MAP),
	CHOICE("unknown", SYMBOLS_OF_UNKNOWN),
	{ NULL },
};

/* The data is padded by its own length, so these records end 4 bytes off. */
static uint64_t pad_to_8(const struct scope *scope)
{
	return -scope_num(scope, "data") % 8;
}

static uint64_t pad_to_64(const struct scope *scope)
{
	return -scope_num(scope, "data") % 64;
}

static const struct field kernel_symbol_fields[] = {
	{ "data.size", F_U32, COUNT },
	{ "data", F_BYTES, OPAQUE, .counted_by = 1, .main = true },
	{ "padding", F_INTS, PADDING, .length = pad_to_8, .item = F_U8 },
};

static const struct field tracing_data_fields[] = {
	{ "data.size", F_U32, COUNT },
	{ "data", F_BYTES, OPAQUE, .counted_by = 1, .main = true },
	{ "padding", F_INTS, PADDING, .length = pad_to_64, .item = F_U8 },
};

static const struct field dso_fields[] = {
	{ "kind", F_U64, CODE, .flags = file_types, .preset = "elf" },
	{ "dso", F_U64, NUMBER },
	{ "min_vaddr", F_U64, OPAQUE },
	{ "path", F_STRING, NAME, .main = true },
};

static const struct field symbol_record_fields[] = {
	{ "vaddr", F_U64, OPAQUE },
	{ "len", F_U64, NUMBER },
	{ "dso", F_U64, NUMBER },
	{ "name", F_STRING, NAME, .main = true },
};

static const struct field split_fields[] = {
	{ "data", F_BYTES, OPAQUE, .main = true },
};

static const struct field new_id_fields[] = {
	{ "attr", F_U64, NUMBER },
	{ "id", F_U64, NUMBER },
};

static const struct field event_id_fields[] = {
	{ "ids.nr", F_U64, COUNT },
	{ "ids", F_LIST, .counted_by = 1, .items = LAYOUT(new_id_fields),
	  .main = true },
};

static const struct flag chain_kinds[] = {
	CHOICE("original_offline", 0),
	CHOICE("original_remote", 1),
	CHOICE("joined_offline", 2),
	CHOICE("joined_remote", 3),
	{ NULL },
};

static uint64_t count_ips(const struct scope *scope)
{
	return scope_num(scope, "ips");
}

static const struct field callchain_fields[] = {
	{ "pid", F_U32, PID },
	{ "tid", F_U32, TID },
	{ "kind", F_U64, CODE, .flags = chain_kinds },
	{ "time", F_U64, TIME },
	{ "ips.nr", F_U64, COUNT },
	{ "ips", F_INTS, ADDRESS, .counted_by = 1, .item = F_U64,
	  .main = true },
	{ "sps", F_INTS, ADDRESS, .length = count_ips, .item = F_U64 },
};

static uint64_t count_registers(const struct scope *scope)
{
	return (uint64_t)__builtin_popcountll(scope_num(scope, "regs_mask"));
}

static bool has_stack(const struct scope *scope)
{
	return scope_num(scope, "stack");
}

static const struct field unwinding_result_fields[] = {
	{ "time", F_U64, TIME },
	{ "used_time", F_U64, NUMBER },
	{ "error_code", F_U64, NUMBER, .main = true },
	{ "error_addr", F_U64, ADDRESS },
	{ "stack_start", F_U64, ADDRESS },
	{ "stack_end", F_U64, ADDRESS },
	{ "regs_abi", F_U64, NUMBER, .optional = true, .preset = "0" },
	{ "regs_mask", F_U64, CODE },
	{ "regs", F_INTS, OPAQUE, .length = count_registers, .item = F_U64 },
	{ "stack.size", F_U64, COUNT },
	{ "stack", F_BYTES, OPAQUE, .counted_by = 1 },
	{ "dyn_size", F_U64, NUMBER, .if_true = has_stack,
	  .when = "the stack has bytes", .preset = "=stack" },
	{ "ips.nr", F_U64, COUNT, .optional = true },
	{ "ips", F_INTS, ADDRESS, .counted_by = 1, .item = F_U64 },
	{ "sps", F_INTS, ADDRESS, .length = count_ips, .item = F_U64 },
};

static const struct field debug_fields[] = {
	{ "time", F_U64, TIME },
	{ "text", F_STRING, NAME, .main = true },
};

const struct numbered_record_type simpleperf_records[SIMPLEPERF_RECORDS] = {
	{ SIMPLEPERF_KERNEL_SYMBOL,
	  { "SIMPLEPERF_KERNEL_SYMBOL", LAYOUT(kernel_symbol_fields),
	    .unpadded = true } },
	{ SIMPLEPERF_DSO, { "SIMPLEPERF_DSO", LAYOUT(dso_fields) } },
	{ SIMPLEPERF_SYMBOL,
	  { "SIMPLEPERF_SYMBOL", LAYOUT(symbol_record_fields) } },
	{ SIMPLEPERF_SPLIT,
	  { "SIMPLEPERF_SPLIT", LAYOUT(split_fields), .unpadded = true } },
	{ SIMPLEPERF_SPLIT_END, { "SIMPLEPERF_SPLIT_END" } },
	{ SIMPLEPERF_EVENT_ID,
	  { "SIMPLEPERF_EVENT_ID", LAYOUT(event_id_fields) } },
	{ SIMPLEPERF_CALLCHAIN,
	  { "SIMPLEPERF_CALLCHAIN", LAYOUT(callchain_fields) } },
	{ SIMPLEPERF_UNWINDING_RESULT,
	  { "SIMPLEPERF_UNWINDING_RESULT", LAYOUT(unwinding_result_fields),
	    .unpadded = true } },
	{ SIMPLEPERF_TRACING_DATA,
	  { "SIMPLEPERF_TRACING_DATA", LAYOUT(tracing_data_fields),
	    .carrier = true, .unpadded = true } },
	{ SIMPLEPERF_DEBUG, { "SIMPLEPERF_DEBUG", LAYOUT(debug_fields) } },
	{ SIMPLEPERF_OLD_TRACING_DATA,
	  { "SIMPLEPERF_OLD_TRACING_DATA", LAYOUT(tracing_data_fields),
	    .carrier = true, .unpadded = true } },
};

static const struct field symbol_fields[] = {
	{ "vaddr", F_U64, OPAQUE },
	{ "len", F_U32, NUMBER },
	{ "name", F_STRING, NAME, .unpadded = true, .main = true },
};

static bool is_elf(const struct scope *scope)
{
	return scope_num(scope, "kind") == SYMBOLS_OF_ELF;
}

static bool is_module(const struct scope *scope)
{
	return scope_num(scope, "kind") == SYMBOLS_OF_MODULE;
}

static bool is_dex(const struct scope *scope)
{
	return scope_num(scope, "kind") == SYMBOLS_OF_DEX;
}

static bool has_min_offset(const struct scope *scope)
{
	return is_elf(scope) || is_module(scope);
}

/* min_vaddr lies at min_offset in an ELF file, or in a module's memory. */
static const struct field file_fields[] = {
	{ "size", F_U32, EXTENT, .excludes_itself = true },
	{ "path", F_STRING, NAME, .unpadded = true, .main = true },
	{ "kind", F_U32, CODE, .flags = file_types, .preset = "elf" },
	{ "min_vaddr", F_U64, OPAQUE },
	{ "symbols.nr", F_U32, COUNT },
	{ "symbols", F_LIST, .counted_by = 1, .items = LAYOUT(symbol_fields) },
	{ "offsets.nr", F_U32, COUNT, .if_true = is_dex,
	  .when = "kind is dex" },
	{ "offsets", F_INTS, OPAQUE, .if_true = is_dex, .when = "kind is dex",
	  .counted_by = 1, .item = F_U64 },
	{ "min_offset", F_U64, OPAQUE, .if_true = has_min_offset,
	  .when = "kind is elf or module", .optional = true },
};

static const struct field files_fields[] = {
	{ "files", F_LIST, .items = LAYOUT(file_fields), .main = true },
};

static const struct field dex_fields[] = {
	{ "offsets", F_INTS, OPAQUE, .item = F_U64, .main = true },
};

static const struct field min_offset_fields[] = {
	{ "min_offset", F_U64, OPAQUE, .main = true },
};

static const struct field file2_fields[] = {
	{ "path", F_STRING, NAME, .unpadded = true, .main = true },
	{ "kind", F_U32, CODE, .flags = file_types, .preset = "elf" },
	{ "min_vaddr", F_U64, OPAQUE },
	{ "symbols", F_LIST, .items = LAYOUT(symbol_fields) },
	{ "dex", F_STRUCT, .if_true = is_dex, .when = "kind is dex",
	  .items = LAYOUT(dex_fields) },
	{ "elf", F_STRUCT, .if_true = is_elf, .when = "kind is elf",
	  .items = LAYOUT(min_offset_fields) },
	{ "module", F_STRUCT, .if_true = is_module, .when = "kind is module",
	  .items = LAYOUT(min_offset_fields) },
};

static const struct field files2_fields[] = {
	{ "files", F_LIST, .items = LAYOUT(file2_fields), .is_protobuf = true,
	  .main = true },
};

static const struct field info_fields[] = {
	{ "key", F_STRING, NAME, .unpadded = true },
	{ "value", F_STRING, NAME, .unpadded = true },
};

static const struct field meta_info_fields[] = {
	{ "entries", F_LIST, .items = LAYOUT(info_fields), .main = true },
};

static const struct field bytes_fields[] = {
	{ "data", F_BYTES, OPAQUE, .main = true },
};

const struct feature_type *simpleperf_feature(uint64_t number)
{
	static const struct feature_type features[] = {
		{ "simpleperf_file", LAYOUT(files_fields) },
		{ "simpleperf_meta_info", LAYOUT(meta_info_fields) },
		{ "simpleperf_debug_unwind", LAYOUT(bytes_fields) },
		{ "simpleperf_debug_unwind_file", LAYOUT(bytes_fields) },
		{ "simpleperf_file2", LAYOUT(files2_fields) },
		{ "simpleperf_etm_branch_list", LAYOUT(bytes_fields) },
		{ "simpleperf_init_map", LAYOUT(bytes_fields) },
	};

	if (number - SIMPLEPERF_FILE >= ARRAY_SIZE(features))
		return NULL;
	return &features[number - SIMPLEPERF_FILE];
}

static const struct field auxtrace_fields[] = {
	{ "index", F_LIST, .items = LAYOUT(auxtrace_entry_fields),
	  .main = true },
};

const struct feature_type simpleperf_auxtrace = { "simpleperf_auxtrace",
						  LAYOUT(auxtrace_fields) };
