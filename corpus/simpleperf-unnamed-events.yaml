title: The first simpleperf lists its events' ids only beside their attrs
written_by: simpleperf
attr_size: 112
default_features: false
events:
  - {type: 0, config: 0, ids: [11, 12], sample_type: [ip, tid, time, id, cpu, period]}
  - {type: 1, config: 0, ids: [21, 22], sample_type: [ip, tid, time, id, cpu, period]}
features: {osrelease: 3.18.0, arch: aarch64}
records:
  - comm: app
  - mmap: /data/libdemo.so
  - sample: {event: 0, id: 12, cpu: 1, ip: 0x401000}
  - sample: {event: 1, id: 21, cpu: 0, ip: 0x401004}
  - sample: {event: 1, id: 22, cpu: 1, ip: 0x401008}
