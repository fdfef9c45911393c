title: BPF_METADATA and the scheduler's statistics
abi: sample-id
pipe: false
compress: none
records:
  - bpf_metadata: {prog_name: demo, entries: [{key: version, value: "1.0"}]}
  - schedstat_cpu: {cpu: 1, yld_count: 1, ttwu_local: 6, pcount: 9}
  - schedstat_domain: {version: 15, idle_lb: {count: 1}, busy_lb: {count: 2}, ttwu_move_balance: 3}
  - schedstat_domain: {busy_lb: {imbalance_misfit: 4}}
  - sample
