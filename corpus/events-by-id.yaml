title: Two events with one layout, told apart by id
events:
  - {name: cycles, ids: [11, 12], sample_type: [ip, tid, time, id, cpu, period]}
  - {name: instructions, ids: [21, 22], sample_type: [ip, tid, time, id, cpu, period]}
records:
  - sample: {id: 22}
  - sample: {id: 11}
  - read: {id: 21, value: 5}
goldens:
  stats: {format: stats}
