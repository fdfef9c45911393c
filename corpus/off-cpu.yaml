title: Time off the CPU beside cycles, with a stack and a period in each sample
abi: sample-id
binaries: [{path: /demo/server, symbols: [main, serve, read, sleep, hash]}]
events:
  - cycles
  - {name: offcpu-time, type: 1, config: 10, sample_period: 1}
records:
  - comm: {pid: 701, comm: server}
  - comm: {pid: 702, comm: janitor}
  - sample: {pid: 701, stack: [main, serve, hash], period: 4100}
  - sample: {pid: 702, stack: [main, hash], period: 900}
  # The recorder appends one sample a stack, with its nanoseconds as the period. They
  # are dated 2^64 - 2^32 and on, so that they sort last.
  - defaults: {event: offcpu-time}
  - sample: {pid: 701, time: 18446744069414584320ns, stack: [main, serve, read], period: 3100000}
  - sample: {pid: 701, time: 18446744069414584321ns, stack: [main, serve, sleep], period: 1250000}
  - sample: {pid: 702, time: 18446744069414584322ns, stack: [main, sleep], period: 5650000}
answers:
  # Of 10 ms: serve has 3.1 + 1.25, and sleep 1.25 + 5.65.
  off-cpu:
    - total=10000000
    - main below=100.00% self=0.00%
    - sleep below=69.00% self=69.00%
    - serve below=43.50% self=0.00%
    - read below=31.00% self=31.00%
  off-cpu-threads: [janitor ns=5650000, server ns=4350000]
