/* The layout table: every structure in a perf.data file, each written once. */
#ifndef PERFSYNTH_LAYOUT_LAYOUTS_H
#define PERFSYNTH_LAYOUT_LAYOUTS_H

#include "layout/field.h"

struct record_type {
	/* As perf prints it after "PERF_RECORD_". */
	const char *name;
	struct layout layout;
	/* Names for the upper bits of misc. */
	const struct flag *misc_flags;
	/* The all-timed ABI puts a time right after its header. */
	bool all_timed;
	/* It only carries the file's header or other records. */
	bool carrier;
	/* Its size need not be a multiple of 8. */
	bool unpadded;
};

/* For a number that is not known, a type named UNKNOWN with no fields. */
const struct record_type *record_type_of(uint32_t number);
bool record_type_known(uint32_t number);
/* 0 if no type has that name. */
uint32_t record_type_named(const char *name);

struct feature_type {
	const char *name;
	struct layout layout;
};

/* For a number that is not known, a type with no name and no fields. */
const struct feature_type *feature_type_of(uint64_t number);
/* perf's features are those from 1 to this one. */
uint64_t last_known_feature(void);
/* The others have records of their own, or mean nothing in a pipe. */
bool feature_goes_in_record(uint64_t number);

/* Where a FEATURE record's contents start. */
#define FEATURE_DATA_AT (RECORD_HEADER_BYTES + 8)

extern const struct record_type kernel_records[RECORD_ATTR];
extern const struct record_type perf_records[RECORD_NUMBERS];
extern const struct flag cpumode_flags[];
extern const struct flag context_markers[];
extern const struct flag data_source_parts[];
extern const struct flag weight_parts[];
extern const struct flag build_id_misc_flags[];

/* Rows that hot code reaches by index. */
enum record_header_row {
	HEADER_TYPE,
	HEADER_MISC,
	HEADER_SIZE,
	HEADER_ROWS,
};

enum sample_row {
	SAMPLE_IDENTIFIER,
	SAMPLE_IP,
	SAMPLE_PID,
	SAMPLE_TID,
	SAMPLE_TIME,
	SAMPLE_ADDR,
	SAMPLE_ID,
	SAMPLE_STREAM_ID,
	SAMPLE_CPU,
	SAMPLE_CPU_RESERVED,
	SAMPLE_PERIOD,
	SAMPLE_READ,
	SAMPLE_CALLCHAIN_NR,
	SAMPLE_CALLCHAIN,
	SAMPLE_RAW_SIZE,
	SAMPLE_RAW,
	SAMPLE_BRANCH_NR,
	SAMPLE_BRANCH_HW_IDX,
	SAMPLE_BRANCH_STACK,
	SAMPLE_BRANCH_COUNTERS,
	SAMPLE_REGS_USER_ABI,
	SAMPLE_REGS_USER,
	SAMPLE_STACK_SIZE,
	SAMPLE_STACK,
	SAMPLE_STACK_DYN_SIZE,
	SAMPLE_WEIGHT,
	SAMPLE_DATA_SRC,
	SAMPLE_TRANSACTION,
	SAMPLE_REGS_INTR_ABI,
	SAMPLE_REGS_INTR,
	SAMPLE_PHYS_ADDR,
	SAMPLE_CGROUP,
	SAMPLE_DATA_PAGE_SIZE,
	SAMPLE_CODE_PAGE_SIZE,
	SAMPLE_AUX_SIZE,
	SAMPLE_AUX,
	SAMPLE_USER_DATA_ID,
	SAMPLE_ROWS,
};

enum trailer_row {
	TRAILER_PID,
	TRAILER_TID,
	TRAILER_TIME,
	TRAILER_ID,
	TRAILER_STREAM_ID,
	TRAILER_CPU,
	TRAILER_CPU_RESERVED,
	TRAILER_IDENTIFIER,
	TRAILER_ROWS,
};

enum attr_row {
	ATTR_TYPE,
	ATTR_SIZE,
	ATTR_CONFIG,
	ATTR_SAMPLE_PERIOD,
	ATTR_SAMPLE_TYPE,
	ATTR_READ_FORMAT,
	ATTR_FLAGS,
	ATTR_WAKEUP_EVENTS,
	ATTR_BP_TYPE,
	ATTR_CONFIG1,
	ATTR_CONFIG2,
	ATTR_BRANCH_SAMPLE_TYPE,
	ATTR_SAMPLE_REGS_USER,
	ATTR_SAMPLE_STACK_USER,
	ATTR_CLOCKID,
	ATTR_SAMPLE_REGS_INTR,
	ATTR_AUX_WATERMARK,
	ATTR_SAMPLE_MAX_STACK,
	ATTR_RESERVED,
	ATTR_AUX_SAMPLE_SIZE,
	ATTR_AUX_ACTION,
	ATTR_SIG_DATA,
	ATTR_CONFIG3,
	ATTR_CONFIG4,
	ATTR_TAIL,
	ATTR_ROWS,
};

