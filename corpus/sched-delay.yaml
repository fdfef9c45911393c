title: A wake-up 3 ms before the switch is 3 ms of delay
abi: sample-id
records:
  - comm: {pid: 7, comm: worker}
  - sample: {event: "sched:sched_wakeup", time: 1.000, fields: {comm: worker, pid: 7}}
  - sample: {event: "sched:sched_switch", time: 1.003, fields: {prev_state: S, next_comm: worker, next_pid: 7}}
answers:
  sched-latency:
    - worker:7 run=0.000 switches=1 avg=3.000 max=3.000 from=1.000000 to=1.003000
    - total run=0.000 switches=1
