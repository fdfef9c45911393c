# The periods add up to 2000, so a share in percent is a period over 20.
title: The shares of inlined calls and of source lines
abi: sample-id
binaries:
  - path: /demo/app
    symbols:
      - {name: main, file: main.c, line: 11}
      - {name: work, file: work.c, line: 23, inlines: [{name: hash, file: hash.h, line: 5}]}
      - {name: leaf, file: leaf.c, line: 37}
records:
  - comm: app
  - sample: {stack: [main, work], period: 170}
  - sample: {stack: [main, work, hash], period: 930}
  - sample: {stack: [main, work, hash, leaf], period: 590}
  - sample: {stack: [main, work, leaf], period: 270}
  - sample: {stack: [main], period: 40}
answers:
  # A sample in an inlined call is its symbol's own: work has 170 + 930.
  report-inlined: |
    100.00% 2.00% [.] main
    98.00% 55.00% [.] work
    76.00% 0.00% [.] hash (inlined)
    43.00% 43.00% [.] leaf
  report-call-sites: |
    100.00% app
      930 main main.c:11;work work.c:23;hash hash.h:5 (inlined)
      590 main main.c:11;work work.c:23;hash hash.h:5 (inlined);leaf leaf.c:37
      270 main main.c:11;work work.c:23;leaf leaf.c:37
      170 main main.c:11;work work.c:23
      40 main main.c:11
