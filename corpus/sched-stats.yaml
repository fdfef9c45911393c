title: Scheduler statistics of two CPUs in two domains, before and after a workload
abi: sample-id
features:
  nrcpus: {available: 2, online: 2}
  cpu_domain_info:
    max_domains: 2
    cpus:
      - {cpu: 0, domains: [{domain: 0, name: SMT, cpumask: "1", cpulist: "0"}, &package {domain: 1, name: MC, cpumask: "3", cpulist: 0-1}]}
      - {cpu: 1, domains: [{domain: 0, name: SMT, cpumask: "2", cpulist: "1"}, *package]}
# These records count their time in jiffies.
records:
  - defaults: {time: 4000ns}
  - schedstat_cpu: {cpu: 0, yld_count: 5, sched_count: 100, sched_goidle: 10, ttwu_count: 50, ttwu_local: 7, rq_cpu_time: 9000, run_delay: 300, pcount: 60}
  - schedstat_domain: {cpu: 0, domain: 0, busy_lb: {count: 3, balanced: 2, failed: 1, gained: 4}}
  - schedstat_domain: {cpu: 0, domain: 1, idle_lb: {count: 8}, ttwu_wake_remote: 20}
  - schedstat_cpu: {cpu: 1, yld_count: 1, sched_count: 200, sched_goidle: 30, ttwu_count: 70, ttwu_local: 9, rq_cpu_time: 1000, run_delay: 100, pcount: 80}
  - schedstat_domain: {cpu: 1, domain: 0, busy_lb: {count: 6, balanced: 5}}
  - schedstat_domain: {cpu: 1, domain: 1, alb_count: 2}
  - defaults: {time: 4600ns}
  - schedstat_cpu: {cpu: 0, yld_count: 8, sched_count: 900, sched_goidle: 210, ttwu_count: 450, ttwu_local: 57, rq_cpu_time: 5000009000, run_delay: 350000300, pcount: 660}
  - schedstat_domain: {cpu: 0, domain: 0, busy_lb: {count: 43, balanced: 27, failed: 6, gained: 30}}
  - schedstat_domain: {cpu: 0, domain: 1, idle_lb: {count: 24, imbalance_load: 90}, ttwu_wake_remote: 54}
  - schedstat_cpu: {cpu: 1, yld_count: 12, sched_count: 400, sched_goidle: 180, ttwu_count: 170, ttwu_local: 99, rq_cpu_time: 3000001000, run_delay: 90000100, pcount: 130}
  - schedstat_domain: {cpu: 1, domain: 0, busy_lb: {count: 26, balanced: 16, failed: 3, gained: 10}}
  - schedstat_domain: {cpu: 1, domain: 1, newidle_lb: {count: 12, balanced: 12}, alb_count: 8}
answers:
  # Each count is after - before, and the summary is the mean of both CPUs. Beside a count is its share of
  # another, or 600 jiffies / count. Successes are count - balanced - failed, and pulled is gained / successes.
  sched-stats:
    - jiffies=600
    - all yld_count=7 sched_count=500 sched_goidle=175,35.00% ttwu_count=250 ttwu_local=70,28.00%
      rq_cpu_time=4000000000 run_delay=220000000,5.50% pcount=325
    - all SMT busy_lb_count=30,20.00 busy_lb_balanced=18,33.33 busy_lb_failed=4,150.00 busy_lb_gained=18
      busy_lb_success_count=8 busy_lb_avg_pulled=2.25
    - all MC idle_lb_count=8,75.00 idle_lb_imbalance_load=45 idle_lb_success_count=8
      newidle_lb_count=6,100.00 newidle_lb_balanced=6,100.00 alb_count=3 ttwu_wake_remote=17
    - 0 yld_count=3 sched_count=800 sched_goidle=200,25.00% ttwu_count=400 ttwu_local=50,12.50%
      rq_cpu_time=5000000000 run_delay=350000000,7.00% pcount=600
    - 0 SMT 0 busy_lb_count=40,15.00 busy_lb_balanced=25,24.00 busy_lb_failed=5,120.00 busy_lb_gained=26
      busy_lb_success_count=10 busy_lb_avg_pulled=2.60
    - 0 MC 0-1 idle_lb_count=16,37.50 idle_lb_imbalance_load=90 idle_lb_success_count=16 ttwu_wake_remote=34
    - 1 yld_count=11 sched_count=200 sched_goidle=150,75.00% ttwu_count=100 ttwu_local=90,90.00%
      rq_cpu_time=3000000000 run_delay=90000000,3.00% pcount=50
    - 1 SMT 1 busy_lb_count=20,30.00 busy_lb_balanced=11,54.55 busy_lb_failed=3,200.00 busy_lb_gained=10
      busy_lb_success_count=6 busy_lb_avg_pulled=1.67
    - 1 MC 0-1 newidle_lb_count=12,50.00 newidle_lb_balanced=12,50.00 alb_count=6
