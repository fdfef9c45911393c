title: simpleperf's index of AUXTRACE records has no count
written_by: simpleperf
default_features: false
events: [{type: 8, config: 0x4000, sample_type: [ip, tid, time, id, cpu, period]}]
features:
  osrelease: 6.1.0
  arch: aarch64
  simpleperf_meta_info: [{key: event_type_info, value: "cs-etm,8,0"}]
  simpleperf_auxtrace: auto
records:
  - comm: app
  - auxtrace: {data: "0102030405060708090a0b0c0d0e0f10"}
