title: Two modules with functions at the same offsets, named by their files
abi: sample-id
layout: ld
kernel:
  kallsyms: false
  symbols: [kthread, spare]
  modules:
    - {name: first, symbols: [first_init, first_work, first_exit]}
    - {name: second, symbols: [second_init, second_work, second_exit]}
records:
  - comm: kworker
  - sample: {stack: [kthread, first_init, first_work], period: 20}
  - sample: {stack: [kthread, second_work], period: 1}
