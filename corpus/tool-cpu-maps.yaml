title: Each form of CPU_MAP
abi: sample-id
records:
  - cpu_map: [0, 2, -1]
  - cpu_map: {kind: mask, mask: [0x5]}
  - cpu_map: {kind: mask, long_size: 8, mask: [0x81]}
  - cpu_map: {kind: range, start_cpu: 1, end_cpu: 7}
  - event_update: {kind: cpus, cpus: {kind: range, end_cpu: 3}}
  - sample
