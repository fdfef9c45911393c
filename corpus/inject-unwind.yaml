title: Stack bytes that perf inject turns into callchains
abi: sample-id
# perf may be built to unwind only its own architecture.
arch: x86_64
call_graph: dwarf
binaries:
  - {path: /proc/self/cwd/app, symbols: [main, work]}
  - {path: /proc/self/cwd/libz.so, symbols: [inflate]}
kernel: [sys_read]
# No real process has such a pid, so perf finds none to look into.
defaults: {pid: 4200000}
records:
  - comm: app
  - sample: {stack: [main, work, inflate], period: 20}
  - sample: {stack: [main, work, sys_read], period: 3}
answers:
  inject-unwound: [app;main;work;inflate 20, app;main;work;sys_read 3]
