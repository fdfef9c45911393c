title: simpleperf's records about unwinding, between the samples
written_by: simpleperf
default_features: false
events: [{type: 0, config: 0, sample_type: [ip, tid, time, id, cpu, period]}]
features:
  osrelease: 6.1.0
  arch: aarch64
  simpleperf_meta_info: [{key: event_type_info, value: "cpu-cycles,0,0"}]
records:
  - comm: app
  - mmap2: /data/libdemo.so
  - simpleperf_callchain: {time: 1, ips: [0x401000, 0x402000], sps: [0x7f000, 0x7f020]}
  - simpleperf_unwinding_result:
      time: 1
      used_time: 900
      error_code: 2
      error_addr: 0x7f040
      stack_start: 0x7f000
      stack_end: 0x7f008
      regs_abi: 2
      regs_mask: 0x3
      regs: [1, 2]
      stack: "0020400000000000"
      ips: [0x401000]
      sps: [0x7f000]
  - sample: {time: 1, ip: 0x401000}
  - simpleperf_debug: {time: 2, text: secret}
  - sample: {time: 3, ip: 0x401004}
