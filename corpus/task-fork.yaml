title: A child inherits its name and its maps
abi: [sample-id, legacy]
records:
  - comm: parent
  - mmap: /demo/parent
  - fork: 1001
  - mmap: {filename: /demo/later, start: 0x400000}
  - fork: {pid: 1000, tid: 1002}
  - sample: {pid: 1001}
  - sample: {pid: 1000, tid: 1002}
goldens:
  script: {format: script, fields: "comm,pid,tid,ip,dso"}
