title: A directory, as perf record --threads writes
abi: sample-id
records:
  - comm: {comm: demo, time: 0}
  - file: data.0
  - sample: {cpu: 0, time: 1}
  - sample: {cpu: 0, time: 3}
  - file: data.1
  - sample: {cpu: 1, time: 2}
