title: A delay starts at sched_waking, which perf sched record prefers to sched_wakeup
abi: sample-id
records:
  - comm: {pid: 7, comm: worker}
  - sample: {event: "sched:sched_waking", time: 1.0000, pid: 0, fields: {comm: worker, pid: 7}}
  - sample: {event: "sched:sched_wakeup", time: 1.0004, pid: 0, fields: {comm: worker, pid: 7}}
  - sample: {event: "sched:sched_switch", time: 1.0030, pid: 0, fields: {next_comm: worker, next_pid: 7}}
  - sample: {event: "sched:sched_switch", time: 1.0047, pid: 7, fields: {prev_comm: worker, prev_state: S}}
  - sample: {event: "sched:sched_waking", time: 1.0060, pid: 0, fields: {comm: worker, pid: 7}}
  - sample: {event: "sched:sched_wakeup", time: 1.0061, pid: 0, fields: {comm: worker, pid: 7}}
  - sample: {event: "sched:sched_switch", time: 1.0069, pid: 0, fields: {next_comm: worker, next_pid: 7}}
  - sample: {event: "sched:sched_switch", time: 1.0095, pid: 7, fields: {prev_comm: worker, prev_state: S}}
answers:
  # The delays are 3.0 and 0.9 ms.
  sched-latency:
    - worker:7 run=0.000 switches=2 avg=1.950 max=3.000 from=1.000000 to=1.003000
    - total run=0.000 switches=2
  timehist-wakeups:
    - 1.000000 [0000] swapper awakened worker[7]
    - 1.006000 [0000] swapper awakened worker[7]
  timehist-waits:
    - worker[7] run=4.300 sleep=2.200 iowait=0.000 preempt=0.000 delay=3.900
