title: What perf record writes before its first sample
abi: sample-id
records:
  - time_conv: {time_shift: 31, time_mult: 1000, time_zero: 7}
  - time_conv: {time_shift: 31, time_mult: 1000, time_zero: 7, time_cycles: 8, time_mask: 0xff, cap_user_time_zero: 1}
  - id_index: [{idx: 0, cpu: 2, tid: -1}]
  - event_update: {kind: unit, unit: msec}
  - event_update: {kind: scale, scale: 0.5}
  - event_update: {kind: name, name: renamed}
  - thread_map: [{pid: 1000, comm: demo}]
  - finished_init
  - sample
