# The periods of the three runs add up to 2000, 5000 and 1000.
title: Three runs of a program, compared
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, parse, emit, old, fresh]}]
records:
  - comm: app
  - mmap: /demo/app
  - fork: {pid: 1000, tid: 1001}
  - comm: {tid: 1001, comm: pool}
  - sample: {time: 1.1, ip: parse, cpu: 1, period: 450, repeat: 2}
  - sample: {ip: emit, tid: 1001, period: 620}
  - sample: {ip: main, cpu: 1, period: 310}
  - sample: {ip: old, period: 170}
  - sample: {time: 3.1, ip: parse, cpu: 1, period: 1150}
  - sample: {ip: emit, tid: 1001, period: 910, repeat: 3}
  - sample: {ip: main, period: 470}
  - sample: {ip: main, cpu: 1, period: 350}
  - sample: {ip: fresh, period: 300}
  - sample: {time: 5.1, ip: parse, period: 530}
  - sample: {ip: emit, tid: 1001, period: 110}
  - sample: {ip: main, period: 360}
answers:
  # In the second run emit has 54.6%, parse 23%, main 16.4% and fresh 6%.
  diff-default: |
    31.00% +23.60% app [.] emit
    45.00% -22.00% app [.] parse
    +6.00% app [.] fresh
    15.50% +0.90% app [.] main
    8.50% app [.] old
  diff-delta: |
    31.00% +23.60% [.] emit
    +6.00% [.] fresh
    15.50% +0.90% [.] main
    45.00% -22.00% [.] parse
    8.50% [.] old
  # 2730 / 620, 820 / 310 and 1150 / 900
  diff-ratio: |
    31.00% 4.403226 [.] emit
    15.50% 2.645161 [.] main
    45.00% 1.277778 [.] parse
    N/A [.] fresh
    8.50% [.] old
  diff-weighted: |
    31.00% 6950 (2730 * 3) - (620 * 2) [.] emit
    15.50% 1840 (820 * 3) - (310 * 2) [.] main
    45.00% 1650 (1150 * 3) - (900 * 2) [.] parse
    N/A (300 * 3) - (0 * 2) [.] fresh
    8.50% [.] old
  diff-periods: |
    45.00% 900 -22.00% (1150 * 100 / 5000) - (900 * 100 / 2000) 1150 [.] parse
    31.00% 620 +23.60% (2730 * 100 / 5000) - (620 * 100 / 2000) 2730 [.] emit
    15.50% 310 +0.90% (820 * 100 / 5000) - (310 * 100 / 2000) 820 [.] main
    8.50% 170 [.] old
    0 +6.00% (300 * 100 / 5000) - (0 * 100 / 2000) 300 [.] fresh
  diff-matched: ["31.00% +23.60% [.] emit", "45.00% -22.00% [.] parse", "15.50% +0.90% [.] main"]
  diff-separated: ["31.00,4.403226,2730 / 620,pool", "69.00,1.644928,2270 / 1380,app"]
  diff-separated-delta: ["31.00,620,+23.60%,2730,pool", "69.00,1380,-23.60%,2270,app"]
  # 2 * 2730 - 5 * 620, and 2 * 2270 - 5 * 1380
  diff-separated-weights: ["31.00,2360,pool", "69.00,-2360,app"]
  # 900 and 310 of 1210, and then 1150 and 820 of 1970
  diff-relative: ["74.38% -16.00% [.] parse", "25.62% +16.00% [.] main"]
  # The same, and then 1150 and 350 of 1500
  diff-only-cpu: ["74.38% +2.29% [.] parse", "25.62% -2.29% [.] main"]
  # In the third run main has 36%, parse 53% and emit 11%.
  diff-three: |
    15.50% +0.90% +20.50% [.] main
    45.00% -22.00% +8.00% [.] parse
    31.00% +23.60% -20.00% [.] emit
