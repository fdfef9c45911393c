title: Interrupts, softirqs and a work item on two CPUs
abi: sample-id
kernel: [flush_disk]
records:
  - comm: kworker
  # The network card interrupts for 0.120 ms. NET_RX waits 0.090 ms, and runs for 0.020.
  - sample: {time: 1.000100, cpu: 0, event: "irq:irq_handler_entry", fields: {irq: 24, name: eth0}}
  - sample: {time: 1.000150, cpu: 0, event: "irq:softirq_raise", fields: {vec: NET_RX}}
  - sample: {time: 1.000220, cpu: 0, event: "irq:irq_handler_exit", fields: {irq: 24}}
  - sample: {time: 1.000240, cpu: 0, event: "irq:softirq_entry", fields: {vec: NET_RX}}
  - sample: {time: 1.000260, cpu: 0, event: "irq:softirq_exit", fields: {vec: NET_RX}}
  # It interrupts CPU 1 for 0.410 ms, and meanwhile CPU 0 for 0.310. NET_RX waits 0.370, and runs for 0.530.
  - sample: {time: 1.001800, cpu: 1, event: "irq:irq_handler_entry", fields: {irq: 24, name: eth0}}
  - sample: {time: 1.002000, cpu: 0, event: "irq:irq_handler_entry", fields: {irq: 24, name: eth0}}
  - sample: {time: 1.002030, cpu: 0, event: "irq:softirq_raise", fields: {vec: NET_RX}}
  - sample: {time: 1.002210, cpu: 1, event: "irq:irq_handler_exit", fields: {irq: 24}}
  - sample: {time: 1.002310, cpu: 0, event: "irq:irq_handler_exit", fields: {irq: 24}}
  - sample: {time: 1.002400, cpu: 0, event: "irq:softirq_entry", fields: {vec: NET_RX}}
  - sample: {time: 1.002930, cpu: 0, event: "irq:softirq_exit", fields: {vec: NET_RX}}
  # TIMER waits 0.260 ms, and runs for 0.070. The work that it queues waits 0.040, and runs for 1.700.
  - sample: {time: 1.003000, cpu: 1, event: "irq:softirq_raise", fields: {vec: TIMER}}
  - sample: {time: 1.003260, cpu: 1, event: "irq:softirq_entry", fields: {vec: TIMER}}
  - sample: {time: 1.003300, cpu: 1, event: "workqueue:workqueue_activate_work", fields: {work: 0xc4000100, function: flush_disk}}
  - sample: {time: 1.003330, cpu: 1, event: "irq:softirq_exit", fields: {vec: TIMER}}
  - sample: {time: 1.003340, cpu: 1, event: "workqueue:workqueue_execute_start", fields: {work: 0xc4000100, function: flush_disk}}
  - sample: {time: 1.005040, cpu: 1, event: "workqueue:workqueue_execute_end", fields: {work: 0xc4000100, function: flush_disk}}
  # The card interrupts for 0.050 ms.
  - sample: {time: 1.005500, cpu: 0, event: "irq:irq_handler_entry", fields: {irq: 24, name: eth0}}
  - sample: {time: 1.005550, cpu: 0, event: "irq:irq_handler_exit", fields: {irq: 24}}
  # The work waits 0.310 ms and runs for 0.900; then it waits 0.010 and runs for 0.140.
  - sample: {time: 1.006000, cpu: 1, event: "workqueue:workqueue_activate_work", fields: {work: 0xc4000100, function: flush_disk}}
  - sample: {time: 1.006310, cpu: 1, event: "workqueue:workqueue_execute_start", fields: {work: 0xc4000100, function: flush_disk}}
  - sample: {time: 1.007210, cpu: 1, event: "workqueue:workqueue_execute_end", fields: {work: 0xc4000100, function: flush_disk}}
  - sample: {time: 1.008000, cpu: 1, event: "workqueue:workqueue_activate_work", fields: {work: 0xc4000100, function: flush_disk}}
  - sample: {time: 1.008010, cpu: 1, event: "workqueue:workqueue_execute_start", fields: {work: 0xc4000100, function: flush_disk}}
  - sample: {time: 1.008150, cpu: 1, event: "workqueue:workqueue_execute_end", fields: {work: 0xc4000100, function: flush_disk}}
answers:
  kwork-report:
    # 1.700 + 0.900 + 0.140; 0.020 + 0.530; 0.120 + 0.310 + 0.050
    - (w)flush_disk@1 total=2.740 count=3 max=1.700 from=1.003340 to=1.005040
    - (s)NET_RX:3@0 total=0.550 count=2 max=0.530 from=1.002400 to=1.002930
    - eth0:24@0 total=0.480 count=3 max=0.310 from=1.002000 to=1.002310
    - eth0:24@1 total=0.410 count=1 max=0.410 from=1.001800 to=1.002210
    - (s)TIMER:1@1 total=0.070 count=1 max=0.070 from=1.003260 to=1.003330
    - count=10
    - total=4.250
    - span=8.050
  # 4.250 / 8.050
  kwork-load: [load=52.795%]
  kwork-latency:
    - (s)TIMER:1@1 avg=0.260 count=1 max=0.260 from=1.003000 to=1.003260
    # (0.090 + 0.370) / 2; (0.040 + 0.310 + 0.010) / 3
    - (s)NET_RX:3@0 avg=0.230 count=2 max=0.370 from=1.002030 to=1.002400
    - (w)flush_disk@1 avg=0.120 count=3 max=0.310 from=1.006000 to=1.006310
  kwork-options:
    - "report -smax: (w)flush_disk@1 (s)NET_RX:3@0 eth0:24@1 eth0:24@0 (s)TIMER:1@1"
    - "report -scount,runtime: (w)flush_disk@1 eth0:24@0 (s)NET_RX:3@0 eth0:24@1 (s)TIMER:1@1"
    - "report -C1: (w)flush_disk@1 eth0:24@1 (s)TIMER:1@1"
    - "report -neth0: eth0:24@0 eth0:24@1"
    - "report --time=1.0019,1.0035: (s)NET_RX:3@0 eth0:24@0 (s)TIMER:1@1"
    - "-ksoftirq report: (s)NET_RX:3@0 (s)TIMER:1@1"
    - "latency -smax: (s)NET_RX:3@0 (w)flush_disk@1 (s)TIMER:1@1"
    - "latency -scount: (w)flush_disk@1 (s)NET_RX:3@0 (s)TIMER:1@1"
  kwork-timehist:
    - eth0:24@0 from=1.000100 to=1.000220 run=0.120
    - (s)NET_RX:3@0 from=1.000240 to=1.000260 run=0.020 delay=0.090
    - eth0:24@1 from=1.001800 to=1.002210 run=0.410
    - eth0:24@0 from=1.002000 to=1.002310 run=0.310
    - (s)NET_RX:3@0 from=1.002400 to=1.002930 run=0.530 delay=0.370
    - (s)TIMER:1@1 from=1.003260 to=1.003330 run=0.070 delay=0.260
    - (w)flush_disk@1 from=1.003340 to=1.005040 run=1.700 delay=0.040
    - eth0:24@0 from=1.005500 to=1.005550 run=0.050
    - (w)flush_disk@1 from=1.006310 to=1.007210 run=0.900 delay=0.310
    - (w)flush_disk@1 from=1.008010 to=1.008150 run=0.140 delay=0.010
