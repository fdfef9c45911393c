/* What simpleperf and hiperf add to the format. */
#ifndef PERFSYNTH_LAYOUT_RECORDERS_H
#define PERFSYNTH_LAYOUT_RECORDERS_H

#include "layout/layouts.h"

enum recorder_kind {
	/* Or any program that adds nothing of its own. */
	RECORDER_PERF,
	RECORDER_SIMPLEPERF,
	RECORDER_HIPERF,
};

enum simpleperf_record {
	SIMPLEPERF_KERNEL_SYMBOL = 32769,
	SIMPLEPERF_DSO,
	SIMPLEPERF_SYMBOL,
	SIMPLEPERF_SPLIT,
	SIMPLEPERF_SPLIT_END,
	SIMPLEPERF_EVENT_ID,
	SIMPLEPERF_CALLCHAIN,
	SIMPLEPERF_UNWINDING_RESULT,
	SIMPLEPERF_TRACING_DATA,
	SIMPLEPERF_DEBUG,
	/*
	 * A file has this as RECORD_TRACING_DATA, but with the data inside the
	 * record. No well-formed record has a type this high.
	 */
	SIMPLEPERF_OLD_TRACING_DATA = 0x10000 + RECORD_TRACING_DATA,
};

#define FIRST_SIMPLEPERF_RECORD SIMPLEPERF_KERNEL_SYMBOL
#define SIMPLEPERF_RECORDS 11

enum recorder_feature {
	SIMPLEPERF_FILE = 128,
	SIMPLEPERF_META_INFO,
	SIMPLEPERF_DEBUG_UNWIND,
	SIMPLEPERF_DEBUG_UNWIND_FILE,
	SIMPLEPERF_FILE2,
	SIMPLEPERF_ETM_BRANCH_LIST,
	SIMPLEPERF_INIT_MAP,
	HIPERF_FILES_SYMBOL = 192,
	HIPERF_WORKLOAD_CMD,
	HIPERF_RECORD_TIME,
	HIPERF_CPU_OFF,
	HIPERF_HM_DEVHOST,
	HIPERF_STACK_TABLE,
};

/* What simpleperf has symbols for. hiperf numbers the first two alike. */
enum symbol_file_type {
	SYMBOLS_OF_KERNEL,
	SYMBOLS_OF_MODULE,
	SYMBOLS_OF_ELF,
	SYMBOLS_OF_DEX,
	SYMBOLS_OF_MAP,
	SYMBOLS_OF_UNKNOWN,
};

/* In MMAP2's prot: simpleperf made this mapping up for code from a JIT. */
#define SIMPLEPERF_MAPPED_JIT 0x4000

struct numbered_record_type {
	uint32_t number;
	struct record_type type;
};

extern const struct numbered_record_type simpleperf_records[SIMPLEPERF_RECORDS];

/* Each gives NULL if the recorder has no feature of that number. */
const struct feature_type *simpleperf_feature(uint64_t number);
const struct feature_type *hiperf_feature(uint64_t number);

/* These two are perf's features, without the count in front. */
extern const struct feature_type simpleperf_auxtrace;
extern const struct feature_type hiperf_cmdline;

/* The form that another recorder gives one of perf's features, or NULL. */
const struct feature_type *other_form_of_feature(uint64_t number);
enum recorder_kind recorder_of_feature(uint64_t number);
const char *recorder_name(enum recorder_kind recorder);

/* A position for each known record type, for tables that cover them all. */
#define RECORD_POSITIONS (RECORD_NUMBERS + SIMPLEPERF_RECORDS)

/* 0 for a type that is not known. */
size_t record_position(uint32_t number);
uint32_t record_number_at(size_t position);

static inline bool type_is_simpleperfs(uint32_t number)
{
	return number >= FIRST_SIMPLEPERF_RECORD && record_type_known(number);
}

/* This holds for simpleperf's types that we do not know yet, too. */
static inline bool type_can_be_split(uint32_t number)
{
	return number >= FIRST_SIMPLEPERF_RECORD && number <= UINT16_MAX &&
	       number != SIMPLEPERF_SPLIT && number != SIMPLEPERF_SPLIT_END;
}

static inline bool type_holds_tracing_data(uint32_t number)
{
	return number == SIMPLEPERF_TRACING_DATA ||
	       number == SIMPLEPERF_OLD_TRACING_DATA;
}

/* The number that a file has for the type. */
static inline uint32_t stored_record_number(uint32_t number)
{
	if (number == SIMPLEPERF_OLD_TRACING_DATA)
		return RECORD_TRACING_DATA;
	return number;
}

#endif
