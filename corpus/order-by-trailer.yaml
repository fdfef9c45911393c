title: FORK sorts by its trailer, not by its own time
abi: sample-id
records:
  - fork: {pid: 1001, time: 1, sample_id.time: 3}
  - sample: {time: 2}
