title: A zero in a kernel callchain
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, work, spare, unused]}]
kernel: [sys_read, copy_to_user]
records:
  - comm: app
  - sample: {stack: [main, work, sys_read, 0, copy_to_user]}
