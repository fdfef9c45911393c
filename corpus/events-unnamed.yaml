title: Events with no description are named by their attrs
abi: sample-id
features: {event_desc: null}
events: ["instructions:upp", "cache-misses:kp", task-clock]
records:
  - sample: {event: 0}
  - sample: {event: 1}
  - sample: {event: 2}
