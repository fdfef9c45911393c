title: Samples at a function's first and last byte
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, before, leaf, after, spare, unused]}]
records:
  - comm: app
  - sample: {stack: [main, leaf+0], period: 20}
  - sample: {stack: [main, leaf+0xff], period: 1}
