# perf 3.x rounds the name's length up to a multiple of 8, and counts no NUL.
title: An EVENT_TYPE record whose name has no NUL
abi: sample-id
pipe: true
events: [branches]
records:
  - event_type: {config: 4, name: branches, name.room: 8}
  - sample
