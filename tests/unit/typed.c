#include "typed.h"

#define TASK "pid: 0x11, tid: 0x12, "
#define TASK_WORDS "00000011 00000012 "
#define RANGE "start: 0x21, len: 0x22, pgoff: 0x23, "
#define RANGE_WORDS "0000000000000021 0000000000000022 0000000000000023 "
#define TWENTY "0102030405060708090a0b0c0d0e0f1011121314"
/* A feature's string: its size, the text, and zeros up to 64. */
#define ONE(letter) " 00000040 '" letter "' *63 "

const struct typed typed_records[] = {
	{ "", "mmap: {" TASK RANGE "filename: /a}",
	  "00000001 0002 0030 " TASK_WORDS RANGE_WORDS "'/a' *6" },
	{ "", "lost: {id: 0x31, lost: 0x32}",
	  "00000002 0000 0018 0000000000000031 0000000000000032" },
	{ "", "comm: {" TASK "comm: '12345678', exec: true}",
	  "00000003 2000 0020 " TASK_WORDS "'12345678' *8" },
	{ "", "exit: {" TASK "ppid: 0x13, ptid: 0x14, time: 21ns}",
	  "00000004 0000 0020 00000011 00000013 00000012 00000014 0000000000000015" },
	{ "", "throttle: {time: 1ns, id: 2, stream_id: 3}",
	  "00000005 0000 0020 0000000000000001 0000000000000002 0000000000000003" },
	{ "", "unthrottle: {time: 1ns, id: 2, stream_id: 3}",
	  "00000006 0000 0020 0000000000000001 0000000000000002 0000000000000003" },
	{ "", "fork: {" TASK "ppid: 0x13, ptid: 0x14, time: 21ns}",
	  "00000007 0000 0020 00000011 00000013 00000012 00000014 0000000000000015" },
	{ "read_format: 0x17",
	  "read: {" TASK "value: 1, enabled: 2, running: 3, id: 4, lost: 5}",
	  "00000008 0000 0038 " TASK_WORDS
	  "0000000000000001 0000000000000002 0000000000000003 0000000000000004 0000000000000005" },
	{ "sample_type: 0x1ffffff, read_format: 0x4, branch_sample_type: 0xa0000, sample_regs_user: 5, sample_regs_intr: 8",
	  "sample: {" TASK
	  "identifier: 1, ip: 2, time: 3ns, addr: 4, id: 5, stream_id: 6, cpu: 7, period: 8, read: {value: 9, id: 10},"
	  "callchain: [user, 11], raw: a1a2a3a4, hw_idx: 12, branch_stack: [{from: 13, to: 14}], branch_counters: [15],"
	  "regs_user: [16, 17], stack_user: b1b2b3b4b5b6b7b8, dyn_size: 4, weight: 18, data_src: 19, transaction: 20,"
	  "regs_intr.abi: 1, regs_intr: [21], phys_addr: 22, cgroup: 23, data_page_size: 24, code_page_size: 25, aux: c1c2c3c4c5c6c7c8}",
	  "00000009 0002 0138 0000000000000001 0000000000000002 " TASK_WORDS
	  "0000000000000003 0000000000000004 0000000000000005 "
	  "0000000000000006 00000007 00000000 0000000000000008 0000000000000009 000000000000000a "
	  "0000000000000002 fffffffffffffe00 000000000000000b 00000004 xa1a2a3a4 "
	  "0000000000000001 000000000000000c 000000000000000d 000000000000000e *8 000000000000000f "
	  "0000000000000002 0000000000000010 0000000000000011 0000000000000008 xb1b2b3b4b5b6b7b8 0000000000000004 "
	  "0000000000000012 0000000000000013 0000000000000014 0000000000000001 0000000000000015 "
	  "0000000000000016 0000000000000017 0000000000000018 0000000000000019 0000000000000008 xc1c2c3c4c5c6c7c8" },
	{ "",
	  "mmap2: {" TASK RANGE
	  "maj: 1, min: 2, ino: 3, ino_generation: 4, filename: /a}",
	  "0000000a 0002 0050 " TASK_WORDS RANGE_WORDS
	  "00000001 00000002 0000000000000003 0000000000000004 00000005 00000002 '/a' *6" },
	{ "",
	  "mmap2: {" TASK RANGE
	  "build_id: a1a2, prot: [write], flags: [shared], filename: /a}",
	  "0000000a 4002 0050 " TASK_WORDS RANGE_WORDS
	  "02 *3 xa1a2 *18 00000002 00000001 '/a' *6" },
	{ "", "aux: {aux_offset: 1, aux_size: 2, flags: [partial]}",
	  "0000000b 0000 0020 0000000000000001 0000000000000002 0000000000000004" },
	{ "", "itrace_start: {" TASK "}", "0000000c 0000 0010 " TASK_WORDS },
	{ "", "lost_samples: {lost: 1, bpf: true}",
	  "0000000d 8000 0010 0000000000000001" },
	{ "name: trailer, sample_type: 0x102c6",
	  "switch: {" TASK
	  "out: true, preempt: true, time: 1ns, id: 2, stream_id: 3, cpu: 4, identifier: 5}",
	  "0000000e 6000 0038 " TASK_WORDS
	  "0000000000000001 0000000000000002 0000000000000003 00000004 00000000 0000000000000005" },
	{ "", "switch_cpu_wide: {next_prev_pid: 1, next_prev_tid: -2}",
	  "0000000f 0000 0010 00000001 fffffffe" },
	{ "", "namespaces: {" TASK "links: [{dev: 2, ino: 3}]}",
	  "00000010 0000 0028 " TASK_WORDS
	  "0000000000000001 0000000000000002 0000000000000003" },
	{ "", "ksymbol: {addr: 1, len: 2, ksym_type: 3, flags: 4, name: k}",
	  "00000011 0000 0020 0000000000000001 00000002 0003 0004 'k' *7" },
	{ "",
	  "bpf_event: {kind: 1, flags: 2, prog_id: 3, tag: a1a2a3a4a5a6a7a8}",
	  "00000012 0000 0018 0001 0002 00000003 xa1a2a3a4a5a6a7a8" },
	{ "", "cgroup: {cgroup: 2, path: /c}",
	  "00000013 0000 0018 0000000000000002 '/c' *6" },
	{ "", "text_poke: {addr: 1, old: a1, new: b1b2}",
	  "00000014 0000 0018 0000000000000001 0001 0002 xa1b1b2 *1" },
	{ "", "aux_output_hw_id: 7", "00000015 0000 0010 0000000000000007" },
	{ "", "callchain_deferred: {cookie: 7, callchain: [8]}",
	  "00000016 0002 0020 0000000000000007 0000000000000001 0000000000000008" },
	{ "", "user_data: {user_data_id: 7, callchain: [8]}",
	  "0000002f 0002 0020 0000000000000007 0000000000000001 0000000000000008" },
	{ "sample_type: 0",
	  "attr: {ids: [24], attr: {type: 1, size: 144, config: 2, sample_period: 3, read_format: 4, wakeup_events: 5, bp_type: 6,"
	  "config1: 7, config2: 8, branch_sample_type: 9, sample_regs_user: 10, sample_stack_user: 11, clockid: -12,"
	  "sample_regs_intr: 13, aux_watermark: 14, sample_max_stack: 15, aux_sample_size: 16, sig_data: 18, config3: 19, config4: 20}}",
	  "00000040 0000 00a0 00000001 00000090 0000000000000002 0000000000000003 *8 0000000000000004 *8 00000005 00000006 "
	  "0000000000000007 0000000000000008 0000000000000009 000000000000000a 0000000b fffffff4 000000000000000d "
	  "0000000e 000f 0000 00000010 00000000 0000000000000012 0000000000000013 0000000000000014 0000000000000018" },
	{ "", "event_type: {config: 7, name: t}",
	  "00000041 0000 0018 0000000000000007 't' *7" },
	{ "", "tracing_data: ''", "00000042 0000 0010 00000000 *4" },
	{ "", "build_id: {build_id: '" TWENTY "', filename: /a}",
	  "00000043 8002 0028 ffffffff x" TWENTY " 14 *3 '/a' *2" },
	{ "", "finished_round", "00000044 0000 0008" },
	{ "",
	  "id_index: {entries: [{id: 2, idx: 3, cpu: 4, tid: 5}], guests: [{machine_pid: 6, vcpu: 7}]}",
	  "00000045 0000 0040 0000000000000001 0000000000000002 0000000000000003 0000000000000004 0000000000000005 0000000000000006 0000000000000007" },
	{ "", "auxtrace_info: {kind: 1, priv: [2]}",
	  "00000046 0000 0018 00000001 *4 0000000000000002" },
	{ "",
	  "auxtrace: {aux_offset: 1, reference: 2, idx: 3, tid: 4, cpu: 5, data: a1a2}",
	  "00000047 0000 0030 0000000000000002 0000000000000001 0000000000000002 00000003 00000004 00000005 *4 xa1a2" },
	{ "",
	  "auxtrace_error: {" TASK
	  "kind: 1, code: 3, cpu: 4, fmt: 2, ip: 5, time: 6ns, msg: m, machine_pid: 7, vcpu: 8}",
	  "00000048 0000 0078 00000001 00000003 00000004 " TASK_WORDS
	  "00000002 0000000000000005 0000000000000006 'm' *63 00000007 00000008" },
	{ "", "thread_map: [{pid: 2, comm: c}]",
	  "00000049 0000 0028 0000000000000001 0000000000000002 'c' *15" },
	{ "", "cpu_map: [3, 4]", "0000004a 0000 0010 0000 0002 0003 0004" },
	{ "", "cpu_map: {kind: mask, mask: [5]}",
	  "0000004a 0000 0018 0001 0001 0004 00000005 *6" },
	{ "", "cpu_map: {kind: mask, long_size: 8, mask: [5]}",
	  "0000004a 0000 0020 0001 0001 0008 *4 0000000000000005 *6" },
	{ "", "cpu_map: {kind: range, any_cpu: 1, start_cpu: 3, end_cpu: 4}",
	  "0000004a 0000 0010 0002 01 00 0003 0004" },
	{ "", "stat_config: [{tag: scale, value: 3}]",
	  "0000004b 0000 0020 0000000000000001 0000000000000002 0000000000000003" },
	{ "",
	  "stat: {id: 1, cpu: 2, thread: 3, value: 4, enabled: 5, running: 6}",
	  "0000004c 0000 0030 0000000000000001 00000002 00000003 0000000000000004 0000000000000005 0000000000000006" },
	{ "", "stat_round: {kind: final, time: 2ns}",
	  "0000004d 0000 0018 0000000000000001 0000000000000002" },
	{ "", "event_update: {kind: scale, id: 5, scale: 1.5}",
	  "0000004e 0000 0020 0000000000000001 0000000000000005 3ff8000000000000" },
	{ "",
	  "time_conv: {time_shift: 1, time_mult: 2, time_zero: 3, time_cycles: 4, time_mask: 5, cap_user_time_zero: 6, cap_user_time_short: 7}",
	  "0000004f 0000 0038 0000000000000001 0000000000000002 0000000000000003 0000000000000004 0000000000000005 06 07 *6" },
	{ "", "feature: {feature: 60, data: a1}",
	  "00000050 0000 0011 000000000000003c xa1" },
	{ "", "compressed: {data: 28b52ffd00}",
	  "00000051 0000 000d x28b52ffd00" },
	{ "", "finished_init", "00000052 0000 0008" },
	{ "", "compressed2: {data: 28b52ffd00}",
	  "00000053 0000 0018 0000000000000005 x28b52ffd00 *3" },
	{ "", "bpf_metadata: {prog_name: p, entries: [{key: k, value: v}]}",
	  "00000054 0000 0350 'p' *511 0000000000000001 'k' *63 'v' *255" },
	{ "",
	  "schedstat_cpu: {time: 1ns, cpu: 2, yld_count: 3, array_exp: 4, sched_count: 5, sched_goidle: 6, ttwu_count: 7, ttwu_local: 8,"
	  "rq_cpu_time: 9, run_delay: 10, pcount: 11}",
	  "00000055 0000 0048 0000000000000001 00000002 0011 *2 00000003 00000004 00000005 00000006 00000007 00000008 "
	  "0000000000000009 000000000000000a 000000000000000b" },
	{ "",
	  "schedstat_domain: {time: 1ns, cpu: 2, domain: 3, busy_lb: {count: 4, imbalance_load: 5, nobusyg: 6}, idle_lb: {balanced: 7},"
	  "newidle_lb: {gained: 8}, alb_count: 9, sbf_pushed: 10, ttwu_move_balance: 11}",
	  "00000056 0000 00d0 0000000000000001 00000002 0011 0003 00000004 *8 00000005 *24 00000006 *4 00000007 *36 "
	  "*28 00000008 *12 00000009 *28 0000000a *8 0000000b *4" },
	{ "",
	  "schedstat_domain: {time: 1ns, version: 15, idle_lb: {imbalance: 4}, busy_lb: {count: 5}, ttwu_move_balance: 6}",
	  "00000056 0000 00d0 0000000000000001 00000000 000f 0000 *12 00000004 *16 00000005 *28 *32 *44 00000006 *40" },
};

