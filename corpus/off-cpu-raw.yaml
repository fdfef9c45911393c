title: Time off the CPU, with the thread, the period and the stack in each sample's raw data
abi: sample-id
# The raw data is spelt out in this machine's byte order and addresses.
arch: x86_64
binaries: [{path: /demo/server, pie: false, base: 0x400000, symbols: [main, serve, read, sleep]}]
events:
  - {name: cycles, sample_type: [identifier, ip, tid, time, cpu, period, callchain]}
  - {name: offcpu-time, type: 1, config: 10, sample_period: 1, sample_type: [identifier, ip, tid, time, cpu, period, raw]}
records:
  - comm: {pid: 701, comm: server}
  - mmap2: {pid: 701, filename: /demo/server}
  - comm: {pid: 701, tid: 702, comm: janitor}
  - sample: {pid: 701, ip: serve+0x30, callchain: [user, serve+0x30, main+0x30], period: 4100}
  # The recorder leaves the usual fields 0. The raw data has the pid and the tid, the
  # nanoseconds, the callchain's length, the callchain and the cgroup. The stacks are
  # main, serve and read for 3.1 ms; main, serve and sleep for 1.25; main and sleep for 5.65.
  - defaults: {event: offcpu-time, pid: 0, ip: 0, period: 0}
  - sample:
      raw: >-
        bd020000bd020000 604d2f0000000000 0400000000000000
        00feffffffffffff 3012400000000000 3011400000000000 3010400000000000 0000000000000000
  - sample:
      raw: >-
        bd020000bd020000 d012130000000000 0400000000000000
        00feffffffffffff 3013400000000000 3011400000000000 3010400000000000 0000000000000000
  - sample:
      raw: >-
        bd020000be020000 5036560000000000 0300000000000000
        00feffffffffffff 3013400000000000 3010400000000000 0000000000000000
answers:
  # Of 10 ms: serve has 3.1 + 1.25, and sleep 1.25 + 5.65.
  off-cpu:
    - total=10000000
    - main below=100.00% self=0.00%
    - sleep below=69.00% self=69.00%
    - serve below=43.50% self=0.00%
    - read below=31.00% self=31.00%
  off-cpu-threads: [janitor ns=5650000, server ns=4350000]