enum file_header_row {
	FILE_MAGIC,
	FILE_SIZE,
	FILE_ATTR_SIZE,
	FILE_ATTRS_OFFSET,
	FILE_ATTRS_SIZE,
	FILE_DATA_OFFSET,
	FILE_DATA_SIZE,
	FILE_EVENT_TYPES_OFFSET,
	FILE_EVENT_TYPES_SIZE,
	FILE_FEATURES,
	FILE_ROWS,
};

enum section_row {
	SECTION_OFFSET,
	SECTION_SIZE,
	SECTION_ROWS,
};

enum attr_entry_row {
	ENTRY_ATTR,
	ENTRY_SLACK,
	ENTRY_IDS_OFFSET,
	ENTRY_IDS_SIZE,
	ENTRY_ROWS,
};

enum tracing_row {
	TRACING_MAGIC,
	TRACING_VERSION,
	TRACING_BIG_ENDIAN,
	TRACING_LONG_SIZE,
	TRACING_PAGE_SIZE,
	TRACING_PAGE_LABEL,
	TRACING_PAGE_BYTES,
	TRACING_PAGE,
	TRACING_EVENT_LABEL,
	TRACING_EVENT_BYTES,
	TRACING_EVENT,
	TRACING_FTRACE_NR,
	TRACING_FTRACE,
	TRACING_SYSTEMS_NR,
	TRACING_SYSTEMS,
	TRACING_KALLSYMS_BYTES,
	TRACING_KALLSYMS,
	TRACING_PRINTK_BYTES,
	TRACING_PRINTK,
	TRACING_CMDLINES_BYTES,
	TRACING_CMDLINES,
	TRACING_ROWS,
};

#define MMAP2_PROT_ROW 12
/* Where that row is in the body. */
#define MMAP2_PROT_AT 56
#define READ_ROWS 9
#define BUILD_ID_ENTRY_ROWS 8
#define EVENT_TYPE_ROWS 2
#define OFF_CPU_ROWS 6
#define AUXTRACE_ENTRY_ROWS 2

/* The part of @room that the attr in the scope's first row does not use. */
uint64_t attr_slack(const struct scope *scope, uint64_t room);

extern const struct field sample_fields[SAMPLE_ROWS];
extern const struct field read_fields[READ_ROWS];
extern const struct field attr_fields[ATTR_ROWS];
extern const struct field build_id_entry_fields[BUILD_ID_ENTRY_ROWS];
extern const struct field event_type_fields[EVENT_TYPE_ROWS];
extern const struct field auxtrace_entry_fields[AUXTRACE_ENTRY_ROWS];

extern const struct layout record_header_layout;
extern const struct layout trailer_layout;
/* The all-timed ABI's one field. */
extern const struct layout timed_layout;
/* The raw data of a sample of time off the CPU. */
extern const struct layout off_cpu_layout;
extern const struct layout attr_layout;
extern const struct layout file_header_layout;
extern const struct layout attr_entry_layout;
extern const struct layout section_layout;
extern const struct layout ids_layout;
extern const struct layout event_types_layout;
/* What the TRACING_DATA feature's one field holds. */
extern const struct layout tracing_layout;

#define PIPE_HEADER_BYTES 16
#define SHORT_HEADER_BYTES 72
#define FILE_HEADER_BYTES 104
#define SECTION_BYTES 16
/* "PERFILE2" as a little-endian writer's u64. */
#define MAGIC_PERFILE2 UINT64_C(0x32454c4946524550)
/* "PERFFILE", which is the same bytes in both orders, read as little-endian. */
#define MAGIC_PERFFILE UINT64_C(0x454c494646524550)

#define TRACING_MAGIC_TEXT "\027\010\104tracing"
/* The latest version, and the first with saved command lines. */
#define TRACING_VERSION_TEXT "0.6"
#define TRACING_PAGE_LABEL_TEXT "header_page"
#define TRACING_EVENT_LABEL_TEXT "header_event"

#endif
