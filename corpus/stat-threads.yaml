title: Counts of three threads, recorded without scaling
abi: legacy
events: [{name: cycles, sample_type: [identifier]}]
features: {cmdline: [perf, stat, record]}
records:
  - thread_map: [{pid: 1000, comm: app}, {pid: 1001, comm: worker}, {pid: 1002, comm: logger}]
  - cpu_map: [0]
  - stat_config: [{tag: aggr_mode, value: 1}, {tag: scale, value: 0}]
  - stat: {thread: 0, value: 5303, enabled: 1000, running: 700}
  - stat: {thread: 1, value: 911, enabled: 3000, running: 600}
  - stat: {thread: 2, value: 67, enabled: 4000, running: 3700}
  - stat_round: {kind: final, time: 3.000000019}
answers:
  # 5303 + 911 + 67, in 5000 of 8000 ns.
  stat-totals: [6281 cycles (62.50%), 3.000000019 seconds time elapsed]
  stat-running-share: [cycles 62.50]
  stat-per-thread: [app-1000 5303 cycles 700, worker-1001 911 cycles 600, logger-1002 67 cycles 3700]
