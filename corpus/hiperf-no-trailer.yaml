title: With Arm SPE, hiperf asks for trailers, and adds none to the records that it makes up
written_by: hiperf
attr_size: 120
default_features: false
events: [{name: arm_spe_0, type: 8, config: 0x700010007, sample_type: [identifier, ip, tid, time, id, stream_id, cpu, period]}]
features:
  arch: aarch64
  event_desc: auto
  hiperf_record_time: Thu Jan  1 00:00:00 1970
records:
  - comm: {comm: app, comm.room: 4, tail: "", trailer: false, misc: user}
  - mmap2: {filename: /system/lib/libdemo.so, filename.room: 23, tail: "", trailer: false}
  # This one is the kernel's.
  - comm: {comm: worker, time: 2}
