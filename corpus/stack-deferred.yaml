title: User frames that follow their sample
abi: sample-id
call_graph: fp
binaries: [{path: /demo/app, symbols: [main, work, other, spare, unused]}]
kernel: [sys_read, sys_write]
records:
  - comm: app
  - sample: {stack: [main, work, sys_read], deferred: true, period: 20}
  - sample: {stack: [main, other, sys_write], deferred: true, period: 1}
