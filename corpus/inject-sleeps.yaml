title: How long threads slept, with the stacks that they went to sleep in
abi: sample-id
records:
  - comm: {pid: 4200000, comm: reader}
  - comm: {pid: 4200001, comm: timer}
  - sample: {event: "sched:sched_switch", time: 1, pid: 4200000, stack: [main, read_file]}
  - sample: {event: "sched:sched_switch", time: 1.001, pid: 4200001, stack: [main, nap]}
  - sample: {event: "sched:sched_stat_sleep", time: 1.0037, pid: 4200002, stack: [wake], period: 3700000, fields: {pid: 4200000, delay: 3700000}}
  - sample: {event: "sched:sched_switch", time: 1.005, pid: 4200000, stack: [main, wait_child]}
  - sample: {event: "sched:sched_stat_sleep", time: 1.0061, pid: 4200002, stack: [wake], period: 1100000, fields: {pid: 4200000, delay: 1100000}}
  - sample: {event: "sched:sched_stat_sleep", time: 1.0093, pid: 4200002, stack: [wake], period: 8300000, fields: {pid: 4200001, delay: 8300000}}
answers:
  inject-sleeps: [reader;main;read_file 3700000, reader;main;wait_child 1100000, timer;main;nap 8300000]
