title: Context switches of an event that has no cpu field
abi: sample-id
events: [{name: cycles, sample_type: [ip, tid, time, period]}]
binaries: [{path: /demo/app, symbols: [main, work, spare, unused]}]
records:
  - comm: app
  - sample: {stack: [main, work], period: 20}
  - switch: {out: true}
  - switch
  - sample: {stack: [main, work], period: 1}
