title: The records of perf stat
abi: legacy
not_for_others: it has counts, not samples
events: [{name: task-clock, sample_type: [identifier]}]
records:
  - thread_map: [1000]
  - cpu_map: [-1]
  - stat_config: [{tag: aggr_mode, value: 1}, {tag: scale, value: 1}]
  - stat: {cpu: -1, value: 509, enabled: 600, running: 550}
  - stat_round: {kind: final, time: 0.5}
