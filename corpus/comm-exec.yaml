title: exec renames a thread from then on
abi: sample-id
records:
  - comm: sh
  - sample
  - comm: {comm: ls, exec: true}
  - sample
goldens:
  script: {format: script, fields: "comm,tid,misc", show-task-events: true}
