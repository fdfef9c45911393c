title: A recording's header and samples, as JSON
abi: sample-id
features:
  hostname: box
  osrelease: 5.15.7
  version: 6.0.3
  cpudesc: Demo CPU
  cpuid: Demo,1,2
  nrcpus: {available: 6, online: 5}
  cmdline: [perf, record, 'say "a\b"']
  clock_data: {clockid: 1, wall_clock_ns: 1700000000000000123, clockid_ns: 4000000456}
binaries:
  - {path: /demo/app, pie: false, base: 0x400000, cached: true, symbols: [main, work, spare]}
records:
  - comm: app
  - mmap2: /demo/app
  - fork: {pid: 1000, tid: 1001}
  - comm: {tid: 1001, comm: "tab\there"}
  - sample: {time: 5.000000007, cpu: 3, stack: [main+0x20, work+4]}
  - sample: {time: 7.25, cpu: 1, tid: 1001, stack: [0x1234, main+8]}
  - sample: {time: 6.5, cpu: 4, stack: [work+0x30]}
answers:
  json-header:
    - hostname="box"
    - os-release="5.15.7"
    - cpu-desc="Demo CPU"
    - cpuid="Demo,1,2"
    - nrcpus-online=5
    - nrcpus-avail=6
    - clockid=1
    - clock-time=4000000456
    - real-time=1700000000000000123
    - perf-version="6.0.3"
    - '"perf"'
    - '"record"'
    - '"say \"a\\b\""'
  # main is at 0x401000, and work 0x100 after it.
  json-samples:
    - timestamp=5000000007 pid=1000 tid=1000 cpu=3 comm="app" ip="0x401104" symbol="work" dso="app" ip="0x401020" symbol="main" dso="app"
    - &second timestamp=6500000000 pid=1000 tid=1000 cpu=4 comm="app" ip="0x401130" symbol="work" dso="app"
    - timestamp=7250000000 pid=1000 tid=1001 cpu=1 comm="tab\there" ip="0x401008" symbol="main" dso="app" ip="0x1234"
  json-samples-in-time: [*second]
