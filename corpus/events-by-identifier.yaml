title: Two layouts, told apart by identifier
abi: sample-id
events:
  - {name: cycles, sample_type: [identifier, ip, tid, time, period]}
  - {name: cpu-clock, sample_type: [identifier, ip, tid, time, addr, cpu, period]}
records:
  # perf gives id 0 to what it makes up for a running task.
  - comm: {comm: running, id: 0, time: 0}
  - lost: {event: cpu-clock, cpu: 3, lost: 9}
  - sample: {event: cpu-clock, cpu: 3, addr: 0xadd}
  - sample: {event: cycles}
goldens:
  script: {format: script, show-lost-events: true}
