title: A kallsyms of zeros names nothing
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, work, spare, unused]}]
kernel: {symbols: [sys_read, vfs_read], kallsyms: zeros, vmlinux: false}
records:
  - comm: app
  - sample: {stack: [main, work, sys_read, vfs_read]}
