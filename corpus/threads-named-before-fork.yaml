# Each CPU has its own buffer, so the file has the COMM first.
title: A thread's COMM is stored before its FORK
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, work, spare, unused]}]
records:
  - comm: app
  - mmap2: /demo/app
  - comm: {tid: 1001, comm: worker, cpu: 0, time: 2}
  - sample: {tid: 1001, stack: [main, work], cpu: 0, time: 3, period: 20}
  - fork: {pid: 1000, tid: 1001, cpu: 1, time: 1}
  - sample: {stack: [main], cpu: 1, time: 4, period: 1}
