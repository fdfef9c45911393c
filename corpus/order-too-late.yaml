title: A record two rounds late comes out of order
abi: sample-id
records:
  - sample: {time: 2, ip: 2}
  - finished_round
  - sample: {time: 3, ip: 3}
  - finished_round
  - sample: {time: 1, ip: 1}
