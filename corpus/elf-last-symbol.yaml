title: An address in the last symbol of a position-independent program
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, first, last]}]
records:
  - comm: app
  - sample: {stack: [main, first], period: 20}
  - sample: {stack: [main, last], period: 1}
