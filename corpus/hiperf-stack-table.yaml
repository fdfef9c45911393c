title: hiperf's unpadded records, its symbols, and stacks that it has moved to a table
written_by: hiperf
abi: legacy
attr_size: 120
default_features: false
events: [{name: hw-cpu-cycles, type: 0, config: 0, sample_type: [identifier, ip, tid, time, callchain, period]}]
features:
  arch: aarch64
  nrcpus: {available: 0, online: 4}
  hiperf_cmdline: [hiperf record -s fp --dedup_stack app]
  event_desc: auto
  hiperf_record_time: Thu Jan  1 00:00:00 1970
  hiperf_files_symbol:
    - path: "[kernel.kallsyms]"
      kind: 0
      symbols: [{vaddr: 0xffffffc010000100, len: 0x40, name: sys_read}]
    - path: /system/lib/libdemo.so
      min_vaddr: 0x2040
      min_offset: 0x1040
      symbols: [{vaddr: 0x2100, len: 0x100, name: main}, {vaddr: 0x2200, len: 0x20, name: work}]
  # From the top, a node has a kernel bit, 23 bits for the next node and 40 of an address.
  hiperf_stack_table:
    - pid: 1000
      nodes:
        - {index: 1, node: 0x00000000f0000110} # main
        - {index: 2, node: 0x00000100f0000204} # work, then 1
        - {index: 3, node: 0x800002fffffffe00} # user, then 2
        - {index: 4, node: 0x800003c010000108} # sys_read, then 3
        - {index: 5, node: 0x800004ffffffff80} # kernel, then 4
records:
  - mmap: {filename: "[kernel.kallsyms]", filename.room: 18, tail: "", pid: 0, misc: kernel, start: 0, len: 0xffffffffffffffff}
  - comm: {comm: app, comm.room: 4, tail: "", misc: user}
  - mmap2: {filename: /system/lib/libdemo.so, filename.room: 23, tail: "", start: 0xf0000000, len: 0x1000, pgoff: 0x1000}
  # A tail has the depth above 23 bits for the first node.
  - sample: {ip: 0xf0000204, period: 2, callchain: [], tail: "0300800100000000"}
  - sample: {ip: 0xffffffc010000108, period: 4, callchain: [], tail: "0500800200000000"}
  - sample: {ip: 0xf0000110, period: 1, callchain: [user, 0xf0000110]}
goldens:
  folded: {format: folded}
