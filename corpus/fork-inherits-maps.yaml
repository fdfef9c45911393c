title: A child that does not exec has its parent's maps and name
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main, parent, child, spare, unused]}
  - {path: /demo/libdemo.so, symbols: [leaf, spare, unused]}
records:
  - comm: app
  - sample: {stack: [main, parent, leaf], period: 300}
  - fork: 1001
  - sample: {pid: 1001, stack: [main, child, leaf], period: 20}
  - fork: {pid: 1002, ppid: 1001}
  - sample: {pid: 1002, stack: [main, child], period: 1}
