title: A buffer that is written backwards
abi: sample-id
# The newest record comes first, and may be older than an earlier round.
events: [{name: cycles, write_backward: true}]
records:
  - sample: {time: 6, ip: 6}
  - sample: {time: 5, ip: 5}
  - finished_round
  - sample: {time: 7, ip: 7}
  - finished_round
  - sample: {time: 2, ip: 2}
  - sample: {time: 1, ip: 1}
