title: User registers and stack, present and absent
abi: sample-id
defaults: {regs_user.abi: 2, regs_intr.abi: 2}
records:
  - sample: {regs_user: [0xa, 0xb, 0xc], stack_user: "000102030405060708090a0b0c0d0e0f", dyn_size: 8,
             regs_intr: [0xd, 0xe], weight: 1}
  - sample: {regs_user.abi: 0, regs_intr.abi: 0, weight: 2}
