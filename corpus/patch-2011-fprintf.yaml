title: One printer for every record (2011)
defaults: {pid: 4100, tid: 4101}
records:
  - comm: {comm: worker, exec: true}
  - mmap: {filename: /demo/worker, start: 0x400000, len: 0x2000, pgoff: 0x1000}
  - fork: {pid: 4200, tid: 4201}
  - lost: 7
  - exit: {pid: 4200, tid: 4201}
goldens:
  "3.3": {dialect: 3.3}
