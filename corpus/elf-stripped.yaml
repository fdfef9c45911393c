title: A stack through a library with no names
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main, leaf, spare, unused]}
  - {path: /demo/libdemo.so, symbol_table: none, symbols: [first, second, spare, unused]}
records:
  - comm: app
  - sample: {stack: [main, first, second, leaf]}
