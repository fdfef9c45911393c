title: Samples of two kinds of event, with a wall clock
abi: sample-id
events: [{name: cycles, use_clockid: true, clockid: 1}, {name: cpu-clock, use_clockid: true, clockid: 1}]
features:
  # 1,000,000,000 s after the epoch is 2001-09-09 01:46:40.
  clock_data: {clockid: 1, wall_clock_ns: 1000000000700000000, clockid_ns: 5200000000}
defaults: {pid: 70, tid: 71}
records:
  - comm: app
  - mmap: {filename: /demo/app, start: 0x401000, len: 0x1000}
  - sample: {event: cycles, time: 5.300000019, cpu: 3, ip: 0x401003, period: 17}
  - sample: {event: cpu-clock, time: 5.950000000, cpu: 2, ip: 0x401004, period: 29}
  - sample: {event: cycles, time: 66.450000000, cpu: 5, ip: 0x40100f, period: 43}
  - sample: {event: cycles, time: 3605.200000000, cpu: 1, ip: 0x401010, period: 61}
  - sample: {event: cycles, time: 3605.200000001, cpu: 4, ip: 0x401008, period: 73, misc: kernel}
answers:
  # The wall clock is 0.7 s past that moment when the samples' clock says 5.2.
  script-time-of-day: |
    2001-09-09 01:46:40.800000019
    2001-09-09 01:46:41.450000000
    2001-09-09 01:47:41.950000000
    2001-09-09 02:46:40.700000000
    2001-09-09 02:46:40.700000001
  script-only-addresses: [29, 43]
  script-fields-removed: ["70 [003] U 17", "70 [002] U 29", "70 [005] U 43", "70 [001] U 61", "70 [004] K 73"]
  script-fields-by-type: ["[003] 17", "71 cpu-clock:", "[005] 43", "[001] 61", "[004] 73"]
