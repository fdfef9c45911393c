title: Two modules with functions at the same offsets, named by kallsyms
abi: sample-id
layout: ld
kernel:
  vmlinux: false
  symbols: [kthread]
  modules:
    - {name: first, symbols: [first_init, first_work]}
    - {name: second, symbols: [second_init, second_work]}
records:
  - comm: kworker
  - sample: {stack: [kthread, first_init, first_work], period: 20}
  - sample: {stack: [kthread, second_work], period: 1}
