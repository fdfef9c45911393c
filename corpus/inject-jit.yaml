title: A jitdump's functions and lines, after perf inject
abi: sample-id
binaries: [{path: /proc/self/cwd/vm, symbols: [main]}]
jit:
  jitdump: /proc/self/cwd
  symbols:
    - {name: interpret, file: run.js, line: 41, size: 0x60}
    - {name: hot, file: hot.js, line: 7, size: 0x140}
# No real process has such a pid, so perf finds none to look into.
defaults: {pid: 4200000}
records:
  - comm: vm
  - mmap2: /proc/self/cwd/vm
  - sample: {stack: [main, interpret, hot+0x13c], period: 20}
  - sample: {stack: [main, interpret+0x8], period: 3}
answers:
  inject-jit: [vm;main;interpret;hot 20, vm;main;interpret 3]
  inject-jit-lines: [hot+0x13c jitted-4200000-1.so, hot.js:7, interpret+0x8 jitted-4200000-0.so, run.js:41]
