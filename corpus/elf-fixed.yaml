title: A program at a fixed address
abi: sample-id
binaries: [{path: /demo/app, pie: false, symbols: [main, work, leaf, spare, unused]}]
records:
  - comm: app
  - sample: {stack: [main, work, leaf]}
