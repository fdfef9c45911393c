#include "defect/defects.h"

#include "base/text.h"

#define IN_FILE "pipe: false\nheader_size: 104\n"
#define NO_PIPE "pipe: false\n"
#define IN_PIPE "pipe: true\n"
/* Overrides cannot reach into compressed data. */
#define PLAIN "compress: none\n"
#define OWN_EVENT(keys) "events: [{name: defect, ids: [0xdefec7], " keys "}]\n"
#define SECOND_EVENT OWN_EVENT("")
#define BASE_TYPE "sample_type: [ip, tid, time"

/* These break the last record, which is their own. */
#define LAST(record, path, value)                                     \
	PLAIN "records: [" record "]\noverrides: {'records[-1]." path \
	      "': " value "}"
#define SAMPLE(bits, keys, path, value) \
	OWN_EVENT(BASE_TYPE ", " bits)  \
	LAST("sample: {event: defect, " keys "}", path, value)
#define HEADER(path, value) IN_FILE "overrides: {'" path "': " value "}"
#define FEATURE(name, contents, path, value)               \
	"header_size: 104\nfeatures: {" name ": " contents \
	"}\noverrides: {'features." name "." path "': " value "}"
#define FEATURES(contents) "header_size: 104\nfeatures: {" contents "}"
#define CUT_FEATURE(name, contents)              \
	IN_FILE "features: {" name ": " contents \
		"}\noverrides: {feature_table." name ".size: -=4}"
/* The type of a record whose body is too small for that type. */
#define TOO_SHORT(type)                                                        \
	"abi: [sample-id, legacy, all-timed]\n" LAST("finished_round", "type", \
						     type)
/* The event makes sure that there is tracing data, with a format in it. */
#define TRACED                                                                         \
	"header_size: 104\nevents: [{name: 'defect:traced', ids: [0xdefec7], format: " \
	"\"name: traced\\nID: 65000\\nformat:\\n"                                      \
	"\\tfield:unsigned short common_type;\\toffset:0;\\tsize:2;\\tsigned:0;\\n"    \
	"\\tfield:int common_pid;\\toffset:4;\\tsize:4;\\tsigned:1;\\n"                \
	"\\n\\nprint fmt: \\\"\\\"\\n\"}]\n"
#define TRACING(path, value) \
	TRACED "overrides: {'features.tracing_data." path "': " value "}"
#define HUGE "0x2000000000000001"

