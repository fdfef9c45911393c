title: Major and minor faults for each thread (2014)
abi: sample-id
records:
  - comm: {pid: 10, comm: fifteen-letters}
  - mmap2: {pid: 10, filename: /demo/data, start: 0x400000, pgoff: 0x2000}
  - fork: {pid: 11, ppid: 10}
  - sample: {pid: 10, event: major-faults, time: 1, ip: 0x400010, addr: 0x400800}
  - sample: {pid: 10, event: minor-faults, time: 1.0015, ip: 0x400020, addr: 0x900000}
  - sample: {pid: 10, event: page-faults, time: 1.002, ip: 0x400030, addr: 0x400900}
  - sample: {pid: 11, event: major-faults, time: 1.25, ip: 0x400040, addr: 0x401000}
goldens:
  threads: {format: threads}
  faults: {format: faults}
