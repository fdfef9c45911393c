title: The way to two samples, with one more round of a loop folded away
abi: sample-id
binaries:
  - path: /demo/app
    symbols:
      - {name: main, file: main.c, line: 11}
      - {name: loop, file: loop.c, line: 23}
      - {name: hash, file: hash.c, line: 5, offset: 0x1000}
records:
  - comm: app
  - mmap: {filename: /demo/app, start: 0x401000}
  # The types are 1 for a condition and 5 for an indirect call.
  - sample:
      ip: hash+0x8
      branch_stack:
        - {from: loop+0x2c, to: hash, flags: [predicted, type=5, cycles=13]}
        - {from: loop+0x28, to: loop+0x20, flags: [predicted, type=1, cycles=4]}
        - {from: loop+0x28, to: loop+0x20, flags: [predicted, type=1, cycles=31]}
        - {from: main+0xc, to: loop, flags: [predicted, abort, type=5, cycles=50]}
  - sample:
      ip: hash+0x8
      repeat: 3
      branch_stack:
        - {from: loop+0x2c, to: hash, flags: [mispred, type=5, cycles=21]}
        - {from: loop+0x28, to: loop+0x20, flags: [predicted, type=1, cycles=8]}
        - {from: loop+0x28, to: loop+0x20, flags: [predicted, type=1, cycles=43]}
        - {from: main+0xc, to: loop, flags: [predicted, type=5, cycles=2]}
answers:
  # The means are (13 + 3 * 21) / 4, (4 + 3 * 8) / 4, (50 + 3 * 2) / 4, and for the
  # round that is folded away (31 + 3 * 43) / 4.
  branch-history: |
    100.00% app
      hash hash.c:5 (IND_CALL CROSS_4K predicted:25.0%)
      loop loop.c:23 (cycles:19)
      loop loop.c:23 (COND_BWD)
      loop loop.c:23 (cycles:7)
      loop loop.c:23 (IND_CALL abort:25.0%)
      main main.c:11 (cycles:14 iter:1 avg_cycles:40)
  # Of the 12 branches that are shown, 9 were predicted. They have 4 * (19 + 7 + 14) cycles.
  branch-history-totals: 100.00% hash.c:5 [.] hash app 75.0% 1 13