static const struct defect defects[] = {
	{ "header-magic", "the file does not start with a perf magic",
	  "overrides: {header.magic: 0x32454c4946524500}" },
	{ "header-size", "the header's size is none of 16, 72 and 104",
	  "overrides: {header.size: 100}" },
	{ "header-short", "the file ends inside its header",
	  IN_FILE "overrides: {file.size: 40}" },
	{ "header-attr-size-zero", "attr_size is 0, which readers divide by",
	  HEADER("header.attr_size", "0") },
	{ "header-attr-size-short", "attr_size is below the first attr's 80",
	  HEADER("header.attr_size", "24") },
	{ "header-attr-size-huge", "attr_size is larger than a page",
	  HEADER("header.attr_size", "0x100000000") },
	{ "header-magic-too-old", "the old magic, with an attr newer than it",
	  IN_FILE "magic: PERFFILE\nattr_size: 128" },
	{ "attrs-empty", "a file with the kernel's records and no attr",
	  "records: [lost]\n" HEADER("header.attrs.size", "0") },
	{ "attrs-size-unaligned",
	  "the attr section is no whole number of entries",
	  HEADER("header.attrs.size", "-=8") },
	{ "attrs-size-past-end",
	  "the attr section runs past the end of the file",
	  HEADER("header.attrs.size", "0x900000000") },
	{ "attrs-offset-past-end",
	  "the attr section starts past the end of the file",
	  HEADER("header.attrs.offset", "0xffffffffffffff00") },
	{ "attr-size-mismatch", "an attr's size is not the header's",
	  HEADER("events[0].attr.size", "+=8") },
	{ "attr-size-short", "a pipe's attr is below 64 bytes",
	  IN_PIPE "overrides: {'records[0].attr.size': 8}" },
	{ "attr-size-overflow", "a pipe's attr is larger than its record",
	  IN_PIPE "overrides: {'records[0].attr.size': 4000}" },
	{ "attr-sample-id-all-mismatch", "two attrs disagree on sample_id_all",
	  IN_FILE "abi: sample-id\n" SECOND_EVENT
		  "overrides: {'events[-1].attr.flags': [mmap]}" },
	{ "attr-id-position-mismatch",
	  "two attrs put the id in different places",
	  IN_FILE SECOND_EVENT
	  "overrides: {'events[-1].attr.sample_type': [ip, tid, id]}" },
	{ "attr-id-missing", "two attrs, and no id to tell their records apart",
	  IN_FILE SECOND_EVENT
	  "overrides: {'events[0].attr.sample_type': -=0x10000, 'events[-1].attr.sample_type': [ip]}" },
	{ "attr-read-id-missing", "samples read a counter without its id",
	  OWN_EVENT(
		  BASE_TYPE
		  ", read], read_format: []") "records: [sample: {event: defect}]" },
	{ "attr-tracing-data-missing", "a tracepoint, and no tracing data",
	  NO_PIPE TRACED "features: {tracing_data: null, stat: null}" },
	{ "attr-format-missing", "a tracepoint that the tracing data lacks",
	  NO_PIPE TRACED
	  "features: {stat: null}\noverrides: {'events[-1].attr.config': 65001}" },
	{ "ids-duplicate", "two events have the same id",
	  IN_FILE SECOND_EVENT
	  "overrides: {'events[-1].ids[0]': '=events[0].ids[0]'}" },
	{ "ids-size-unaligned", "an id section is no whole number of ids",
	  HEADER("events[0].ids.size", "-=4") },
	{ "ids-size-past-end", "an id section runs past the end of the file",
	  HEADER("events[0].ids.size", "0xfffffffffffffff8") },
	{ "ids-offset-past-end",
	  "an id section starts past the end of the file",
	  HEADER("events[0].ids.offset", "0x10000000000") },
	{ "ids-overlap", "an id section lies in the header",
	  HEADER("events[0].ids.offset", "8") },
	{ "event-types-offset-past-end",
	  "the event types start past the end of the file",
	  IN_FILE
	  "overrides: {header.event_types.offset: 0x10000000000, header.event_types.size: 72}" },
	{ "event-types-unterminated", "an event type's name has no end",
	  IN_FILE
	  "event_types: [{name: cycles}]\noverrides: {'event_types.types[0].name': '41'}" },
	{ "data-size-zero",
	  "the recorder was killed before it wrote the data's size",
	  IN_FILE
	  "records: [lost]\noverrides: {header.data.size: 0, file.size: =data.end}" },
	{ "data-size-past-end", "the file was cut inside its data",
	  IN_FILE
	  "overrides: {header.data.size: +=0x100000, file.size: =data.end}" },
	{ "data-offset-past-end", "the data starts past the end of the file",
	  HEADER("header.data.offset", "0x10000000000") },
	{ "feature-table-past-end", "the file ends inside the feature table",
	  HEADER("header.features[3]", "0xffffffffffffffff") },
	{ "feature-offset-past-end",
	  "a feature starts past the end of the file",
	  HEADER("feature_table.hostname.offset", "0xffffffffffff0000") },
	{ "feature-size-past-end", "a feature runs past the end of the file",
	  HEADER("feature_table.hostname.size", "0x7fffffffffffffff") },
	{ "feature-overlap", "two features share their bytes",
	  HEADER("feature_table.osrelease.offset",
		 "'=feature_table.hostname.offset'") },
	{ "feature-hostname-overflow", "a string is longer than its feature",
	  FEATURE("hostname", "host", "text.size", "0xffffffff") },
	{ "feature-hostname-unterminated", "a feature's string has no end",
	  FEATURE("hostname", "host", "text", "'41'") },
	{ "feature-osrelease-short", "a feature ends inside a string's size",
	  IN_FILE
	  "features: {osrelease: a}\noverrides: {feature_table.osrelease.size: 2}" },
	{ "feature-nrcpus-short", "NRCPUS has one of its two numbers",
	  CUT_FEATURE("nrcpus", "8") },
	{ "feature-nrcpus-online-overflow",
	  "more CPUs are online than there are",
	  FEATURE("nrcpus", "8", "online", "0xffffffff") },
	{ "feature-nrcpus-too-many", "NRCPUS counts four billion CPUs",
	  FEATURE("nrcpus", "8", "available", "0xffffffff") },
	{ "feature-cmdline-overflow", "CMDLINE counts more words than it has",
	  FEATURE("cmdline", "[perf, record]", "args.nr", "0xffffffff") },
	{ "feature-event-desc-events-overflow",
	  "EVENT_DESC counts more events than it has",
	  FEATURE("event_desc", "auto", "events.nr", "0x7fffffff") },
	{ "feature-event-desc-size-overflow",
	  "an attr in EVENT_DESC is larger than the feature",
	  FEATURE("event_desc", "auto", "events[0].attr.size", "0x10000") },
	{ "feature-cpu-topology-sockets-overflow",
	  "CPU_TOPOLOGY counts more sockets than it has",
	  FEATURE("cpu_topology", "{sockets: [0-7]}", "sockets.nr",
		  "0x40000000") },
	{ "feature-cpu-topology-nrcpus-missing", "CPU_TOPOLOGY without NRCPUS",
	  FEATURES("nrcpus: null, cpu_topology: {sockets: [0-7]}") },
	{ "feature-cpu-topology-too-many", "more sockets than CPUs",
	  FEATURES("nrcpus: 1, cpu_topology: {sockets: ['0', '1']}") },
	{ "feature-numa-topology-cpus-invalid", "a node's CPUs are no list",
	  FEATURES("numa_topology: [{cpus: 7-0}]") },
	{ "feature-numa-topology-overflow",
	  "NUMA_TOPOLOGY counts more nodes than it has",
	  FEATURE("numa_topology", "[{cpus: 0-7}]", "nodes.nr", "0x40000000") },
	{ "feature-pmu-mappings-overflow",
	  "PMU_MAPPINGS counts more PMUs than it has",
	  FEATURE("pmu_mappings", "[{name: cpu}]", "pmus.nr", "0x20000000") },
	{ "feature-group-desc-members-overflow",
	  "a group has more members than there are events",
	  NO_PIPE FEATURE("group_desc", "[{members: 1}]", "groups[0].members",
			  "0x7fffffff") },
	{ "feature-group-desc-members-zero", "a group has not even its leader",
	  FEATURES("group_desc: [{members: 0}]") },
	{ "feature-group-desc-overlap", "two groups have the same event",
	  FEATURES("group_desc: [{members: 1}, {members: 1}]") },
	{ "feature-cache-version-unknown", "CACHE has version 2",
	  FEATURES("cache: {version: 2}") },
	{ "feature-mem-topology-version-unknown", "MEM_TOPOLOGY has version 2",
	  FEATURES("mem_topology: {version: 2}") },
	{ "feature-clock-data-version-unknown", "CLOCK_DATA has version 2",
	  FEATURES("clock_data: {version: 2}") },
	{ "feature-dir-format-in-plain-file",
	  "a plain file says that it is part of a directory",
	  NO_PIPE FEATURES("dir_format: 1") },
	{ "feature-bpf-prog-info-overflow",
	  "BPF_PROG_INFO counts more programs than it has",
	  FEATURES("bpf_prog_info: {count: 1000}") },
	{ "feature-compressed-mmap-len-invalid",
	  "the buffer for a block is no whole number of pages",
	  "compress: [zstd, zstd2]\nrecords: [lost]\n" FEATURES(
		  "compressed: {mmap_len: 528385}") },
	{ "feature-cpu-domain-info-nrcpus-missing",
	  "CPU_DOMAIN_INFO without NRCPUS",
	  FEATURES("nrcpus: null, cpu_domain_info: {cpus: [{cpu: 0}]}") },
	{ "feature-cpu-domain-info-cpus-missing",
	  "CPU_DOMAIN_INFO lacks a CPU that is online",
	  FEATURES("nrcpus: 2, cpu_domain_info: {cpus: [{cpu: 0}]}") },
	{ "feature-cpu-domain-info-cpu-invalid",
	  "CPU_DOMAIN_INFO has a CPU beyond NRCPUS",
	  FEATURES("nrcpus: 1, cpu_domain_info: {cpus: [{cpu: 0x7fffffff}]}") },
	{ "feature-cpu-domain-info-domain-invalid",
	  "a CPU has a domain beyond the stated number",
	  FEATURES(
		  "nrcpus: 1, cpu_domain_info: {max_domains: 1, cpus: [{domains: [{domain: 0x7fffffff}]}]}") },
	{ "feature-mem-topology-nodes-overflow",
	  "a node's bitmap is longer than MEM_TOPOLOGY",
	  FEATURE("mem_topology", "{nodes: [{bits: 64}]}", "nodes[0].bits",
		  "0xffffffffffffffff") },
	{ "feature-cache-overflow", "CACHE counts more caches than it has",
	  NO_PIPE FEATURE("cache", "[{type: Data}]", "caches.nr",
			  "0x8000000") },
	{ "feature-build-id-entry-short", "a build-id entry has size 0",
	  NO_PIPE FEATURE("build_id", "[/bin/sh]", "files[0].size", "0") },
	{ "feature-build-id-entry-overflow",
	  "a build-id entry is larger than the feature",
	  NO_PIPE FEATURE("build_id", "[/bin/sh]", "files[0].size", "0xfff8") },
	{ "tracing-data-invalid", "the tracing data has no magic",
	  "header_size: 104\nfeatures: {tracing_data: '4e6f7420746869732e00000000000000'}" },
	{ "tracing-data-short", "the tracing data ends inside its page size",
	  NO_PIPE TRACED "overrides: {feature_table.tracing_data.size: 18}" },
	{ "tracing-data-cut", "the tracing data ends before its command lines",
	  NO_PIPE TRACED "overrides: {feature_table.tracing_data.size: -=8}" },
	{ "tracing-data-size-mismatch",
	  "a pipe's tracing data is longer than its version, 0.5, allows",
	  IN_PIPE TRACING("version", "'302e3500'") },
	{ "tracing-data-version-unterminated",
	  "the tracing data's version has no end",
	  "header_size: 104\nfeatures: {tracing_data: '17084474726163696e67302e36363636'}" },
	{ "tracing-data-label-invalid", "the tracing data has no header_page",
	  TRACING("header_page.label", "'4100'") },
	{ "tracing-data-header-page-overflow",
	  "the page header is longer than the tracing data",
	  TRACING("header_page.size", "0x10000") },
	{ "tracing-data-header-event-overflow",
	  "the event header is longer than any file",
	  TRACING("header_event.size", "0x7fffffffffffffff") },
	{ "tracing-data-ftrace-overflow",
	  "the tracing data counts more ftrace formats than it has",
	  TRACING("ftrace.nr", "0x7fffffff") },
	{ "tracing-data-systems-overflow",
	  "a tracepoint's format is longer than the tracing data",
	  TRACING("systems[0].formats[0].text.size", "0xffffffffffffffff") },
	{ "tracing-data-format-invalid",
	  "a tracepoint's format has no name and no id",
	  TRACING("systems[0].formats[0].text", "'41'") },
	{ "tracing-data-kallsyms-overflow",
	  "the kernel's symbols are longer than the tracing data",
	  TRACING("kallsyms.size", "0x7fffffff") },
	{ "tracing-data-printk-overflow",
	  "the size of the printk formats, plus 1, overflows",
	  TRACING("printk.size", "0xffffffff") },
	{ "tracing-data-cmdlines-overflow",
	  "the size of the saved command lines, plus 1, overflows",
	  TRACING("cmdlines.size", "0xffffffffffffffff") },
	{ "record-size-zero",
	  "a record has size 0, so that a reader never advances",
	  LAST("lost", "size", "0") },
	{ "record-size-short", "a record is smaller than its header",
	  LAST("lost", "size", "4") },
	{ "record-size-unaligned", "a kernel record's size is no multiple of 8",
	  "records: [lost: {tail: '00000000'}]" },
	{ "record-size-past-end",
	  "the last record runs past the end of the data",
	  LAST("lost", "size", "0xfff8") },
	{ "record-header-cut", "the data ends inside a record's header",
	  "records: [bytes: '02000000']" },
	{ "record-type-zero", "a record has type 0",
	  LAST("lost", "type", "0") },
	{ "record-type-invalid", "a record's type is garbage",
	  LAST("lost", "type", "0xdeadbeef") },
	{ "trailing-text", "a pipe ends in the recorder's messages",
	  IN_PIPE "records: [text: \"[ perf record: Woken up 1 times ]\\n\"]" },
	{ "mmap-short", "an MMAP has no body", TOO_SHORT("1") },
	{ "lost-short", "a LOST has no body", TOO_SHORT("2") },
	{ "comm-short", "a COMM has no body", TOO_SHORT("3") },
	{ "fork-short", "a FORK has no body", TOO_SHORT("7") },
	{ "read-short", "a READ has no body", TOO_SHORT("8") },
	{ "sample-short", "a SAMPLE has no body", TOO_SHORT("9") },
	{ "mmap2-short", "an MMAP2 has no body", TOO_SHORT("10") },
	{ "attr-short", "an ATTR record has no attr", TOO_SHORT("64") },
	{ "auxtrace-short", "an AUXTRACE has no body", TOO_SHORT("71") },
	{ "time-conv-short", "a TIME_CONV has no body", TOO_SHORT("79") },
	{ "feature-short", "a FEATURE record has no number", TOO_SHORT("80") },
	{ "comm-unterminated", "a thread's name has no end",
	  LAST("comm: name", "comm", "'41'") },
	{ "mmap-unterminated", "an MMAP's file name has no end",
	  LAST("mmap: /bin/sh", "filename", "'41'") },
	{ "mmap2-unterminated", "an MMAP2's file name has no end",
	  LAST("mmap2: /bin/sh", "filename", "'41'") },
	{ "ksymbol-unterminated", "a kernel symbol's name has no end",
	  LAST("ksymbol: bpf_prog", "name", "'41'") },
	{ "cgroup-unterminated", "a cgroup's path has no end",
	  LAST("cgroup: /user", "path", "'41'") },
	{ "event-update-name-unterminated", "an event's new name has no end",
	  LAST("event_update: {kind: name, name: new}", "name", "'41'") },
	{ "thread-map-unterminated", "a name in a THREAD_MAP has no end",
	  LAST("thread_map: [1]", "threads[0].comm", "'41'") },
	{ "mmap2-build-id-overflow", "a build id is longer than its 20 bytes",
	  LAST("mmap2: {build_id: '0102'}", "build_id.size", "255") },
	{ "namespaces-overflow", "NAMESPACES counts more links than it has",
	  LAST("namespaces: [{}]", "links.nr", HUGE) },
	{ "text-poke-old-overflow", "a TEXT_POKE's old bytes run past its end",
	  LAST("text_poke: {old: '90', new: cc}", "old.size", "0xffff") },
	{ "id-index-overflow", "ID_INDEX counts more entries than it has",
	  LAST("id_index: [{}]", "entries.nr", HUGE) },
	{ "thread-map-overflow", "THREAD_MAP counts more threads than it has",
	  LAST("thread_map: [1]", "threads.nr", HUGE) },
	{ "cpu-map-overflow", "CPU_MAP counts more CPUs than it has",
	  LAST("cpu_map: [0]", "cpus.nr", "0xffff") },
	{ "cpu-map-kind-unknown", "a CPU_MAP is no list, mask or range",
	  "records: [cpu_map: {kind: 3}]" },
	{ "cpu-map-long-size-invalid", "a mask of CPUs has words of 3 bytes",
	  "records: [cpu_map: {kind: mask, long_size: 3, mask: [1]}]" },
	{ "cpu-map-range-backward", "a range of CPUs ends before it starts",
	  "records: [cpu_map: {kind: range, start_cpu: 7, end_cpu: 1}]" },
	{ "cpu-map-cpu-invalid", "a CPU's number does not fit 15 bits",
	  "records: [cpu_map: [0x8000]]" },
	{ "feature-number-invalid", "a FEATURE record has number 0",
	  "records: [feature: {feature: 0, data: '0000000000000000'}]" },
	{ "stat-config-overflow", "STAT_CONFIG counts more terms than it has",
	  LAST("stat_config: [scale]", "terms.nr", HUGE) },
	{ "callchain-deferred-callchain-overflow",
	  "a deferred callchain counts more frames than it has",
	  LAST("callchain_deferred: {callchain: [1]}", "callchain.nr", HUGE) },
	{ "auxtrace-past-end",
	  "an AUXTRACE's payload runs past the end of the data",
	  LAST("auxtrace: '0000000000000000'", "data.size",
	       "0x7fffffffffffffff") },
	{ "tracing-data-past-end",
	  "a TRACING_DATA's payload runs past the end of the pipe",
	  IN_PIPE LAST("tracing_data: ''", "data.size", "0xfffffff8") },
	{ "read-overflow", "a group READ counts more values than it has",
	  "abi: sample-id\n" OWN_EVENT("read_format: [group, id]")
		  LAST("read: {event: defect}", "values.nr", HUGE) },
	{ "sample-read-overflow",
	  "a sample's group counts more values than it has",
	  SAMPLE("read], read_format: [group, id]", "", "read.values.nr",
		 HUGE) },
	{ "sample-callchain-overflow", "a callchain's length times 8 overflows",
	  SAMPLE("callchain]", "", "callchain.nr", HUGE) },
	{ "sample-raw-overflow", "a sample's raw data runs past its end",
	  SAMPLE("raw]", "", "raw.size", "0xfffffffc") },
	{ "sample-branch-stack-overflow",
	  "a branch stack counts more entries than it has",
	  SAMPLE("branch_stack]", "", "branch_stack.nr",
		 "0x0aaaaaaaaaaaaaab") },
	{ "sample-regs-user-overflow",
	  "a sample has fewer registers than its attr says",
	  SAMPLE("regs_user]", "regs_user.abi: 0", "regs_user.abi", "2") },
	{ "sample-stack-user-overflow",
	  "a user stack runs past the sample's end",
	  SAMPLE("stack_user]", "stack_user: '00'", "stack_user.size",
		 "0xfffffffffffffff8") },
	{ "sample-dyn-size-overflow",
	  "more of a user stack is in use than was saved",
	  SAMPLE("stack_user]", "stack_user: '00'", "dyn_size", "0x10000") },
	{ "sample-aux-overflow", "a sample's AUX data runs past its end",
	  SAMPLE("aux]", "", "aux.size", "0x8000000000000000") },
	{ "sample-id-unknown", "a sample's id belongs to no event",
	  SAMPLE("cpu]", "", "identifier", "0xbad1d") },
	{ "sample-read-empty", "a sample reads a group of no counters",
	  OWN_EVENT(
		  BASE_TYPE
		  ", read], read_format: [group, id]") "records: [sample: {event: defect, read: []}]" },
	{ "sample-off-cpu-short",
	  "an off-CPU sample's raw data ends after its thread",
	  "header_size: 104\nfeatures: {event_desc: auto}\n"
	  "events: [{name: offcpu-time, ids: [0xdefec7], type: 1, config: 10, " BASE_TYPE
	  ", raw]}]\n"
	  "records: [sample: {event: offcpu-time, raw: '0000000000000000'}]" },
	{ "id-index-id-unknown", "an id in ID_INDEX belongs to no event",
	  "records: [id_index: [{id: 0xbad1d}]]" },
	{ "stat-id-unknown", "a count's id belongs to no event",
	  SECOND_EVENT "records: [stat: {id: 0xbad1d}]" },
	{ "event-update-id-unknown", "an update's id belongs to no event",
	  SECOND_EVENT "records: [event_update: {kind: unit, id: 0xbad1d}]" },
	{ "lost-id-unknown", "a trailer's id belongs to no event",
	  "abi: sample-id\n" SECOND_EVENT LAST("lost", "sample_id.identifier",
					       "0xbad1d") },
	{ "switch-short", "a SWITCH has no trailer to name its event",
	  "abi: sample-id\n" SECOND_EVENT LAST("finished_round", "type",
					       "14") },
	{ "sample-before-attr", "a pipe has a sample before any attr",
	  IN_PIPE PLAIN "overrides: {'records[0].type': 9}" },
	{ "compressed-corrupt", "a compressed block is no zstd data",
	  "features: {compressed: {}}\n" PLAIN
	  "records: [compressed: {data: '6e6f74207a737464'}]" },
	{ "compressed-cut", "the last compressed block ends inside a record",
	  "compress: [zstd, zstd2]\nrecords: [compressed: {records: 1}, bytes: '02000000']" },
	{ "compressed-oversized",
	  "a block holds more than the COMPRESSED feature allows",
	  "compress: [zstd, zstd2]\nfeatures: {compressed: {mmap_len: 8}}\nrecords: [lost]" },
	{ "compressed-nested", "a compressed block holds another",
	  "compress: [zstd, zstd2]\nrecords: [compressed: {records: 1}, {compressed2: {}}]" },
	{ "compressed-feature-missing",
	  "compressed data with no COMPRESSED feature",
	  PLAIN "records: [compressed: {data: '28b52ffd0048'}]" },
	{ "compressed2-overflow", "a COMPRESSED2's data runs past its end",
	  "features: {compressed: {}}\n" LAST(
		  "compressed2: {data: '28b52ffd0048'}", "data.size",
		  "0x10000") },
};

const struct defect *defect_at(size_t index)
{
	return index < ARRAY_SIZE(defects) ? &defects[index] : NULL;
}

const struct defect *defect_named(const char *name, struct diag *diag)
{
	struct nearest nearest = { .word = name };

	for (size_t i = 0; i < ARRAY_SIZE(defects); i++) {
		if (name_equal(defects[i].name, name))
			return &defects[i];
	}
	for (size_t i = 0; i < ARRAY_SIZE(defects); i++)
		nearest_offer(&nearest, defects[i].name);
	diag_set_error(
		diag,
		"unknown defect '%.60s'; the nearest is '%s'; see gen --list-defects",
		name, nearest.best);
	return NULL;
}

int defect_apply(const struct defect *defect, struct scenario *scenario,
		 struct diag *diag)
{
	if (!scenario->layers[LAYER_FILE] && !scenario->layers[LAYER_FLAGS] &&
	    scenario_add_layer(scenario, LAYER_FLAGS,
			       "records: [comm, mmap, sample]", defect->name,
			       diag))
		return FAILURE;
	return scenario_add_layer(scenario, LAYER_DEFECT, defect->yaml,
				  defect->name, diag);
}
