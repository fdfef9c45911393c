# work has 2000 of the 2500 cycles, in 5 of the 8 samples; and all 400 instructions.
title: Samples on the instructions of two functions
abi: sample-id
events: [cycles, instructions]
binaries:
  - path: /demo/app
    symbols:
      - {name: main, file: main.c, line: 11, size: 0x20}
      - {name: work, file: work.c, line: 23, size: 0x60, inlines: [{name: step, file: step.h, line: 5}]}
records:
  - comm: app
  - mmap: /demo/app
  - sample: {ip: work+0x8, period: 130, repeat: 3}
  - sample: {ip: work+0x2c, cpu: 1, period: 1140}
  - sample: {ip: work+0x5c, cpu: 1, period: 470}
  - sample: {ip: main, period: 85, repeat: 2}
  - sample: {ip: main+0xc, cpu: 1, period: 330}
  - sample: {event: instructions, ip: work+0x8, cpu: 2, period: 70}
  - sample: {event: instructions, ip: work+0x44, cpu: 2, period: 165, repeat: 2}
# main is at 0x1000 and work at 0x1020. Each event has its own listing, unless they are grouped.
answers:
  annotate: |
    work
      19.50 1028: add
      57.00 104c: call
      23.50 107c: return
    main
      34.00 1000: add
      66.00 100c: call
    work
      17.50 1028: add
      82.50 1064: add
  annotate-global: |
    work
      15.60 1028: add
      45.60 104c: call
      18.80 107c: return
    main
      6.80 1000: add
      13.20 100c: call
    work
      17.50 1028: add
      82.50 1064: add
  annotate-hits: |
    work
      60.00 1028: add
      20.00 104c: call
      20.00 107c: return
    work
      33.33 1028: add
      66.67 1064: add
  annotate-global-hits: |
    work
      37.50 1028: add
      12.50 104c: call
      12.50 107c: return
    main
      25.00 1000: add
      12.50 100c: call
    work
      33.33 1028: add
      66.67 1064: add
  annotate-group-samples: |
    work
      3 1 1028: add
      1 0 104c: call
      0 2 1064: add
      1 0 107c: return
    main
      2 0 1000: add
      1 0 100c: call
  annotate-cpu-periods: |
    work
      1140 104c: call
      470 107c: return
    main
      330 100c: call
  # main has 20% of the cycles.
  annotate-limit: |
    work
      19.50 1028: add
      57.00 104c: call
      23.50 107c: return
    work
      17.50 1028: add
      82.50 1064: add
  annotate-stdio2: [19.50 17.50 add, 57.00 0.00 call, 0.00 82.50 add, 23.50 0.00 return]
  # step starts 0x40 into work.
  annotate-lines: [76.50 work.c:23, 23.50 step.h:5]
