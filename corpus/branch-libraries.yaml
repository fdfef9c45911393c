# There are 2000 cycles. Each function is branched to once.
title: Branches from two libraries' functions that have the same offset
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [{name: main, file: main.c, line: 11}, {name: done, file: main.c, line: 31}]}
  - {path: /demo/liba.so, symbols: [{name: pack, file: a.c, line: 5}]}
  - {path: /demo/libb.so, symbols: [{name: send, file: b.c, line: 7}]}
records:
  - comm: app
  - mmap: /demo/app
  - mmap: /demo/liba.so
  - mmap: /demo/libb.so
  - sample:
      ip: done+0x8
      branch_stack:
        - {from: send+0x4c, to: done, flags: [predicted, cycles=1310]}
        - {from: pack+0x2c, to: send, flags: [predicted, cycles=470]}
        - {from: done+0xc, to: pack, flags: [predicted, cycles=220]}
answers:
  branch-symbols: ["[.] done [.] pack 1", "[.] pack [.] send 1", "[.] send [.] done 1"]
  branch-sources: ["[.] done 1", "[.] pack 1", "[.] send 1"]
  branch-block-means: [1.3K 65.50%, 470 23.50%, 220 11.00%]
  # Code starts at 0x1000 in each file, and done 0x100 after that.
  script-branch-offsets: [0x104c(libb.so)/0x1100(app), 0x102c(liba.so)/0x1000(libb.so), 0x110c(app)/0x1000(liba.so)]
