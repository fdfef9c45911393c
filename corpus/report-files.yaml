# The periods add up to 2000, so a share in percent is a period over 20.
title: The stacks of two functions of one source file
abi: sample-id
binaries:
  - path: /demo/app
    symbols:
      - {name: main, file: main.c, line: 11}
      - {name: parse, file: text.c, line: 23}
      - {name: emit, file: text.c, line: 57}
records:
  - comm: app
  - sample: {stack: [main, parse], period: 310, repeat: 3}
  - sample: {stack: [main, parse, emit], period: 270, repeat: 2}
  - sample: {stack: [main, emit], period: 95, repeat: 4}
  - sample: {stack: [main], period: 150}
answers:
  report-merged-stacks: [92.50% text.c, 930 main;parse, 540 main;parse;emit, 380 main;emit, 7.50% main.c, 150 main]
  report-merged-counts: [92.50% text.c, 3 main;parse, 2 main;parse;emit, 4 main;emit, 7.50% main.c, 1 main]
  # A sample counts once for a file, however many of its frames are there.
  report-children-files: [100.00% 7.50% main.c, 92.50% 92.50% text.c]
