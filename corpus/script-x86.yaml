title: Registers, instructions and the code between branches on x86
abi: sample-id
# Register names and machine code belong to one architecture.
arch: x86_64
events: [{name: cycles, sample_regs_user: [ax, sp, ip], sample_regs_intr: [cx, r8]}]
binaries: [{path: /demo/app, symbols: [{name: main, size: 0x40}, {name: leaf, size: 0x20}]}]
defaults: {regs_user.abi: 2, regs_intr.abi: 2}
records:
  - comm: app
  - mmap: {filename: /demo/app, start: 0x401000}
  - sample:
      ip: main+0x2c
      regs_user: [0xa1, 0x7ffe10, 0x40102c]
      regs_intr: [0xc3, 0x88]
      branch_stack:
        - {from: main+0x18, to: main+0x24, flags: [mispred, cycles=12]}
        - {from: leaf+0x1c, to: main+0x10, flags: [predicted, in_tx, cycles=5]}
        - {from: leaf+0x4, to: leaf+0x10, flags: [predicted, cycles=1]}
        - {from: main+0xc, to: leaf, flags: [predicted, cycles=7]}
        - {from: main, to: main+0x8, flags: [predicted, cycles=90]}
answers:
  script-registers: ABI:2 CX:0xc3 R8:0x88 ABI:2 AX:0xa1 SP:0x7ffe10 IP:0x40102c
  # call *8(%rsp)
  script-instruction: "ilen: 4 insn: ff 54 24 08"
  # The last three blocks have 2, 4 and 3 instructions.
  script-branch-code: |
    main+12:
    40100c 1 PRED 7 cycles [7]
    leaf:
    401044 2 PRED 1 cycles [8] 2.00 IPC
    40105c 4 PRED INTX 5 cycles [13] 0.80 IPC
    main+16:
    401018 3 MISPRED 12 cycles [25] 0.25 IPC
