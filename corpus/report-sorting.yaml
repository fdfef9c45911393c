# The periods add up to 5000, so a share in percent is a period over 50.
title: Ten samples, by each key and through each filter
abi: sample-id
features:
  nrcpus: {available: 4, online: 4}
  cpu_topology:
    sockets: [0-1, 2-3]
    cores: ["0", "1", "2", "3"]
    cpus: [{core: 0, socket: 0}, {core: 1, socket: 0}, {core: 0, socket: 1}, {core: 1, socket: 1}]
  sample_time: {first: 1.01, last: 1.51}
binaries:
  - path: /demo/app
    symbols:
      - {name: main, file: main.c, line: 11, size: 256}
      - {name: parse, file: text.c, line: 23, size: 96}
      - {name: emit, file: text.c, line: 57, size: 320}
  - {path: /demo/libz.so, symbols: [{name: inflate, file: z.c, line: 5, size: 8704}]}
kernel: [sys_read]
defaults: {pid: 100}
records:
  - comm: server
  - mmap: /demo/app
  - mmap: /demo/libz.so
  - fork: {pid: 100, tid: 101}
  - fork: {pid: 100, tid: 102}
  - fork: {pid: 200, tid: 200, ppid: 100, ptid: 100}
  - comm: {tid: 101, comm: pool-1}
  - comm: {tid: 102, comm: pool-23}
  - comm: {pid: 200, comm: cron}
  - sample: {time: 1.01, tid: 100, cpu: 0, ip: main+0x10, period: 310}
  - sample: {time: 1.04, tid: 101, cpu: 1, ip: parse+0x8, period: 720}
  - sample: {time: 1.12, tid: 102, cpu: 2, ip: parse+0x14, period: 455}
  - sample: {time: 1.17, tid: 101, cpu: 1, ip: inflate+0x20, period: 1130}
  - sample: {time: 1.23, pid: 200, cpu: 3, ip: inflate+0x20, period: 265}
  - sample: {time: 1.26, tid: 100, cpu: 0, ip: sys_read+0x4, period: 590}
  - sample: {time: 1.31, tid: 102, cpu: 3, ip: emit+0xc, period: 185}
  - sample: {time: 1.38, tid: 101, cpu: 2, ip: parse+0x8, period: 840}
  - sample: {time: 1.44, pid: 200, cpu: 3, ip: sys_read+0x4, period: 410}
  - sample: {time: 1.51, pid: 200, cpu: 1, ip: 0x1234, period: 95}
