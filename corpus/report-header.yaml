title: What the header says of the machine
abi: sample-id
events: [cycles, instructions]
features:
  hostname: box
  osrelease: 5.4.3
  version: 6.5.4
  nrcpus: {available: 3, online: 2}
  cpudesc: Demo CPU
  cpuid: Demo,6,85,7
  total_mem: 1048571
  cmdline: [perf, record, demo]
  cpu_topology:
    sockets: [0-1, "2"]
    cores: ["0", "1", "2"]
    cpus: [{core: 4, socket: 0}, {core: 5, socket: 0}, {core: 7, socket: 1}]
  numa_topology: [{node: 0, mem_total: 2047, mem_free: 1021, cpus: 0-1}, {node: 1, mem_total: 4093, mem_free: 509, cpus: "2"}]
  pmu_mappings: [{type: 4, name: cpu}, {type: 11, name: uncore}]
  group_desc: [{name: pair, leader: 0, members: 2}]
  cache:
    - {level: 1, line_size: 64, sets: 32, ways: 8, type: Data, size: 16K, cpus: "0"}
    - {level: 2, line_size: 64, sets: 512, ways: 4, type: Unified, size: 128K, cpus: 0-1}
  sample_time: {first: 1.25, last: 3.625}
  mem_topology: {block_size: 0x8000000, nodes: [{size: 8, bits: 8, bitmap: [0x8d]}]}
  clockid: 1
  cpu_pmu_caps: [{name: branches, value: "32"}, {name: max_precise, value: "3"}]
  hybrid_topology: [{name: cpu_core, cpus: 0-1}, {name: cpu_atom, cpus: "2"}]
records: [sample]
answers:
  # The bitmap has four blocks of 128 MiB, and a clock that ticks each nanosecond has 1000 MHz.
  report-header: |
    hostname : box
    os release : 5.4.3
    perf version : 6.5.4
    nrcpus online : 2
    nrcpus avail : 3
    cpudesc : Demo CPU
    cpuid : Demo,6,85,7
    total memory : 1048571 kB
    cmdline : perf record demo
    sibling sockets : 0-1
    sibling sockets : 2
    sibling threads : 0
    sibling threads : 1
    sibling threads : 2
    CPU 0: Core ID 4, Socket ID 0
    CPU 1: Core ID 5, Socket ID 0
    CPU 2: Core ID 7, Socket ID 1
    node0 meminfo : total = 2047 kB, free = 1021 kB
    node0 cpu list : 0-1
    node1 meminfo : total = 4093 kB, free = 509 kB
    node1 cpu list : 2
    pmu mappings: cpu = 4, uncore = 11
    group: pair{cycles,instructions}
    CPU cache info:
      L1 Data 16K [0]
      L2 Unified 128K [0-1]
    time of first sample : 1.250000
    time of last sample : 3.625000
    sample duration : 2375.000 ms
    memory nodes (nr 1, block size 0x8000000):
      0 [512M]: 0,2-3,7
    clockid frequency: 1000 MHz
    cpu pmu capabilities: branches=32, max_precise=3
    hybrid cpu system:
    cpu_core cpu list : 0-1
    cpu_atom cpu list : 2
