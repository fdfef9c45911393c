title: A 32-bit machine's registers
abi: sample-id
bits: 32
features: {arch: i686}
records:
  - sample: {regs_user: [0xffffffff, 1, 2]}
goldens:
  json: {format: json}
