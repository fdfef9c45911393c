title: A guest's records on the host's clock and CPUs
abi: sample-id
events: [{name: cycles, ids: [11, 12], mmap: true, sample_type: [ip, tid, time, cpu, period, identifier]}]
defaults: {pid: 4200000}
records:
  - id_index: [{id: 11, idx: 0, cpu: 0, tid: -1}, {id: 12, idx: 1, cpu: 1, tid: -1}]
  - finished_init
  # As the host, it runs the virtual CPU 0 on CPU 1, and the other way round.
  - comm: {time: 1.1, tid: 4200001, comm: CPU 0/KVM, cpu: 0, sample_id.identifier: 11}
  - comm: {time: 1.2, tid: 4200002, comm: CPU 1/KVM, cpu: 0, sample_id.identifier: 11}
  - switch_cpu_wide: {time: 1.3, cpu: 1, next_prev_pid: 4200000, next_prev_tid: 4200001, sample_id.identifier: 12}
  - switch_cpu_wide: {time: 1.4, cpu: 0, next_prev_pid: 4200000, next_prev_tid: 4200002, sample_id.identifier: 11}
  - finished_round
  - comm: {time: 5.5, pid: 70, comm: first, cpu: 0, sample_id.identifier: 11}
  - comm: {time: 8.3, pid: 80, comm: second, cpu: 1, sample_id.identifier: 12}
  - sample: {time: 9, identifier: 11}
answers:
  # A time is (t - 1) / 2.
  inject-guest: |
    VCPU:000 [001] 2.250000: first:70/70
    VCPU:001 [000] 3.650000: second:80/80
