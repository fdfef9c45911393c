title: A group of two events, and a third event by itself
abi: sample-id
events: [{name: cycles, group: 1}, {name: instructions, group: 1}, branch-misses]
binaries: [{path: /demo/app, symbols: [main, parse, emit, idle]}]
records:
  - comm: app
  - mmap: /demo/app
  - fork: {pid: 1000, tid: 1001}
  - comm: {tid: 1001, comm: pool}
  - sample: {event: cycles, ip: main, period: 130}
  - sample: {event: branch-misses, ip: emit, period: 31}
  - sample: {event: cycles, ip: parse, period: 520}
  - sample: {event: cycles, ip: emit, tid: 1001, period: 740}
  - sample: {event: branch-misses, ip: parse, period: 19}
  - sample: {event: instructions, ip: parse, period: 310}
  - sample: {event: cycles, ip: parse, tid: 1001, period: 610}
  - sample: {event: instructions, ip: emit, tid: 1001, period: 1730, repeat: 2}
  - sample: {event: instructions, ip: idle, period: 1230}
  - read: {event: cycles, tid: 1001, value: 1351}
  - read: {event: instructions, tid: 1001, value: 3467}
  - read: {event: cycles, value: 653}
  - read: {event: instructions, value: 1549}
answers:
  report-events: |
    samples=4
    period=2000
    56.50% [.] parse
    37.00% [.] emit
    6.50% [.] main
    samples=4
    period=5000
    69.20% [.] emit
    24.60% [.] idle
    6.20% [.] parse
    samples=2
    period=50
    62.00% [.] emit
    38.00% [.] parse
  report-group: |
    samples=8
    period=7000
    56.50% 6.20% 2 1 1130 310 [.] parse
    37.00% 69.20% 1 2 740 3460 [.] emit
    6.50% 0.00% 1 0 130 0 [.] main
    0.00% 24.60% 0 1 0 1230 [.] idle
    samples=2
    period=50
    62.00% 1 31 [.] emit
    38.00% 1 19 [.] parse
  report-group-by-second: |
    samples=8
    period=7000
    37.00% 69.20% [.] emit
    0.00% 24.60% [.] idle
    56.50% 6.20% [.] parse
    6.50% 0.00% [.] main
    samples=2
    period=50
    62.00% [.] emit
    38.00% [.] parse
  # pool has 740 + 610 cycles, and app 310 + 1230 instructions.
  report-group-hierarchy: |
    samples=8
    period=7000
    67.50% 69.20% pool
      37.00% 69.20% [.] emit
      30.50% 0.00% [.] parse
    32.50% 30.80% app
      26.00% 6.20% [.] parse
      6.50% 0.00% [.] main
      0.00% 24.60% [.] idle
    samples=2
    period=50
    100.00% app
      62.00% [.] emit
      38.00% [.] parse
  # The sample that switches on does not count itself.
  report-switch: |
    samples=2
    period=1260
    58.73% [.] emit
    41.27% [.] parse
    samples=1
    period=19
    100.00% [.] parse
  report-thread-counts: [1000 1001 1351 3467, 1000 1000 653 1549]
  script-switch: [31 branch-misses, 520 cycles, 740 cycles, 19 branch-misses, 310 instructions]
  script-per-event: [branch-misses 31 19, cycles 130 520 740 610, instructions 310 1730 1730 1230]
