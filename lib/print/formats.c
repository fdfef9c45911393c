#include "describe/dump.h"
#include "print/print.h"

const struct format_traits formats[FORMATS] = {
	[FORMAT_FPRINTF] = { "fprintf", print_fprintf, print_header },
	[FORMAT_SCRIPT] = { "script", print_script, print_header,
			    .has_columns = true },
	[FORMAT_STATS] = { "stats", print_stats, print_header },
	[FORMAT_THREADS] = { "threads", print_threads, print_header },
	[FORMAT_FAULTS] = { "faults", print_faults, print_header },
	[FORMAT_FOLDED] = { "folded", print_folded, print_header },
	[FORMAT_JSON] = { "json", print_json, print_json_header,
			  .can_resolve = true, .needs_payloads = true },
	[FORMAT_YAML] = { "yaml", .print_whole = dump_scenario,
			  .ignores_dialect = true },
	[FORMAT_SUMMARY] = { "summary", print_summary, print_header },
};
