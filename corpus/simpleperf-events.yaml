title: simpleperf names two events without EVENT_DESC, and adds an id later
written_by: simpleperf
default_features: false
events:
  - {type: 0, config: 0, ids: [11, 12], sample_type: [ip, tid, time, id, cpu, period]}
  - {type: 1, config: 0, ids: [21, 22], sample_type: [ip, tid, time, id, cpu, period]}
features:
  osrelease: 6.1.0
  arch: aarch64
  simpleperf_meta_info: [{key: event_type_info, value: "cpu-cycles,0,0\ncpu-clock,1,0"}]
records:
  - comm: app
  - mmap2: /data/libdemo.so
  - sample: {id: 12, cpu: 1, ip: 0x401000}
  - sample: {id: 21, cpu: 0, ip: 0x401004}
  # A third CPU has come online.
  - simpleperf_event_id: [{attr: 0, id: 31}, {attr: 1, id: 32}]
  - sample: {event: 1, id: 32, cpu: 2, ip: 0x401008}
  - sample: {event: 0, id: 31, cpu: 2, ip: 0x40100c}
