title: A deferred callchain releases its thread's samples
abi: sample-id
# Thread 1: two samples wait. The record has the second's cookie, so it is one
# match and one drop, and both are printed. Thread 2's sample is never released.
defaults: {ip: 0xffffffff81000010}
records:
  - sample: {pid: 1, callchain: [kernel, 0xffffffff81000010, user_deferred, 0xc1]}
  - sample: {pid: 2, callchain: [kernel, 0xffffffff81000020, user_deferred, 0xc2]}
  - sample: {pid: 1, callchain: [kernel, 0xffffffff81000030, user_deferred, 0xc3]}
  - callchain_deferred: {pid: 1, cookie: 0xc3, callchain: [0x401000, 0x402000]}
goldens:
  script: {format: script, fields: "tid,ip,sym"}
  unmerged: {format: script, fields: "tid,ip,sym", no-merge-callchains: true, hide-call-graph: true}
  threads: {format: threads}
