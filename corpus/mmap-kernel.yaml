title: The kernel and a module are mapped with pid -1
abi: [sample-id, legacy]
records:
  - mmap: {pid: -1, tid: 0, time: 0, filename: "[kernel.kallsyms]_text",
           start: 0xffffffff81000000, len: 0x1000000, pgoff: 0xffffffff81000000}
  - mmap: {pid: -1, tid: 0, time: 0, filename: /demo/snd-hda.ko, start: 0xffffffffc0000000}
  - sample: {pid: 0, ip: 0xffffffff81000010}
  - sample: {pid: 0, ip: 0xffffffffc0000010}
goldens:
  script: {format: script, fields: "comm,pid,tid,ip,dso"}
