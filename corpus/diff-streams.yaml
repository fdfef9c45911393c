title: Paths of branches that two runs share, and that only one has
abi: sample-id
binaries:
  - path: /demo/app
    symbols:
      - {name: main, file: main.c, line: 11}
      - {name: parse, file: parse.c, line: 23}
      - {name: old, file: old.c, line: 5}
      - {name: fresh, file: fresh.c, line: 7}
records:
  - comm: app
  - mmap: /demo/app
  - sample: {time: 1.1, ip: parse+0x8, period: 410, branch_stack: [{from: main+0xc, to: parse, flags: [cycles=12]}]}
  - sample: {ip: parse+0x8, period: 320, branch_stack: [{from: main+0xc, to: parse, flags: [cycles=26]}]}
  - sample: {ip: old+0x8, period: 270, branch_stack: [{from: parse+0xc, to: old, flags: [cycles=7]}]}
  - sample: {time: 3.1, ip: parse+0x8, period: 90, branch_stack: [{from: main+0xc, to: parse, flags: [cycles=31]}]}
  - sample: {ip: fresh+0x8, period: 410, branch_stack: [{from: parse+0xc, to: fresh, flags: [cycles=44]}]}
answers:
  # The first run has (12 + 26) / 2 cycles in 730 of its 1000; the second has 500 in all.
  diff-streams: |
    [ Matched hot streams ]
    hot chain pair 1:
    cycles: 19, hits: 73.00%   cycles: 31, hits: 18.00%
    parse parse.c:23           parse parse.c:23
    main main.c:11             main main.c:11
    [ Hot streams in old perf data only ]
    hot chain 1:
    cycles: 7, hits: 27.00%
    old old.c:5
    parse parse.c:23
    [ Hot streams in new perf data only ]
    hot chain 1:
    cycles: 44, hits: 82.00%
    fresh fresh.c:7
    parse parse.c:23
