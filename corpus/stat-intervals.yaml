title: An interval shows what was counted since the one before
abi: legacy
events:
  - {name: cycles, sample_type: [identifier]}
  - {name: branches, sample_type: [identifier]}
features: {cmdline: [perf, stat, record]}
records:
  - thread_map: [1000]
  - cpu_map: [-1]
  - stat_config: [{tag: aggr_mode, value: 1}, {tag: interval, value: 250}, {tag: scale, value: 1}]
  - defaults: {cpu: -1}
  - stat: {event: cycles, value: 7001, enabled: 2000, running: 2000}
  - stat: {event: branches, value: 300, enabled: 2000, running: 500}
  - stat_round: {kind: interval, time: 0.250000113}
  - stat: {event: cycles, value: 9520, enabled: 5000, running: 5000}
  - stat: {event: branches, value: 1140, enabled: 5000, running: 2900}
  - stat_round: {kind: interval, time: 1.500000227}
  - stat: {event: cycles, value: 9533, enabled: 5700, running: 5700}
  - stat: {event: branches, value: 1140, enabled: 5700, running: 2900}
  - stat_round: {kind: interval, time: 2.750000331}
answers:
  # A record has the counts since the start.
  stat-intervals:
    - 0.250000113 cycles 7001 2000 100.00
    - 0.250000113 branches 1200 500 25.00     # 300 x 2000 / 500
    - 1.500000227 cycles 2519 3000 100.00     # 9520 - 7001
    - 1.500000227 branches 1050 2400 80.00    # (1140 - 300) x 3000 / 2400
    - 2.750000331 cycles 13 700 100.00
    - 2.750000331 branches <not counted> 0 0.00