answers:
  # Only 720 and 840 share a row.
  report-default: |
    31.20% pool-1 app [.] parse
    22.60% pool-1 libz.so [.] inflate
    11.80% server [kernel.kallsyms] [k] sys_read
    9.10% pool-23 app [.] parse
    8.20% cron [kernel.kallsyms] [k] sys_read
    6.20% server app [.] main
    5.30% cron libz.so [.] inflate
    3.70% pool-23 app [.] emit
    1.90% cron [unknown] [.] 0x1234
  # 720 + 1130 + 840; 310 + 590; 265 + 410 + 95; 455 + 185
  report-comm: |
    53.80% 3 2690 pool-1
    18.00% 2 900 server
    15.40% 3 770 cron
    12.80% 2 640 pool-23
  report-comm-nodigit: [66.60% pool-<N>, 18.00% server, 15.40% cron]
  report-thread: [100:server 900, 101:pool-1 2690, 102:pool-23 640, 200:cron 770]
  report-process: [100:server 4230, 200:cron 770]
  report-modes: |
    53.80% 0.00% 53.80% pool-1
    18.00% 11.80% 6.20% server
    15.40% 8.20% 7.20% cron
    12.80% 0.00% 12.80% pool-23
  # sys_read has 590 + 410, parse 720 + 455 + 840, and inflate 1130 + 265.
  report-names: |
    [kernel.kallsyms] [k] sys_read 1000
    app [.] emit 185
    app [.] main 310
    app [.] parse 2015
    libz.so [.] inflate 1395
  report-comm-names: |
    cron [.] inflate 265
    cron [k] sys_read 410
    pool-1 [.] inflate 1130
    pool-1 [.] parse 1560
    pool-23 [.] emit 185
    pool-23 [.] parse 455
    server [.] main 310
    server [k] sys_read 590
  # The code of app takes one page, and that of libz.so three.
  report-sizes: [4096 96 2015, 4096 256 310, 4096 320 185, 12288 8704 1395]
  report-offsets: |
    1560 [.] parse+0x8
    1395 [.] inflate+0x20
    1000 [k] sys_read+0x4
    455 [.] parse+0x14
    310 [.] main+0x10
    185 [.] emit+0xc
  # 310 + 590; 720 + 1130 + 95; 455 + 840; 265 + 185 + 410
  report-cpus: [000 000 900, 000 001 1945, 001 002 1295, 001 003 860]
  # The multiples of 0.15 s
  report-quanta: [0.900000 2 1030, 1.050000 2 1585, 1.200000 3 1040, 1.350000 2 1250, 1.500000 1 95]
  # The multiples of 0.400007 s
  report-fine-quanta: [0.800014000 2615, 1.200021000 2385]
  report-srcline: [40.30% text.c:23, 27.90% z.c:5, 6.20% main.c:11, 3.70% text.c:57]
  report-srcfile: [44.00% text.c, 27.90% z.c, 6.20% main.c]
  # Without the sample that has no symbol, these are shares of 4905.
  report-hierarchy: |
    51.17% app
      41.08% [.] parse
        31.80% pool-1
        9.28% pool-23
      6.32% [.] main
        6.32% server
      3.77% [.] emit
        3.77% pool-23
    28.44% libz.so
      28.44% [.] inflate
        23.04% pool-1
        5.40% cron
    20.39% [kernel.kallsyms]
      20.39% [k] sys_read
        12.03% server
        8.36% cron
  report-hierarchy-limit: |
    53.80% 3 pool-1
      31.20% 2 [.] parse
      22.60% 1 [.] inflate
    18.00% 2 server
      no entry >= 13.00%
    15.40% 3 cron
      no entry >= 13.00%
  # Shares of 2015 + 1395
  report-hierarchy-filter: |
    78.89% pool-1
      45.75% app
        45.75% [.] parse
      33.14% libz.so
        33.14% [.] inflate
    13.34% pool-23
      13.34% app
        13.34% [.] parse
    7.77% cron
      7.77% libz.so
        7.77% [.] inflate
  report-separated: [53.80%;3;2690;pool-1, 18.00%;2;900;server, 15.40%;3;770;cron, 12.80%;2;640;pool-23]
  report-only-comms: |
    samples=10
    period=5000
    11.80% [k] sys_read
    9.10% [.] parse
    6.20% [.] main
    3.70% [.] emit
  # 2015 + 310 + 185
  report-only-dso: |
    samples=5
    period=2510
    80.28% [.] parse
    12.35% [.] main
    7.37% [.] emit
  report-only-symbols: |
    samples=10
    period=5000
    22.60% pool-1 [.] inflate
    5.30% cron [.] inflate
    3.70% pool-23 [.] emit
  report-symbol-filter: ["22.60% pool-1 [.] inflate", "6.20% server [.] main", "5.30% cron [.] inflate"]
  report-symbol-argument: ["27.90% [.] inflate", "6.20% [.] main"]
  report-only-pid: [samples=10, period=5000, 53.80% 101:pool-1, 18.00% 100:server, 12.80% 102:pool-23]
  report-only-tids: [samples=10, period=5000, 15.40% 200:cron, 12.80% 102:pool-23]
  # 1295, 590 and 310
  report-only-cpus: |
    samples=4
    period=2195
    59.00% [.] parse
    26.88% [k] sys_read
    14.12% [.] main
  # 840; 265 + 410; 455 + 185
  report-only-socket: [38.98% 001 pool-1, 31.32% 001 cron, 29.70% 001 pool-23]
  # Both ends of a range count: 2690 and 640.
  report-only-times: [samples=5, period=3330, 80.78% pool-1, 19.22% pool-23]
  # From 1.11 to 1.21, and from 1.41: 1130; 410 + 95; 455
  report-only-slices: [samples=4, period=2090, 54.07% pool-1, 24.16% cron, 21.77% pool-23]
  # Up to 1.06, and from 1.36: 720 + 840; 410 + 95; 310
  report-only-percents: [samples=5, period=2375, 65.68% pool-1, 21.26% cron, 13.05% server]
  report-limit: |
    samples=10
    period=5000
    40.30% [.] parse
    27.90% [.] inflate
    20.00% [k] sys_read
    6.20% [.] main
  script-only-comms: [310, 455, 590, 185]
  script-only-pid: [265, 410, 95]
  script-only-tids: [310, 720, 1130, 590, 840]
  script-only-dsos: [1130, 265, 590, 410]
  script-only-symbols: [310, 720, 455, 840]
  script-only-cpus: [720, 1130, 265, 185, 410, 95]
  script-only-times: [720, 455, 1130, 185, 840]
  script-only-slice: [455, 1130]
  script-relative-times: [0.000000, 0.030000, 0.110000, 0.160000, 0.220000, 0.250000, 0.300000, 0.370000, 0.430000, 0.500000]
  script-time-steps: [0.000000, 0.030000, 0.080000, 0.050000, 0.060000, 0.030000, 0.050000, 0.070000, 0.060000, 0.070000]
  script-srcline: [main, main.c:11, parse, text.c:23, emit, text.c:57]
  # The code starts 0x1000 into each file, and parse 256 bytes after that.
  script-file-offsets: |
    parse (/demo/app+0x1108)
    inflate (/demo/libz.so+0x1020)
    parse (/demo/app+0x1108)
