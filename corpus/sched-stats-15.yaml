title: Scheduler statistics in version 15, whose domains have no names and the idle counts first
abi: sample-id
features:
  nrcpus: {available: 2, online: 2}
  cpu_domain_info:
    version: 15
    max_domains: 1
    cpus: [{cpu: 0, domains: &domains [{cpumask: "3", cpulist: 0-1}]}, {cpu: 1, domains: *domains}]
# These records count their time in jiffies.
records:
  - defaults: {version: 15, time: 100ns}
  - schedstat_cpu: {cpu: 0, sched_count: 10}
  - schedstat_domain: {cpu: 0, idle_lb: {imbalance: 1}}
  - schedstat_cpu: {cpu: 1, sched_count: 20}
  - schedstat_domain: {cpu: 1, busy_lb: {imbalance: 2}}
  - defaults: {time: 190ns}
  - schedstat_cpu: {cpu: 0, sched_count: 17}
  - schedstat_domain: {cpu: 0, idle_lb: {imbalance: 9}, ttwu_move_balance: 6}
  - schedstat_cpu: {cpu: 1, sched_count: 51}
  - schedstat_domain: {cpu: 1, busy_lb: {imbalance: 28}}
answers:
  sched-stats:
    - jiffies=90
    - all sched_count=19
    - all 0 idle_lb_imbalance=4 busy_lb_imbalance=13 ttwu_move_balance=3
    - 0 sched_count=7
    - 0 0 0-1 idle_lb_imbalance=8 ttwu_move_balance=6
    - 1 sched_count=31
    - 1 0 0-1 busy_lb_imbalance=26
