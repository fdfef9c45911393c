title: Two CPUs' buffers are merged by time
records:
  - sample: {cpu: 0, time: 1, ip: 1}
  - sample: {cpu: 0, time: 3, ip: 3}
  - sample: {cpu: 1, time: 2, ip: 2}
  - sample: {cpu: 1, time: 4, ip: 4}
  - finished_round
