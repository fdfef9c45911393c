title: Ten migrations, by their tracepoint's fields
abi: sample-id
defaults: {event: "sched:sched_migrate_task"}
records:
  - comm: waker
  - comm: {pid: 2000, comm: balancer}
  - sample: {fields: {comm: job, pid: 70, prio: 110, orig_cpu: 3, dest_cpu: 5}, repeat: 4}
  - sample: {fields: {comm: job, pid: 70, prio: 110, orig_cpu: 3, dest_cpu: 1}, repeat: 2}
  - sample: {pid: 2000, fields: {comm: cron, pid: 80, prio: 120, orig_cpu: 4, dest_cpu: 1}, repeat: 3}
  - sample: {pid: 2000, fields: {comm: job, pid: 70, prio: 110, orig_cpu: 3, dest_cpu: 5}}
answers:
  report-trace: |
    50.00% comm=job pid=70 prio=110 orig_cpu=3 dest_cpu=5
    30.00% comm=cron pid=80 prio=120 orig_cpu=4 dest_cpu=1
    20.00% comm=job pid=70 prio=110 orig_cpu=3 dest_cpu=1
  report-trace-fields: [50.00% 5 3 5, 30.00% 3 4 1, 20.00% 2 3 1]
  report-trace-hierarchy: |
    60.00% waker
      40.00% job 70 110 3 5
      20.00% job 70 110 3 1
    40.00% balancer
      30.00% cron 80 120 4 1
      10.00% job 70 110 3 5
