title: Where tasks were when they left a CPU idle
abi: sample-id
features: {nrcpus: {available: 1, online: 1}}
binaries: [{path: /demo/db, symbols: [main, commit, serve]}]
kernel: {symbols: [sys_fsync, sys_poll, do_idle, schedule, __schedule]}
defaults: {event: "sched:sched_switch"}
records:
  - comm: {pid: 7, comm: db}
  - sample: {time: 1.0000, pid: 0, stack: &idle [do_idle, __schedule], fields: &resume {next_comm: db, next_pid: 7}}
  - sample: {time: 1.0010, pid: 7, stack: &sync [main, commit, sys_fsync, schedule, __schedule], fields: {prev_state: D}}
  - sample: {time: 1.0033, pid: 0, stack: *idle, fields: *resume}
  - sample: {time: 1.0040, pid: 7, stack: [main, serve, sys_poll, schedule, __schedule], fields: {prev_state: S}}
  - sample: {time: 1.0111, pid: 0, stack: *idle, fields: *resume}
  - sample: {time: 1.0120, pid: 7, stack: *sync, fields: {prev_state: D}}
  - sample: {time: 1.0134, pid: 0, stack: *idle, fields: *resume}
answers:
  timehist-stacks:
    - 1.001000 sys_fsync <- commit
    - 1.004000 sys_poll <- serve
    - 1.012000 sys_fsync <- commit
  # The syncs take 2.3 + 1.4 ms, and the poll 7.1.
  timehist-idle-stacks:
    - 7.100 1 sys_poll <- serve <- main
    - 3.700 2 sys_fsync <- commit <- main
  timehist-idle:
    - db[7] times=3 idle=10.800
