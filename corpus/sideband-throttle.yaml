title: THROTTLE and UNTHROTTLE between samples
records:
  - sample
  - throttle: {stream_id: 2}
  - unthrottle: {stream_id: 2}
  - sample
