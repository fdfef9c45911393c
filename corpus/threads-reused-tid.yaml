title: A tid that is used again is a new thread
abi: sample-id
binaries:
  - {path: /demo/old, base: 0x400000, symbols: [old_main, old_work, spare, unused]}
  - {path: /demo/new, base: 0x400000, symbols: [new_main, new_work, spare, unused]}
records:
  - comm: new
  - mmap2: /demo/new
  - comm: {pid: 1001, comm: old}
  - sample: {pid: 1001, stack: [old_main, old_work], period: 20}
  - exit: {pid: 1001, ppid: 1}
  - fork: 1001
  - sample: {pid: 1001, stack: [new_main, new_work], period: 1}
