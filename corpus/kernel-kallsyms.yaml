title: A stack that enters the kernel, named by kallsyms
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, work, spare, unused]}]
kernel: {symbols: [sys_read, {name: vfs_read, local: true}, kthread, worker], vmlinux: false}
records:
  - comm: app
  - sample: {stack: [main, work, sys_read, vfs_read], period: 20}
  - comm: {pid: 2, comm: kworker}
  - sample: {pid: 2, stack: [kthread, worker], period: 1}
