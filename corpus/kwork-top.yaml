title: Three threads and their interrupts share two CPUs
abi: sample-id
records:
  - comm: {pid: 301, comm: alpha}
  - comm: {pid: 302, comm: beta}
  - comm: {pid: 303, comm: gamma}
  # CPU 0, for 10 ms: alpha has 4 less an interrupt of 0.2, beta 2.5 less a softirq
  # of 0.6, and the idle task 3.5 less an interrupt of 0.3.
  - sample: {time: 1.0000, pid: 0, event: "sched:sched_switch", fields: {prev_comm: swapper/0, next_comm: alpha, next_pid: 301}}
  - sample: {time: 1.0011, pid: 301, event: "irq:irq_handler_entry", fields: {irq: 24, name: eth0}}
  - sample: {time: 1.0013, pid: 301, event: "irq:irq_handler_exit", fields: {irq: 24}}
  - sample: {time: 1.0040, pid: 301, event: "sched:sched_switch", fields: {prev_comm: alpha, next_comm: beta, next_pid: 302}}
  - sample: {time: 1.0045, pid: 302, event: "irq:softirq_entry", fields: {vec: NET_RX}}
  - sample: {time: 1.0051, pid: 302, event: "irq:softirq_exit", fields: {vec: NET_RX}}
  - sample: {time: 1.0065, pid: 302, event: "sched:sched_switch", fields: {prev_comm: beta, next_comm: swapper/0}}
  - sample: {time: 1.0080, pid: 0, event: "irq:irq_handler_entry", fields: {irq: 24, name: eth0}}
  - sample: {time: 1.0083, pid: 0, event: "irq:irq_handler_exit", fields: {irq: 24}}
  - sample: {time: 1.0100, pid: 0, event: "sched:sched_switch", fields: {prev_comm: swapper/0, next_comm: alpha, next_pid: 301}}
  # CPU 1, for 5 ms: gamma has 1.2, the idle task 2.8, and alpha 1.
  - defaults: {cpu: 1}
  - sample: {time: 1.0010, pid: 0, event: "sched:sched_switch", fields: {prev_comm: swapper/1, next_comm: gamma, next_pid: 303}}
  - sample: {time: 1.0022, pid: 303, event: "sched:sched_switch", fields: {prev_comm: gamma, next_comm: swapper/1}}
  - sample: {time: 1.0050, pid: 0, event: "sched:sched_switch", fields: {prev_comm: swapper/1, next_comm: alpha, next_pid: 301}}
  - sample: {time: 1.0060, pid: 301, event: "sched:sched_switch", fields: {prev_comm: alpha, next_comm: swapper/1}}
answers:
  kwork-top:
    - total=15.000 cpus=2
    # 3.2 + 2.8, 0.2 + 0.3 and 0.6, of 15
    - idle=40.00 irq=3.33 softirq=4.00
    # 3.8 + 1.9 of 10, and 1.2 + 1 of 5
    - cpu0=57.00
    - cpu1=44.00
    # 3.8 of 10 and 1 of 5
    - alpha tid=301 cpu=58.00 run=4.800
    - swapper/1 tid=0 cpu=56.00 run=2.800
    - swapper/0 tid=0 cpu=32.00 run=3.200
    - gamma tid=303 cpu=24.00 run=1.200
    - beta tid=302 cpu=19.00 run=1.900
  kwork-top-options:
    - "-sruntime: alpha swapper/0 swapper/1 beta gamma"
    - "-stid: swapper/0 swapper/1 alpha beta gamma"
    - "-C1: swapper/1 gamma alpha"
    - "-nbeta: beta"
