title: Names in a debug file that is found by .gnu_debuglink
abi: sample-id
binaries: [{path: /demo/app, debug_file: debuglink, symbols: [main, work, leaf, spare, unused]}]
records:
  - comm: app
  - sample: {stack: [main, work, leaf]}
