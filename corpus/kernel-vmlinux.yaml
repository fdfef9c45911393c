title: A kernel at a random address, named by vmlinux
abi: sample-id
arch: x86_64
kernel: {symbols: [kthread, worker, spare], kallsyms: false}
records:
  - mmap: {filename: "[kernel.kallsyms]_text", start: 0xffffffff9a200000, time: 0}
  - comm: kworker
  - sample: {stack: [kthread, worker]}
