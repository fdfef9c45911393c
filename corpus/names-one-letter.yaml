title: C functions whose names are also codes of C++ types
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, f, d, spare, unused]}]
records:
  - comm: app
  - sample: {stack: [main, f, d]}
