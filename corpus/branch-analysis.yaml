# main calls loop, which calls hash twice in the first sample and once in the second.
# A branch's cycles are those of the block that it ends. There are 11 branches and 130 cycles.
title: Two stacks of branches, by their ends, flags, blocks and cycles
abi: sample-id
binaries:
  - path: /demo/app
    base: 0x400000
    symbols:
      - {name: main, file: main.c, line: 11, size: 0x40}
      - {name: loop, file: loop.c, line: 23, size: 0x80, inlines: [{name: step, line: 25}, {name: done, line: 29}]}
  - {path: /demo/libh.so, symbols: [{name: hash, file: hash.c, line: 5, size: 0x20, offset: 0x200}]}
records:
  - comm: app
  - mmap: {filename: /demo/app, start: 0x401000}
  - mmap: {filename: /demo/libh.so, start: 0x7001000}
  # The types are 1 for a condition, 5 for an indirect call and 6 for a return.
  - sample:
      ip: loop+0x34
      branch_stack:
        - {from: hash+0x1c, to: loop+0x30, flags: [predicted, type=6, cycles=11]}
        - {from: loop+0x2c, to: hash, flags: [predicted, type=5, cycles=16]}
        - {from: loop+0x48, to: loop, flags: [mispred, type=1, cycles=6]}
        - {from: hash+0x1c, to: loop+0x30, flags: [predicted, type=6, cycles=7]}
        - {from: loop+0x2c, to: hash, flags: [predicted, type=5, cycles=12]}
        - {from: main+0xc, to: loop, flags: [predicted, type=5, cycles=3]}
  - sample:
      ip: main+0x28
      branch_stack:
        - {from: main+0x14, to: main+0x24, flags: [predicted, in_tx, abort, type=1, cycles=1]}
        - {from: loop+0x7c, to: main+0x10, flags: [predicted, in_tx, type=6, cycles=40]}
        - {from: hash+0x1c, to: loop+0x30, flags: [predicted, in_tx, type=6, cycles=9]}
        - {from: loop+0x2c, to: hash, flags: [mispred, type=5, cycles=20]}
        - {from: main+0xc, to: loop, flags: [predicted, type=5, cycles=5]}
answers:
  branch-symbols: |
    [.] hash [.] loop 3
    [.] loop [.] hash 3
    [.] loop [.] loop 1
    [.] loop [.] main 1
    [.] main [.] loop 2
    [.] main [.] main 1
  branch-dsos: [app app 5, app libh.so 3, libh.so app 3]
  branch-addresses: |
    [.] hash+0x1c [.] loop+0x30 3
    [.] loop+0x2c [.] hash 3
    [.] loop+0x48 [.] loop 1
    [.] loop+0x7c [.] main+0x10 1
    [.] main+0x14 [.] main+0x24 1
    [.] main+0xc [.] loop 2
  # step starts 0x40 into loop, and done 0x60.
  branch-lines: |
    hash.c:5 loop.c:23 3
    loop.c:23 hash.c:5 3
    loop.c:25 loop.c:23 1
    loop.c:29 main.c:11 1
    main.c:11 loop.c:23 2
    main.c:11 main.c:11 1
  branch-mispredicted: [N 9, Y 2]
  branch-in-transaction: [. 8, T 3]
  branch-aborted: [. 10, A 1]
  branch-cycles: [1 1, 3 1, 5 1, 6 1, 7 1, 9 1, 11 1, 12 1, 16 1, 20 1, 40 1]
  # 1, 1, 6, 2, 5 and 4 of 11
  branch-kinds: &kinds |
    COND_FWD: 9.1%
    COND_BWD: 9.1%
    CROSS_2M: 54.5%
    COND: 18.2%
    IND_CALL: 45.5%
    RET: 36.4%
  branch-kinds-by-dso: *kinds
  # An instruction has 4 bytes. loop runs 3 * 12 + 7 + 20 of them in 48 + 6 + 40 cycles,
  # hash 3 * 8 in 27, and main 2 of its 16 in 1.
  branch-ipc: [54.55% loop 0.67, 27.27% hash 0.89, 18.18% main 2.00]
  branch-ipc-coverage: [loop 100.0%, hash 100.0%, main 12.5%]
  # 12 + 16 + 20; 40; 7 + 11 + 9; 3 + 5; 6; 1
  branch-blocks: |
    36.92% 48 16 [loop.c:23 -> loop.c:23] app
    30.77% 40 40 [loop.c:23 -> loop.c:29] app
    20.77% 27 9 [hash.c:5 -> hash.c:5] libh.so
    6.15% 8 4 [main.c:11 -> main.c:11] app
    4.62% 6 6 [loop.c:23 -> loop.c:25] app
    0.77% 1 1 [main.c:11 -> main.c:11] app
  # The means add up to 76.
  branch-block-means: [16 21.05%, 40 52.63%, 9 11.84%, 4 5.26%, 6 7.89%, 1 1.32%]
  script-branch-symbols: [hash+0x1c/loop+0x30, loop+0x2c/hash+0x0, loop+0x48/loop+0x0, hash+0x1c/loop+0x30,
                          loop+0x2c/hash+0x0, main+0xc/loop+0x0, main+0x14/main+0x24, loop+0x7c/main+0x10,
                          hash+0x1c/loop+0x30, loop+0x2c/hash+0x0, main+0xc/loop+0x0]
  # hash is at 0x1200 in its file. A program that cannot move keeps its addresses.
  script-branch-offsets: |
    0x121c(libh.so)/0x401070(app)
    0x40106c(app)/0x1200(libh.so)
    0x401088(app)/0x401040(app)
    0x121c(libh.so)/0x401070(app)
    0x40106c(app)/0x1200(libh.so)
    0x40100c(app)/0x401040(app)
    0x401014(app)/0x401024(app)
    0x4010bc(app)/0x401010(app)
    0x121c(libh.so)/0x401070(app)
    0x40106c(app)/0x1200(libh.so)
    0x40100c(app)/0x401040(app)
  # All runs enter loop at its start and leave for hash, two of three as predicted. Of the two
  # that go on at 0x30 to a branch, one leaves at 0x48 and the other at 0x7c.
  branch-flow: |
    401010: +100.00%
    401014: -100.00% (p:100.00%)
    401040: +100.00%
    40106c: -100.00% (p:66.67%)
    401070: +100.00%
    401088: -50.00% (p:0.00%)
    4010bc: -100.00% (p:100.00%)
  # 12 / 16, 7 / 6 and 20 / 40
  branch-block-ipc: [0.75 16, 1.17 6, 0.50 40]
