title: Two groups, and events that count in different ways
abi: sample-id
events:
  - {name: "cycles:u", group: 1, sample_period: 4001, freq: true, wakeup_events: 9}
  - {name: "instructions:k", group: 1, sample_period: 70003, inherit: true}
  - {name: "raw_syscalls:sys_exit"}
  - {name: branches, group: jumps, sample_period: 503, sample_regs_user: 0x105, sample_max_stack: 31}
  - {name: r1a2b, group: jumps, type: raw, config: 0x1a2b, config1: 0x33, config2: 0x44, sample_period: 907}
records: [comm, sample]
answers:
  evlist-groups: ["{cycles:u,instructions:k}", "raw_syscalls:sys_exit", "jumps{branches,r1a2b}"]
  evlist-periods:
    - cycles:u sample_freq=4001
    - instructions:k sample_period=70003
    - raw_syscalls:sys_exit sample_period=1
    - branches sample_period=503
    - r1a2b sample_period=907
  # The kernel numbers the types tracepoint 2 and raw 4, and the events instructions 1 and branches 4.
  evlist-attrs:
    - cycles:u sample_freq=4001 exclude_kernel=1 exclude_hv=1 freq=1 wakeup_watermark=9
    - instructions:k config=0x1 sample_freq=70003 inherit=1 exclude_user=1 exclude_hv=1
    - raw_syscalls:sys_exit type=2 config=0x14 sample_freq=1
    - branches config=0x4 sample_freq=503 sample_regs_user=0x105 sample_max_stack=31
    - r1a2b type=4 config=0x1a2b sample_freq=907 config1=0x33 config2=0x44
  evlist-fields: ["raw_syscalls:sys_exit id,ret"]
