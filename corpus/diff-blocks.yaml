title: Two runs of the same blocks, at different speeds
abi: sample-id
binaries:
  - path: /demo/app
    symbols:
      - {name: main, file: main.c, line: 11}
      - {name: work, file: work.c, line: 23, inlines: [{name: step, line: 25}, {name: done, line: 29}]}
records:
  - comm: app
  - mmap: /demo/app
  - sample:
      time: 1.1
      ip: work+0x74
      branch_stack:
        - {from: work+0x68, to: work+0x70, flags: [predicted, cycles=30]}
        - {from: work+0x28, to: work+0x40, flags: [predicted, cycles=10]}
        - {from: main+0xc, to: work, flags: [predicted, cycles=2]}
  - sample:
      ip: work+0x74
      branch_stack:
        - {from: work+0x68, to: work+0x70, flags: [predicted, cycles=50]}
        - {from: work+0x28, to: work+0x40, flags: [predicted, cycles=14]}
        - {from: main+0xc, to: work, flags: [predicted, cycles=2]}
  - sample:
      time: 3.1
      ip: work+0x74
      branch_stack:
        - {from: work+0x68, to: work+0x70, flags: [predicted, cycles=21]}
        - {from: work+0x28, to: work+0x40, flags: [predicted, cycles=13]}
        - {from: main+0xc, to: work, flags: [predicted, cycles=6]}
  - sample:
      ip: work+0x74
      branch_stack:
        - {from: work+0x68, to: work+0x70, flags: [predicted, cycles=23]}
        - {from: work+0x28, to: work+0x40, flags: [predicted, cycles=21]}
        - {from: main+0xc, to: work, flags: [predicted, cycles=6]}
answers:
  # The means go from 40 to 22, and from 12 to 17.
  diff-cycles: |
    100.00% [work.c:25 -> work.c:29] -18 [.] work
    100.00% [work.c:23 -> work.c:23] 5 [.] work
  # The differences are 9 and 27, or 18 +- 9; and 3 and 7, or 5 +- 2.
  diff-cycles-noise: |
    100.00% [work.c:25 -> work.c:29] -18 50.0% [.] work
    100.00% [work.c:23 -> work.c:23] 5 40.0% [.] work
