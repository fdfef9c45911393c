title: A JIT's names in perf-PID.map
abi: sample-id
binaries: [{path: /demo/vm, symbols: [main, runtime_call, spare, unused]}]
jit: [interpret, "JS:*hot loop /app.js:7:3"]
records:
  - comm: vm
  - mmap2: /demo/vm
  - sample: {stack: [main, interpret, "JS:*hot loop /app.js:7:3"], period: 20}
  - sample: {stack: [main, interpret, runtime_call], period: 1}
