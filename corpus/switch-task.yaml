title: A task is switched out, preempted and in
abi: sample-id
defaults: {pid: 1000, tid: 1001, cpu: 3}
records:
  - switch: {out: true}
  - switch
  - switch: {out: true, preempt: true}
goldens:
  "4.16": {dialect: 4.16}
