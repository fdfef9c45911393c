#include "print/columns.h"

#include "print/script.h"

#define ALL_EVENTS (BIT(COLUMN_SETS) - 1)
#define TRACEPOINTS BIT(EVENT_TRACEPOINT)
#define COUNTERS (ALL_EVENTS & ~TRACEPOINTS)
#define SOFTWARE_EVENTS BIT(EVENT_SOFTWARE)
#define RAW_EVENTS BIT(EVENT_RAW)
#define HAS_PLACE (HAS_IP | HAS_ADDR)

const struct column columns[] = {
	{ "comm", column_prefix, 0, ALL_EVENTS, .shown = SHOWN_COMM },
	{ "pid", column_prefix, HAS_TID, .shown = SHOWN_PID },
	{ "tid", column_prefix, HAS_TID, ALL_EVENTS, .shown = SHOWN_TID },
	{ "cpu", column_prefix, HAS_CPU, ALL_EVENTS, .shown = SHOWN_CPU,
	  .in_aux_trace = true },
	{ "misc", column_prefix, .shown = SHOWN_MISC },
	{ "time", column_prefix, HAS_TIME, ALL_EVENTS, .shown = SHOWN_TIME },
	{ "period", column_prefix, 0, COUNTERS, .since = DIALECT_4_16,
	  .shown = SHOWN_PERIOD },
	{ "event", column_prefix, 0, ALL_EVENTS, .shown = SHOWN_EVENT },
	{ "trace", column_trace, 0, TRACEPOINTS, .tracepoints_only = true },
	{ "addr", column_addr, HAS_ADDR, RAW_EVENTS, .shown = SHOWN_ADDR,
	  .in_aux_trace = true },
	{ "data_src", column_data_src, HAS_DATA_SRC, RAW_EVENTS },
	{ "weight", column_weight, HAS_WEIGHT | HAS_WEIGHT_STRUCT, RAW_EVENTS },
	{ "ins_lat", column_ins_lat, HAS_WEIGHT_STRUCT, RAW_EVENTS },
	{ "retire_lat", column_retire_lat, HAS_WEIGHT_STRUCT, RAW_EVENTS,
	  .since = DIALECT_6_12 },
	{ "cgroup", column_cgroup, HAS_CGROUP, .shown = SHOWN_CGROUP },
	{ "ip", column_ip, HAS_IP, COUNTERS, .shown = SHOWN_IP },
	{ "sym", NULL, HAS_PLACE, COUNTERS, .shown = SHOWN_SYM },
	{ "symoff", NULL, HAS_PLACE, COUNTERS, .since = DIALECT_6_1,
	  .shown = SHOWN_SYMOFF },
	{ "dso", NULL, HAS_PLACE, COUNTERS, .shown = SHOWN_DSO },
	{ "dsoff", NULL, .shown = SHOWN_DSOFF, .brings = SHOWN_DSO },
	{ "srcline", NULL, .shown = SHOWN_SRCLINE, .brings = SHOWN_IP },
	{ "iregs", column_iregs, HAS_REGS_INTR, .in_aux_trace = true },
	{ "uregs", column_uregs, HAS_REGS_USER },
	{ "brstack", column_brstack },
	{ "bpf-output", column_bpf_output, 0, SOFTWARE_EVENTS,
	  .since = DIALECT_4_16 },
	{ "phys_addr", column_phys_addr, HAS_PHYS_ADDR, RAW_EVENTS },
	{ "data_page_size", column_data_page_size, HAS_DATA_PAGE_SIZE,
	  RAW_EVENTS },
	{ "code_page_size", column_code_page_size, HAS_CODE_PAGE_SIZE,
	  RAW_EVENTS },
};

const size_t nr_columns = ARRAY_SIZE(columns);

_Static_assert(ARRAY_SIZE(columns) <= MOST_COLUMNS, "a mask has too few bits");

uint64_t columns_showing(uint32_t shown)
{
	uint64_t mask = 0;

	for (size_t i = 0; i < nr_columns; i++) {
		if (columns[i].shown & shown)
			mask |= BIT(i);
	}
	return mask;
}

uint64_t columns_by_default(size_t set, enum dialect dialect)
{
	uint64_t mask = 0;

	for (size_t i = 0; i < nr_columns; i++) {
		if ((columns[i].default_in & BIT(set)) &&
		    dialect >= columns[i].since)
			mask |= BIT(i);
	}
	return mask;
}
