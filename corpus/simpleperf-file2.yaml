title: simpleperf's symbols as protocol buffers
written_by: simpleperf
default_features: false
events: [{type: 0, config: 0, sample_type: [ip, tid, time, callchain, id, cpu, period]}]
features:
  osrelease: 6.1.0
  arch: aarch64
  simpleperf_meta_info:
    - {key: event_type_info, value: "cpu-cycles,0,0"}
    - {key: product_props, value: "Demo:Phone:demo"}
    - {key: simpleperf_version, value: "1.demo"}
  simpleperf_file2:
    - path: "[kernel.kallsyms]"
      kind: kernel
      symbols: [{vaddr: 0xffffffff81000100, len: 0x40, name: sys_read}]
    # Its code starts 0x1000 into its memory.
    - path: /vendor/lib/modules/demo.ko
      kind: module
      min_vaddr: 0x10
      module: 0x1000
      symbols: [{vaddr: 0x30, len: 0x10, name: probe}]
    # Its code is linked at 0x5000, lies at 0x1000, and is mapped from 0x2000 on.
    - path: /data/libdemo.so
      min_vaddr: 0x5000
      elf: 0x1000
      symbols:
        - {vaddr: 0x6000, len: 0x100, name: main}
        - {vaddr: 0x6100, len: 0x20, name: _Z4worki}
    # Bytecode goes by its place in the file, and a JIT's code by its address.
    - path: /data/demo.vdex
      kind: dex
      dex: [0x28]
      symbols: [{vaddr: 0x4200, len: 0x10, name: Main.run}]
    - path: "[JIT app cache]"
      elf: 0
      symbols: [{vaddr: 0x72000100, len: 0x80, name: Main.hot}]
records:
  - mmap: {filename: "[kernel.kallsyms]", pid: -1, start: 0, len: 0xffffffffffffffff}
  - mmap: {filename: /vendor/lib/modules/demo.ko, pid: -1, start: 0xffffffffc0000000, len: 0x4000}
  - comm: app
  - mmap2: {filename: /data/libdemo.so, start: 0x70002000, len: 0x2000, pgoff: 0x2000}
  - mmap2: {filename: /data/demo.vdex, start: 0x71000000, len: 0x1000, pgoff: 0x4000, prot: 1}
  - mmap2: {filename: "[JIT app cache]", start: 0x72000100, len: 0x80, pgoff: 0x9000, prot: 0x4005}
  - sample: {ip: 0x70002104, period: 2, callchain: [user, 0x70002104, 0x70002010]}
  - sample:
      ip: 0xffffffffc0001024
      period: 1
      callchain: [kernel, 0xffffffffc0001024, 0xffffffff81000108, user, 0x70002104, 0x70002010]
  - sample: {ip: 0x72000110, period: 4, callchain: [user, 0x72000110, 0x71000208, 0x70002010]}
goldens:
  folded: {format: folded}
