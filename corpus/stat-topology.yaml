title: Counts add up by core, die, socket, cache and node
abi: legacy
events:
  - {name: cycles, sample_type: [identifier]}
  - {name: instructions, sample_type: [identifier]}
  - {name: task-clock, sample_type: [identifier]}
features:
  cmdline: [perf, stat, record, -a]
  nrcpus: 6
  cpu_topology:
    sockets: ["0-2,4", "3,5"]
    cores: ["0,4", "1", "2", "3,5"]
    dies: ["0-1,4", "2", "3,5"]
    cpus: [{socket: 0, core: 0}, {socket: 0, core: 1}, {socket: 0, core: 4}, {socket: 1, core: 2}, {socket: 0, core: 0}, {socket: 1, core: 2}]
    die_ids: [0, 0, 1, 0, 0, 0]
  numa_topology: [{node: 0, cpus: "0,4"}, {node: 1, cpus: 1-2}, {node: 2, cpus: "3,5"}]
  cache:
    - {level: 2, type: Unified, size: 1024K, cpus: "0,4"}
    - {level: 2, type: Unified, size: 1024K, cpus: "1"}
    - {level: 2, type: Unified, size: 1024K, cpus: "2"}
    - {level: 2, type: Unified, size: 1024K, cpus: "3,5"}
    - {level: 3, type: Unified, size: 8192K, cpus: "0-1,4"}
    - {level: 3, type: Unified, size: 8192K, cpus: "2"}
    - {level: 3, type: Unified, size: 8192K, cpus: "3,5"}
records:
  - event_update: {event: task-clock, kind: unit, unit: msec}
  - event_update: {event: task-clock, kind: scale, scale: 1e-06}
  - thread_map: [-1]
  - cpu_map: [0, 1, 2, 3, 4, 5]
  - stat_config: [{tag: aggr_mode, value: 1}, {tag: scale, value: 1}]
  - defaults: {event: cycles, enabled: 40000000, running: 40000000}
  - stat: {cpu: 0, value: 1100}
  - stat: {cpu: 1, value: 2300}
  - stat: {cpu: 2, value: 4700}
  - stat: {cpu: 3, value: 9500}
  - stat: {cpu: 4, value: 19100}
  - stat: {cpu: 5, value: 38300}
  # This one ran for 40% of the time, so its counts are scaled by 2.5.
  - defaults: {event: instructions, enabled: 40000000, running: 16000000}
  - stat: {cpu: 0, value: 402}
  - stat: {cpu: 1, value: 806}
  - stat: {cpu: 2, value: 1614}
  - stat: {cpu: 3, value: 3230}
  - stat: {cpu: 4, value: 6462}
  - stat: {cpu: 5, value: 12926}
  - defaults: {event: task-clock, enabled: 40000000, running: 40000000}
  - stat: {cpu: 0, value: 1010000}
  - stat: {cpu: 1, value: 2030000}
  - stat: {cpu: 2, value: 4070000}
  - stat: {cpu: 3, value: 8150000}
  - stat: {cpu: 4, value: 16310000}
  - stat: {cpu: 5, value: 32630000}
  - stat_round: {kind: final, time: 0.040123457}
answers:
  # The rest are sums of these.
  stat-per-cpu:
    - CPU0 1100 1005 1.01
    - CPU1 2300 2015 2.03
    - CPU2 4700 4035 4.07
    - CPU3 9500 8075 8.15
    - CPU4 19100 16155 16.31
    - CPU5 38300 32315 32.63
  stat-totals: [75000 cycles, 63600 instructions (40.00%), 64.20 msec task-clock, 0.040123457 seconds time elapsed]
  stat-per-socket: &sockets [S0 4 27200 23210 23.42, S1 2 47800 40390 40.78]
  stat-on-small-machine: *sockets
  stat-per-die: [S0-D0 3 22500 19175 19.35, S0-D1 1 4700 4035 4.07, S1-D0 2 47800 40390 40.78]
  stat-per-core:
    - S0-D0-C0 2 20200 17160 17.32
    - S0-D0-C1 1 2300 2015 2.03
    - S0-D1-C4 1 4700 4035 4.07
    - S1-D0-C2 2 47800 40390 40.78
  stat-per-node: [N0 2 20200 17160 17.32, N1 2 7000 6050 6.1, N2 2 47800 40390 40.78]
  # A cache is named after its first CPU.
  stat-per-l2-cache:
    - S0-D0-L2-ID0 2 20200 17160 17.32
    - S0-D0-L2-ID1 1 2300 2015 2.03
    - S0-D1-L2-ID2 1 4700 4035 4.07
    - S1-D0-L2-ID3 2 47800 40390 40.78
