# perf record --buildid-mmap writes the kernel's maps with no protection bits.
title: The kernel's maps as MMAP2 without the exec bit
abi: sample-id
layout: ld
kernel: {symbols: [kthread], modules: [{name: demo, symbols: [demo_work]}]}
records:
  - mmap2: {filename: "[kernel.kallsyms]_text", prot: 0, flags: 0, time: 0}
  - mmap2: {filename: /lib/modules/6.1.0/kernel/demo.ko, prot: 0, flags: 0, time: 0}
  - comm: kworker
  - sample: {stack: [kthread], period: 20}
  - sample: {stack: [kthread, demo_work], period: 1}
