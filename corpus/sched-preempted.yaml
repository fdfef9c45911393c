title: A task that is preempted, in state R+, waits for a CPU
# In ms after 10 s: low runs from 2 to 13, and from 48 to 100; high runs in between.
abi: sample-id
features: {nrcpus: {available: 1, online: 1}}
events: [&switch "sched:sched_switch", &wakeup "sched:sched_wakeup"]
records:
  - comm: {pid: 7, comm: low}
  - comm: {pid: 8, comm: high}
  - sample: {event: *wakeup, time: 10.000, pid: 0, fields: {comm: low, pid: 7}}
  - sample: {event: *switch, time: 10.002, pid: 0, fields: {next_comm: low, next_pid: 7}}
  - sample: {event: *wakeup, time: 10.012, pid: 7, fields: {comm: high, pid: 8}}
  - sample: {event: *switch, time: 10.013, pid: 7, fields: {prev_comm: low, prev_state: R+, next_comm: high, next_pid: 8}}
  - sample: {event: *switch, time: 10.048, pid: 8, fields: {prev_comm: high, prev_state: I, next_comm: low, next_pid: 7}}
  - sample: {event: *switch, time: 10.100, pid: 7, fields: {prev_comm: low, prev_state: Z}}
answers:
  sched-latency:
    - low:7 run=0.000 switches=2 avg=18.500 max=35.000 from=10.013000 to=10.048000
    - high:8 run=0.000 switches=1 avg=1.000 max=1.000 from=10.012000 to=10.013000
    - total run=0.000 switches=3
  timehist-states:
    - <idle> I low[7] mark=i@0
    - low[7] R high[8] mark=s@0
    - high[8] I low[7] mark=s@0
    - low[7] Z [0] mark=s@0
  timechart-waits:
    - 4 0.0 2.0 waiting cpu0 waiting 2.0 ms
    - 4 13.0 35.0 WAITING cpu0 waiting 35.0 ms
    - 5 12.0 1.0 waiting cpu0 waiting 1.0 ms
