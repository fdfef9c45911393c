title: Switches on a CPU, with two events
abi: sample-id
events: [cycles, dummy]
records:
  - switch_cpu_wide: {event: dummy, out: true, next_prev_pid: 20, next_prev_tid: 21}
  - switch_cpu_wide: {event: dummy, pid: 20, tid: 21, next_prev_pid: -1, next_prev_tid: -1}
  - sample: {pid: 20, tid: 21}
goldens:
  "4.16": {dialect: 4.16}
