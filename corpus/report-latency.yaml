# A sample's wall-clock time is its period over the number of running threads:
# 730, 1140 / 2, 1290 / 3, 360 / 3, 220 / 2 and 40, which add up to 2000.
# The periods add up to 3780.
title: Serial code weighs more in wall-clock time than parallel code
abi: sample-id
events: [{name: cycles, context_switch: true}]
# The first thread runs from the start, without a switch.
records:
  - comm: app
  - fork: {pid: 1000, tid: 1001}
  - fork: {pid: 1000, tid: 1002}
  - sample: {stack: [main, setup], period: 730}
  - switch: {tid: 1001, cpu: 1}
  - sample: {stack: [worker, crunch], tid: 1001, cpu: 1, period: 1140}
  - switch: {tid: 1002, cpu: 2}
  - sample: {stack: [worker, crunch], tid: 1002, cpu: 2, period: 1290}
  - sample: {stack: [main, poll], period: 360}
  - switch: {tid: 1001, cpu: 1, out: true}
  - sample: {stack: [worker], tid: 1002, cpu: 2, period: 220}
  - switch: {tid: 1002, cpu: 2, out: true}
  - sample: {stack: [main], period: 40}
answers:
  report-latency: |
    50.00% 64.29% [.] crunch
    36.50% 19.31% [.] setup
    6.00% 9.52% [.] poll
    5.50% 5.82% [.] worker
    2.00% 1.06% [.] main
  # worker has 570 + 430 + 110, and main 730 + 120 + 40.
  report-latency-children: |
    55.50% [.] worker
    50.00% [.] crunch
    44.50% [.] main
    36.50% [.] setup
    6.00% [.] poll
  # The periods are 770, 1360 and 1650; the times 770, 680 and 550.
  report-parallelism: [1 20.37% 38.50%, 2 35.98% 34.00%, 3 43.65% 27.50%]
  report-only-parallel: |
    2430 [.] crunch
    360 [.] poll
    220 [.] worker
