title: A chart of three tasks and two CPUs, with idle states and frequencies
# The story takes 100 ms from 10 s. CPUs 0 and 1 are rows 1 and 3; make, db and db's child are rows 6 to 8.
abi: sample-id
features: {nrcpus: {available: 2, online: 2}}
events:
  - &switch "sched:sched_switch"
  - &wakeup "sched:sched_wakeup"
  - &idle "power:cpu_idle"
  - &frequency "power:cpu_frequency"
records:
  - comm: {pid: 101, comm: make}
  - comm: {pid: 200, comm: db}
  - sample: {event: *frequency, time: 10.000000, cpu: 0, pid: 0, fields: {state: 800000}}
  - sample: {event: *frequency, time: 10.000000, cpu: 1, pid: 0, fields: {state: 1200000}}
  - sample: {event: *idle, time: 10.000400, cpu: 0, pid: 0, fields: {state: 1}}
  - sample: {event: *idle, time: 10.000900, cpu: 1, pid: 0, fields: {state: 3}}
  - sample: {event: *idle, time: 10.002000, cpu: 0, pid: 0, fields: {state: -1}}
  # Flag 8 says that an interrupt handler is running.
  - sample: {event: *wakeup, time: 10.002300, cpu: 0, pid: 0, fields: {comm: make, pid: 101, common_flags: 8}}
  - sample: {event: *switch, time: 10.003100, cpu: 0, pid: 0, fields: {prev_comm: swapper/0, prev_state: R, next_comm: make, next_pid: 101}}
  - sample: {event: *wakeup, time: 10.005000, cpu: 0, pid: 101, fields: {comm: db, pid: 200}}
  - sample: {event: *idle, time: 10.006400, cpu: 1, pid: 0, fields: {state: -1}}
  - sample: {event: *switch, time: 10.007200, cpu: 1, pid: 0, fields: {prev_comm: swapper/1, prev_state: R, next_comm: db, next_pid: 200}}
  - fork: {time: 10.012000, cpu: 1, pid: 201, ppid: 200}
  - sample: {event: *wakeup, time: 10.013500, cpu: 0, pid: 101, fields: {comm: db, pid: 201}}
  - sample: {event: *switch, time: 10.026000, cpu: 0, pid: 101, fields: {prev_comm: make, prev_state: R, next_comm: db, next_pid: 201}}
  - sample: {event: *frequency, time: 10.030000, cpu: 0, pid: 201, fields: {state: 2396000}}
  - sample: {event: *switch, time: 10.033700, cpu: 1, pid: 200, fields: {prev_comm: db, prev_state: D, next_comm: swapper/1, next_pid: 0}}
  - sample: {event: *idle, time: 10.034000, cpu: 1, pid: 0, fields: {state: 2}}
  - sample: {event: *idle, time: 10.040500, cpu: 1, pid: 0, fields: {state: -1}}
  - sample: {event: *switch, time: 10.041300, cpu: 1, pid: 0, fields: {prev_comm: swapper/1, prev_state: R, next_comm: make, next_pid: 101}}
  - sample: {event: *wakeup, time: 10.052600, cpu: 0, pid: 201, fields: {comm: db, pid: 200}}
  - exit: {time: 10.057900, pid: 201, ppid: 200}
  - sample: {event: *switch, time: 10.058000, cpu: 0, pid: 201, fields: {prev_comm: db, prev_state: X, next_comm: db, next_pid: 200}}
  - sample: {event: *switch, time: 10.077400, cpu: 1, pid: 101, fields: {prev_comm: make, prev_state: S, next_comm: swapper/1, next_pid: 0}}
  - sample: {event: *switch, time: 10.100000, cpu: 0, pid: 200, fields: {prev_comm: db, prev_state: S, next_comm: swapper/0, next_pid: 0}}
answers:
  # Each bar goes from one record to the next about its task. A label has the sum of its row's runs.
  timechart-tasks:
    - 1 3.1 22.9 sample 101 make running 22.9 ms
    - 1 26.0 32.0 sample 201 db running 32.0 ms
    - 1 58.0 42.0 sample 200 db running 42.0 ms
    - 3 7.2 26.5 sample 200 db running 26.5 ms
    - 3 41.3 36.1 sample 101 make running 36.1 ms
    - 6 2.3 0.0 label make:101 (59.0ms)
    - 6 2.3 0.8 waiting cpu0 waiting 800.0 us
    - 6 2.3 97.7 process
    - 6 3.1 22.9 sample cpu0 running 22.9 ms
    - 6 26.0 15.3 WAITING cpu1 waiting 15.3 ms
    - 6 41.3 36.1 sample cpu1 running 36.1 ms
    - 7 5.0 0.0 label db:200 (68.5ms)
    - 7 5.0 2.2 waiting cpu1 waiting 2.2 ms
    - 7 5.0 95.0 process
    - 7 7.2 26.5 sample cpu1 running 26.5 ms
    - 7 33.7 18.9 blocked cpu0 blocked 18.9 ms
    - 7 52.6 5.4 waiting cpu0 waiting 5.4 ms
    - 7 58.0 42.0 sample cpu0 running 42.0 ms
    - 8 12.0 0.0 label db:201 (32.0ms)
    - 8 12.0 45.9 process
    - 8 13.5 12.5 WAITING cpu0 waiting 12.5 ms
    - 8 26.0 32.0 sample cpu0 running 32.0 ms
  timechart-wakers:
    - 6 2.3 0.0 interrupt
    - 6 5.0 0.0 wakes row 7
    - 6 13.5 0.0 wakes make wakes up db
    - 8 52.6 0.0 wakes row 7
  timechart-power:
    - 1 0.0 30.0 frequency 800 Mhz
    - 1 0.4 1.6 c1
    - 1 30.0 70.0 frequency 2.40 Ghz
    - 3 0.0 100.0 frequency 1200 Mhz
    - 3 0.9 5.5 c3
    - 3 34.0 6.5 c2
  # make and 201 are left, in rows 6 and 7.
  timechart-chosen:
    - 1 26.0 32.0 sample_hi 201 db running 32.0 ms
    - 1 58.0 42.0 sample_hi 200 db running 42.0 ms
    - 3 41.3 36.1 sample_hi 101 make running 36.1 ms
    - 6 2.3 0.0 label make:101 (59.0ms)
    - 6 41.3 36.1 sample_hi cpu1 running 36.1 ms
    - 7 12.0 0.0 label db:201 (32.0ms)
    - 7 26.0 32.0 sample_hi cpu0 running 32.0 ms
