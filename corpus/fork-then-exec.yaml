# The new program lies where the old one did, and no sample falls in a map from
# before the exec. So the profile is the same whether a reader keeps such maps,
# as perf and verify do, or drops them, as the kernel does.
title: After exec, a child has its own program and name
abi: sample-id
binaries:
  - {path: /demo/shell, base: 0x400000, symbols: [run, spawn, wait, spare, unused]}
  - {path: /demo/app, base: 0x400000, symbols: [main, work, spare, unused]}
records:
  - comm: shell
  - mmap2: /demo/shell
  - fork: 1001
  - sample: {pid: 1001, stack: [run, spawn], period: 300}
  - comm: {pid: 1001, comm: app, exec: true}
  - sample: {pid: 1001, stack: [main, work], period: 20}
  - sample: {stack: [run, wait], period: 1}
