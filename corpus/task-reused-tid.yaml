title: A tid that is used again starts afresh
abi: sample-id
records:
  - comm: init
  - fork: 1001
  - comm: {pid: 1001, comm: first}
  - exit: 1001
  - sample: {pid: 1001}
  - fork: 1001
  - sample: {pid: 1001}
goldens:
  # The sample after the EXIT has lost its name since perf 6.5.
  script: {format: script, fields: "comm,tid"}
  "6.1": {format: script, fields: "comm,tid", dialect: 6.1}
