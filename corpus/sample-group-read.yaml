title: A group's sample stands for each counter that moved
abi: sample-id
events: [cycles, instructions]
records:
  - sample: {read: [100, 30]}
  - sample: {read: [250, 30]}
goldens:
  script: {format: script, fields: "period,event"}
