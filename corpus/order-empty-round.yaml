title: A round with nothing queued moves no limit
abi: sample-id
records:
  - finished_round
  - finished_round
  - sample: {time: 2, ip: 2}
  - finished_round
  - finished_round
  - finished_round
  - sample: {time: 4, ip: 4}
  - finished_round
  - sample: {time: 3, ip: 3}
