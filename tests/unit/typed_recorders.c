/* As typed.c, from the structures in simpleperf's and hiperf's sources. */
#include "typed.h"

/* Tracing data without a format, in its own byte order: 77 bytes. */
#define TRACING_HEX                                                    \
	"17084474726163696e67302e35000008001000006865616465725f706167" \
	"650000000000000000006865616465725f6576656e740000000000000000" \
	"0000000000000000000000000000000000"
#define TRACING_WORDS                                       \
	"0000004d x170844 'tracing0.5' *1 x0008 x00100000 " \
	"'header_page' *1 *8 'header_event' *1 *8 *4 *4 *4 *4 *51"
#define UNWINDING                                                 \
	"time: 1ns, used_time: 2, error_code: 3, error_addr: 4, " \
	"stack_start: 5, stack_end: 6"
#define UNWINDING_WORDS                                       \
	"0000000000000001 0000000000000002 0000000000000003 " \
	"0000000000000004 0000000000000005 0000000000000006 "

const struct typed typed_recorder_records[] = {
	{ "", "simpleperf_kernel_symbol: '3120542061'",
	  "00008001 0000 0014 00000005 '1' x20 'T' x20 'a' *3" },
	{ "", "simpleperf_dso: {kind: module, dso: 2, min_vaddr: 3, path: /a}",
	  "00008002 0000 0028 0000000000000001 0000000000000002 0000000000000003 '/a' *6" },
	{ "", "simpleperf_symbol: {vaddr: 1, len: 2, dso: 3, name: f}",
	  "00008003 0000 0028 0000000000000001 0000000000000002 0000000000000003 'f' *7" },
	{ "", "simpleperf_event_id: [{attr: 0, id: 7}]",
	  "00008006 0000 0020 0000000000000001 0000000000000000 0000000000000007" },
	{ "",
	  "simpleperf_callchain: {pid: 1, tid: 2, kind: joined_offline, time: 3ns, ips: [4, 5], sps: [6, 7]}",
	  "00008007 0000 0048 00000001 00000002 0000000000000002 0000000000000003 "
	  "0000000000000002 0000000000000004 0000000000000005 0000000000000006 0000000000000007" },
	{ "", "simpleperf_unwinding_result: {" UNWINDING ", regs_abi: ~}",
	  "00008008 0000 0038 " UNWINDING_WORDS },
	{ "", "simpleperf_unwinding_result: {" UNWINDING "}",
	  "00008008 0000 0050 " UNWINDING_WORDS "*8 *8 *8" },
	{ "",
	  "simpleperf_unwinding_result: {" UNWINDING
	  ", regs_abi: 2, regs_mask: 5, regs: [8, 9], stack: '0102030405060708', dyn_size: 4, ips: [10], sps: [11]}",
	  "00008008 0000 0088 " UNWINDING_WORDS
	  "0000000000000002 0000000000000005 0000000000000008 0000000000000009 "
	  "0000000000000008 x0102030405060708 0000000000000004 "
	  "0000000000000001 000000000000000a 000000000000000b" },
	{ "", "simpleperf_tracing_data: '" TRACING_HEX "'",
	  "00008009 0000 008c " TRACING_WORDS },
	{ "", "simpleperf_old_tracing_data: '" TRACING_HEX "'",
	  "00000042 0000 008c " TRACING_WORDS },
	{ "", "simpleperf_debug: {time: 1ns, text: hi}",
	  "0000800a 0000 0018 0000000000000001 'hi' *6" },
};

const size_t nr_typed_recorder_records =
	sizeof(typed_recorder_records) / sizeof(struct typed);

#define SYMBOL "symbols: [{vaddr: 300, len: 2, name: f}]"

const struct typed typed_recorder_features[] = {
	{ "", "simpleperf_file: [{path: /a, min_vaddr: 1, " SYMBOL "}]",
	  "00000021 '/a' *1 00000002 0000000000000001 00000001 000000000000012c 00000002 'f' *1" },
	{ "",
	  "simpleperf_file: [{path: /a, min_offset: 3}, {path: /b, kind: dex, offsets: [4]}, {path: k, kind: kernel}]",
	  "0000001b '/a' *1 00000002 *8 *4 0000000000000003 "
	  "0000001f '/b' *1 00000003 *8 *4 00000001 0000000000000004 "
	  "00000012 'k' *1 *4 *8 *4" },
	{ "", "simpleperf_meta_info: [{key: a, value: bc}, {key: d, value: e}]",
	  "'a' *1 'bc' *1 'd' *1 'e' *1" },
	{ "",
	  "simpleperf_file2: [{path: /a, min_vaddr: 1, " SYMBOL ", elf: 3}]",
	  "00000016 x0a02 '/a' x1002 x1801 x2208 x08ac02 x1002 x1a01 'f' x3202 x0803" },
	{ "",
	  "simpleperf_file2: [{path: b, kind: dex, dex: [4, 128]}, {path: m, kind: module}, {path: k, kind: kernel}]",
	  "0000000c x0a01 'b' x1003 x2a05 x0a03 x04 x8001 "
	  "00000007 x0a01 'm' x1001 x3a00 00000003 x0a01 'k'" },
	{ "",
	  "hiperf_files_symbol: [{path: /a, kind: 3, min_vaddr: 4, min_offset: 5, build_id_text: ab, " SYMBOL
	  "}]",
	  "00000001 00000003 '/a' *1 00000003 0000000000000004 0000000000000005 00000003 'ab' *1 "
	  "00000001 000000000000012c 00000002 00000002 'f' *1" },
	{ "", "hiperf_record_time: noon", "00000005 'noon' *1" },
	{ "",
	  "hiperf_stack_table: [{pid: 1, table_size: 2, nodes: [{index: 3, node: 4}]}]",
	  "00000001 00000001 00000002 00000001 00000003 0000000000000004" },
	{ "", "hiperf_cmdline: [hiperf]", "00000007 'hiperf' *1" },
};

const size_t nr_typed_recorder_features =
	sizeof(typed_recorder_features) / sizeof(struct typed);
