# The periods add up to 5000, so a share in percent is a period over 50.
title: Callers and callees, with recursion and a call into the kernel
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main, parse, emit, idle]}
  - {path: /demo/libc.so, symbols: [alloc]}
kernel: [fault]
records:
  - comm: app
  - sample: {stack: [main, parse, alloc], period: 620, repeat: 2}
  - sample: {stack: [main, emit, alloc], period: 730}
  - sample: {stack: [main, parse, parse, alloc], period: 115, repeat: 3}
  - sample: {stack: [main, parse], period: 910}
  - sample: {stack: [main, emit, alloc, fault], period: 1060}
  - sample: {stack: [main], period: 135}
  - sample: {stack: [main, emit], period: 385}
  - sample: {stack: [idle], period: 195}
answers:
  # alloc has 1240 + 730 + 345 itself, and 1060 below it. parse counts once
  # where it is twice: 1240 + 345 + 910. emit has 730 + 1060 + 385.
  report-children: |
    96.10% 2.70% [.] main
    67.50% 46.30% [.] alloc
    49.90% 18.20% [.] parse
    43.50% 7.70% [.] emit
    21.20% 21.20% [k] fault
    3.90% 3.90% [.] idle
  # app has 910 + 135 + 385 + 195 itself.
  report-children-dso: |
    100.00% 32.50% app app
    67.50% 46.30% app libc.so
    21.20% 21.20% app [kernel.kallsyms]
  # In the last two frames, emit has 730 + 385, and main 910 + 135 + 385.
  report-max-stack: |
    67.50% 46.30% [.] alloc
    49.90% 18.20% [.] parse
    28.60% 2.70% [.] main
    22.30% 7.70% [.] emit
    21.20% 21.20% [k] fault
    3.90% 3.90% [.] idle
  report-callees: |
    96.10% 2.70% [.] main
      49.90% parse
        24.80% alloc
        6.90% parse
              alloc
      43.50% emit
        35.80% alloc
          21.20% fault
  report-callers: |
    46.30% [.] alloc
        1585 parse
          1240 main
          345 parse
              main
        730 emit
            main
  # 1585 and 730 of 2315; 1240 and 345 of 1585
  report-fractal: |
    46.30% [.] alloc
        68.47% parse
          78.23% main
          21.77% parse
                 main
        31.53% emit
               main
  # The third stack has under 10%.
  report-flat: |
    46.30% [.] alloc
      24.80%
        alloc
        parse
        main
      14.60%
        alloc
        emit
        main
  # The two heaviest.
  report-folded-shares: ["46.30% [.] alloc", 24.80% alloc;parse;main, 14.60% alloc;emit;main]
  report-folded-counts: |
    46.30% libc.so
      2 main;parse;alloc
      1 main;emit;alloc
      3 main;parse;parse;alloc
    32.50% app
      1 main;parse
      1 main;emit
      1 idle
      1 main
    21.20% [kernel.kallsyms]
      1 main;emit;alloc;fault
  # Branches of under 15% are cut.
  report-graph-limit: |
    46.30% libc.so
      main
        31.70% parse
          24.80% alloc
    32.50% app
      28.60% main
        18.20% parse
    21.20% [kernel.kallsyms]
      main
      emit
      alloc
      fault
  # Whatever is below the outermost parse is its own.
  report-ignore-callees: |
    49.90% [.] parse
      2495 parse;main
    21.20% [k] fault
      1060 fault;alloc;emit;main
  # Each binary's heaviest stack.
  report-settings: |
    46.30% libc.so
      24.80% alloc;parse;main
    32.50% app
      18.20% parse;main
    21.20% [kernel.kallsyms]
      21.20% fault;alloc;emit;main
  report-parent: [49.90% parse, 43.50% emit, "6.60% [other]"]
  report-only-parent: |
    21.20% [k] fault emit
    14.60% [.] alloc emit
    7.70% [.] emit emit
  script-max-stack: [app;parse;alloc 1585, app;emit;alloc 730, app;main;parse 910, app;alloc;fault 1060,
                     app;main 135, app;main;emit 385, app;idle 195]
  script-stop-at: [app;parse;alloc 1585, app;emit;alloc 730, app;parse 910, app;emit;alloc;fault 1060,
                   app;main 135, app;emit 385, app;idle 195]
