/* The features of hiperf, OpenHarmony's recorder. It pads no text. */
#include "layout/recorders.h"

static const struct field text_fields[] = {
	{ "text", F_TEXT, NAME, .unpadded = true, .main = true },
};

static const struct field symbol_fields[] = {
	{ "vaddr", F_U64, OPAQUE },
	{ "len", F_U32, NUMBER },
	{ "name", F_TEXT, NAME, .unpadded = true, .main = true },
};

/* The kinds from 2 on have changed their numbers, so they have no names. */
static const struct field file_fields[] = {
	{ "path", F_TEXT, NAME, .unpadded = true, .main = true },
	{ "kind", F_U32, NUMBER, .preset = "3" },
	{ "min_vaddr", F_U64, OPAQUE },
	{ "min_offset", F_U64, OPAQUE },
	{ "build_id_text", F_TEXT, NAME, .unpadded = true },
	{ "symbols.nr", F_U32, COUNT },
	{ "symbols", F_LIST, .counted_by = 1, .items = LAYOUT(symbol_fields) },
};

static const struct field files_fields[] = {
	{ "files.nr", F_U32, COUNT },
	{ "files", F_LIST, .counted_by = 1, .items = LAYOUT(file_fields),
	  .main = true },
};

static const struct field cpu_off_fields[] = {
	{ "enabled", F_U64, NUMBER, .main = true, .preset = "1" },
};

static const struct field node_fields[] = {
	{ "index", F_U32, NUMBER },
	{ "node", F_U64, OPAQUE },
};

static const struct field process_fields[] = {
	{ "pid", F_U32, NUMBER },
	{ "table_size", F_U32, NUMBER, .preset = "4194304" },
	{ "nodes.nr", F_U32, COUNT },
	{ "nodes", F_LIST, .counted_by = 1, .items = LAYOUT(node_fields) },
};

static const struct field stack_table_fields[] = {
	{ "processes.nr", F_U32, COUNT },
	{ "processes", F_LIST, .counted_by = 1, .items = LAYOUT(process_fields),
	  .main = true },
};

const struct feature_type *hiperf_feature(uint64_t number)
{
	static const struct feature_type features[] = {
		{ "hiperf_files_symbol", LAYOUT(files_fields) },
		{ "hiperf_workload_cmd", LAYOUT(text_fields) },
		{ "hiperf_record_time", LAYOUT(text_fields) },
		{ "hiperf_cpu_off", LAYOUT(cpu_off_fields) },
		{ "hiperf_hm_devhost", LAYOUT(text_fields) },
		{ "hiperf_stack_table", LAYOUT(stack_table_fields) },
	};

	if (number - HIPERF_FILES_SYMBOL >= ARRAY_SIZE(features))
		return NULL;
	return &features[number - HIPERF_FILES_SYMBOL];
}

/* The whole command line is one argument. */
static const struct field cmdline_fields[] = {
	{ "args", F_LIST, .items = LAYOUT(text_fields), .main = true },
};

const struct feature_type hiperf_cmdline = { "hiperf_cmdline",
					     LAYOUT(cmdline_fields) };
