title: Every feature that has fields
abi: sample-id
pipe: false
compress: none
attr_size: 128
features:
  build_id: [{filename: /demo/app, build_id: "0102030405060708090a0b0c0d0e0f1011121314"}]
  nrcpus: {available: 2, online: 1}
  cpudesc: Demo CPU
  cpuid: Demo,1,2,3
  total_mem: 1048576
  cmdline: [perf, record, "--", demo]
  cpu_topology: {sockets: [0-1], cores: ["0", "1"], cpus: [{core: 0}, {core: 1}], dies: [0-1]}
  numa_topology: [{node: 0, mem_total: 2048, mem_free: 1024, cpus: 0-1}]
  pmu_mappings: [{type: 4, name: cpu}, {type: 1, name: software}]
  group_desc: [{name: pair, leader: 0, members: 2}]
  cache: [{level: 1, line_size: 64, sets: 32, ways: 8, type: Data, size: 16K, cpus: "0"}]
  sample_time: {first: 1, last: 2.5}
  mem_topology: {block_size: 0x8000000, nodes: [{size: 40, bits: 40, bitmap: [0x8000000003]}]}
  clockid: 1
  bpf_prog_info: {}
  bpf_btf: [{id: 3, data: 9feb0100}]
  cpu_pmu_caps: [{name: branches, value: "32"}]
  clock_data: {clockid: 1, wall_clock_ns: 1000000000, clockid_ns: 500}
  hybrid_topology: [{name: cpu_core, cpus: "0"}]
  pmu_caps: [{name: cpu_atom, caps: [{name: max_precise, value: "3"}]}]
  cpu_domain_info: {max_domains: 1, cpus: [{cpu: 0, domains: [{name: MC, cpumask: "3", cpulist: 0-1}]}, {cpu: 1}]}
  e_machine: 62
  cln_size: 64
events: [cycles, instructions]
records: [sample]
