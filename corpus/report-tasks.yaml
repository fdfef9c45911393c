title: A tree of tasks, and what each has mapped
abi: sample-id
records:
  - comm: {pid: 10, comm: shell}
  - mmap2: {pid: 10, filename: /demo/shell, start: 0x10000, len: 0x5000, pgoff: 0x1000, ino: 71}
  - fork: {pid: 40, tid: 40, ppid: 10, ptid: 10}
  - fork: {pid: 20, tid: 20, ppid: 10, ptid: 10}
  - fork: {pid: 50, tid: 50, ppid: 20, ptid: 20}
  - comm: {pid: 20, comm: make}
  - mmap2: {pid: 20, filename: /demo/plugin.so, start: 0x12000, len: 0x1000, pgoff: 0x7000, ino: 93, prot: 7, flags: 1}
  - fork: {pid: 40, tid: 41, ppid: 40, ptid: 40}
  - comm: {pid: 40, tid: 41, comm: reader}
  - sample: {pid: 20}
answers:
  report-tasks: [10 10 -1 shell, 20 20 10 make, 50 50 20 shell, 40 40 10 shell, 40 41 40 reader]
  # The plugin splits a mapping in make alone, and the upper part starts 0x3000 further into the file.
  report-mmaps: |
    10 10 -1 shell
      10000-15000 00001000 71 /demo/shell
    20 20 10 make
      10000-12000 00001000 71 /demo/shell
      12000-13000 00007000 93 /demo/plugin.so
      13000-15000 00004000 71 /demo/shell
    50 50 20 shell
      10000-15000 00001000 71 /demo/shell
    40 40 10 shell
      10000-15000 00001000 71 /demo/shell
    40 41 40 reader
      10000-15000 00001000 71 /demo/shell
  report-mmap-access: [/demo/plugin.so rwxs, /demo/shell r-xp]
