# perf inject --jit writes a binary for each function, and maps it where it ran.
title: A JIT's functions after perf inject
abi: sample-id
binaries:
  - {path: /demo/vm, symbols: [main, spare, unused]}
  - {path: /demo/jitted-1000-0.so, layout: jitted, symbols: [{name: first, size: 0x60}]}
  - {path: /demo/jitted-1000-1.so, layout: jitted, symbols: [{name: second, size: 0x60}]}
records:
  - comm: vm
  - mmap2: {filename: /demo/jitted-1000-0.so, start: 0x30000040, ino: 1}
  - mmap2: {filename: /demo/jitted-1000-1.so, start: 0x300000a0, ino: 2}
  - sample: {stack: [main, first], period: 20}
  - sample: {stack: [main, first, second], period: 1}
