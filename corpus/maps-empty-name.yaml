title: A map with an empty name
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, work, spare, unused]}]
records:
  - comm: app
  - mmap2: {filename: "", start: 0x30000000, len: 0x1000}
  - sample: {stack: [main, work]}
