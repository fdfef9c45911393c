title: Tracepoints by field name, and run time for each thread
abi: sample-id
records:
  - comm: traced
  - sample: {event: "raw_syscalls:sys_enter", fields: {id: 1, args: [1, 0x7f00, 5]}}
  - sample: {event: "raw_syscalls:sys_exit", fields: {id: 1, ret: -9}}
  - sample: {event: "sched:sched_stat_runtime", fields: {comm: traced, runtime: 1500000}}
  - sample: {event: "sched:sched_stat_runtime", fields: {comm: traced, runtime: 250000}}
goldens:
  script: {format: script}
  threads: {format: threads}
