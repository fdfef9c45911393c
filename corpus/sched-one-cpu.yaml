title: A recording of one CPU, with a task that migrates to it and a switch that is lost
abi: sample-id
defaults: {cpu: 1}
events: [&switch "sched:sched_switch", &wakeup "sched:sched_wakeup", &migrate "sched:sched_migrate_task"]
records:
  - comm: {pid: 7, comm: guest}
  - comm: {pid: 8, comm: local}
  - sample: {event: *migrate, time: 1.0000, pid: 0, fields: {comm: guest, pid: 7, orig_cpu: 0, dest_cpu: 1}}
  - sample: {event: *switch, time: 1.0013, pid: 0, fields: {next_comm: guest, next_pid: 7}}
  - sample: {event: *wakeup, time: 1.0020, pid: 7, fields: {comm: local, pid: 8}}
  - lost: {time: 1.0030, lost: 5}
  - lost: {time: 1.0040, lost: 12}
  - sample: {event: *switch, time: 1.0067, pid: 0, fields: {next_comm: local, next_pid: 8}}
answers:
  # guest waits for this CPU from its migration. The second switch is from a task that was not running.
  sched-latency-cpu:
    - local:8 run=0.000 switches=1 avg=4.700 max=4.700 from=1.002000 to=1.006700
    - guest:7 run=0.000 switches=1 avg=1.300 max=1.300 from=1.000000 to=1.001300
    - total run=0.000 switches=2
    - lost=17 chunks=2
    - unmatched=1
  timehist-lost:
    - 1.003000 lost 5 events on cpu 1
    - 1.004000 lost 12 events on cpu 1
