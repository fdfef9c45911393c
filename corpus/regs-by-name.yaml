title: A mask says which registers a sample has
abi: sample-id
# The names are one architecture's.
arch: aarch64
events: [{name: cycles, sample_regs_intr: [x1, x29, pc], sample_regs_user: [x17, lr, sp]}]
# perf 7.2 tells a thread's architecture by its binaries.
binaries: [{path: /demo/app, symbols: [main, spare]}]
records:
  - mmap2: /demo/app
  - sample: {ip: main, regs_intr: [0x11, 0x22, 0x33], regs_user: [0x44, 0x55, 0x66]}
answers:
  register-names: ["x1:0x11 x29:0x22 pc:0x33 x17:0x44 lr:0x55 sp:0x66"]
