title: Names in a debug file that is found by build id
abi: sample-id
binaries: [{path: /demo/app, debug_file: build-id, symbols: [main, work, leaf, spare, unused]}]
records:
  - comm: app
  - sample: {stack: [main, work, leaf]}
