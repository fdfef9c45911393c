title: The first simpleperf kept its symbols in records
written_by: simpleperf
attr_size: 112
default_features: false
events: [{type: 0, config: 0, sample_type: [ip, tid, time, callchain, id, cpu, period]}]
features: {osrelease: 3.18.0, arch: aarch64}
records:
  # The text is "ffffffff81000100 T sys_read" and a newline.
  - simpleperf_kernel_symbol: 666666666666666638313030303130302054207379735f726561640a
  - mmap: {filename: "[kernel.kallsyms]", pid: -1, start: 0, len: 0xffffffffffffffff}
  - comm: app
  - mmap: {filename: /data/libdemo.so, start: 0x70000000, len: 0x2000}
  - sample: {ip: 0x70000104, period: 2, callchain: [user, 0x70000104, 0x70000010]}
  - sample:
      ip: 0xffffffff81000108
      period: 1
      callchain: [kernel, 0xffffffff81000108, user, 0x70000104, 0x70000010]
  - simpleperf_dso: {path: /data/libdemo.so, dso: 1, min_vaddr: 0x5000}
  - simpleperf_symbol: {dso: 1, vaddr: 0x5000, len: 0x100, name: main}
  - simpleperf_symbol: {dso: 1, vaddr: 0x5100, len: 0x20, name: work}
goldens:
  folded: {format: folded}
