title: Threads share maps, and have names of their own
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main, start_thread, spare, unused]}
  - {path: /demo/libdemo.so, symbols: [leaf, spare, unused]}
records:
  - comm: app
  - mmap2: /demo/app
  - fork: {pid: 1000, tid: 1001}
  - comm: {tid: 1001, comm: worker}
  - sample: {tid: 1001, stack: [start_thread, leaf], period: 20}
  - sample: {stack: [main, leaf], period: 1}
