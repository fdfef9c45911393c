title: A record of simpleperf's in pieces, which leave the rest unaligned
written_by: simpleperf
default_features: false
events: [{type: 0, config: 0, sample_type: [ip, tid, time, id, cpu, period]}]
features:
  osrelease: 6.1.0
  arch: aarch64
  simpleperf_meta_info: [{key: event_type_info, value: "cpu-cycles,0,0"}]
records:
  # A real piece is 65,527 bytes, but its reader takes any. These make a
  # SIMPLEPERF_KERNEL_SYMBOL of 44 bytes, with "ffffffff81000100 T sys_read".
  - simpleperf_split: "0180000000002c00 1c000000 666666666666666638"
  - simpleperf_split: "313030303130302054207379735f726561640a 00000000"
  - simpleperf_split_end
  - mmap: {filename: "[kernel.kallsyms]", pid: -1, start: 0, len: 0xffffffffffffffff}
  - comm: app
  - sample: {ip: 0xffffffff81000108, period: 5}
goldens:
  folded: {format: folded}
