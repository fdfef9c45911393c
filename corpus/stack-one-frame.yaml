title: A stack of one frame, after a deeper one
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, work, leaf, spare, unused]}]
records:
  - comm: app
  - sample: {stack: [main, work, leaf], period: 20}
  - sample: {stack: [main], period: 1}
