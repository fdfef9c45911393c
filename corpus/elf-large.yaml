title: Functions that are pages apart
abi: sample-id
binaries:
  - path: /demo/app
    symbols: [main, {name: near, offset: 0x1000}, {name: far, offset: 0x11000}, {name: last, offset: 0x12000}, spare, unused]
records:
  - comm: app
  - sample: {stack: [main, near, far], period: 20}
  - sample: {stack: [main, last], period: 1}
