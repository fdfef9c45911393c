title: A stripped library has only its exported names
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main, spare, unused]}
  - {path: /demo/libdemo.so, symbol_table: dynsym, symbols: [exported, {name: hidden, local: true}, leaf, spare, unused]}
records:
  - comm: app
  - sample: {stack: [main, exported, hidden, leaf]}