const size_t nr_typed_records = sizeof(typed_records) / sizeof(*typed_records);

const struct typed typed_features[] = {
	{ "", "build_id: [{build_id: '" TWENTY "', filename: /a}]",
	  "00000000 8002 0028 ffffffff x" TWENTY " 14 *3 '/a' *2" },
	{ "", "hostname: h", ONE("h") },
	{ "", "nrcpus: {available: 2, online: 1}", "00000002 00000001" },
	{ "", "total_mem: 7", "0000000000000007" },
	{ "", "cmdline: [a, b]", "00000002" ONE("a") ONE("b") },
	{ "name: e, ids: [7], sample_period: 0, sample_type: 0, read_format: 0, flags: 0",
	  "event_desc: auto",
	  "00000001 00000080 00000000 00000080 *120 00000001" ONE(
		  "e") "0000000000000007" },
	{ "",
	  "nrcpus: 1, cpu_topology: {sockets: [s], cores: [c], cpus: [{core: 2, socket: 3}], dies: [d], die_ids: [4]}",
	  "00000001 00000001 00000001" ONE("s") "00000001" ONE(
		  "c") "00000002 00000003 00000001" ONE("d") "00000004" },
	{ "", "numa_topology: [{node: 2, mem_total: 3, mem_free: 4, cpus: c}]",
	  "00000001 00000002 0000000000000003 0000000000000004" ONE("c") },
	{ "", "pmu_mappings: [{type: 2, name: p}]",
	  "00000001 00000002" ONE("p") },
	{ "", "group_desc: [{name: g, leader: 0, members: 1}]",
	  "00000001" ONE("g") "00000000 00000001" },
	{ "", "auxtrace: [{offset: 2, size: 3}]",
	  "0000000000000001 0000000000000002 0000000000000003" },
	{ "",
	  "cache: [{level: 2, line_size: 3, sets: 4, ways: 5, type: t, size: s, cpus: c}]",
	  "00000001 00000001 00000002 00000003 00000004 00000005" ONE("t")
		  ONE("s") ONE("c") },
	{ "", "sample_time: {first: 1ns, last: 2ns}",
	  "0000000000000001 0000000000000002" },
	{ "",
	  "mem_topology: {block_size: 2, nodes: [{node: 3, size: 4, bits: 5, bitmap: [6]}]}",
	  "0000000000000001 0000000000000002 0000000000000001 0000000000000003 0000000000000004 0000000000000005 0000000000000006" },
	{ "", "clockid: 2", "0000000000000002" },
	{ "", "bpf_btf: [{id: 2, data: a1a2a3}]",
	  "00000001 00000002 00000003 xa1a2a3" },
	{ "",
	  "compressed: {version: 1, type: 2, level: 3, ratio: 4, mmap_len: 5}",
	  "00000001 00000002 00000003 00000004 00000005" },
	{ "", "cpu_pmu_caps: [{name: a, value: b}]",
	  "00000001" ONE("a") ONE("b") },
	{ "", "clock_data: {clockid: 2, wall_clock_ns: 3, clockid_ns: 4}",
	  "00000001 00000002 0000000000000003 0000000000000004" },
	{ "", "hybrid_topology: [{name: a, cpus: b}]",
	  "00000001" ONE("a") ONE("b") },
	{ "", "pmu_caps: [{name: p, caps: [{name: a, value: b}]}]",
	  "00000001 00000001" ONE("a") ONE("b") ONE("p") },
	{ "",
	  "cpu_domain_info: {max_domains: 2, cpus: [{cpu: 3, domains: [{domain: 4, name: a, cpumask: b, cpulist: c}]}]}",
	  "00000011 00000002 00000003 00000001 00000004" ONE("a") ONE("b")
		  ONE("c") },
	{ "", "hostname: h, e_machine: {machine: 1, flags: 2}",
	  "00000001 00000002" },
	{ "", "hostname: h, cln_size: 64", "00000040" },
};

const size_t nr_typed_features =
	sizeof(typed_features) / sizeof(*typed_features);
