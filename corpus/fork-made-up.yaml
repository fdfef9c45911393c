# perf record -a describes the running processes in this way, all at time 0.
title: A made-up FORK does not give a process its parent's maps
abi: sample-id
binaries:
  - {path: /demo/init, base: 0x400000, symbols: [boot, idle, reap, spare, unused]}
  - {path: /demo/app, base: 0x400000, symbols: [main, work, quit, spare, unused]}
records:
  - fork: {pid: 1, ppid: 0, exec: true, time: 0}
  - comm: {pid: 1, comm: init, time: 0}
  - mmap2: {pid: 1, filename: /demo/init, time: 0}
  - fork: {pid: 1000, ppid: 1, exec: true, time: 0}
  - comm: {comm: app, time: 0}
  - mmap2: {filename: /demo/app, time: 0}
  - sample: {stack: [main, work], period: 20}
  - sample: {pid: 1, stack: [boot, idle], period: 1}
