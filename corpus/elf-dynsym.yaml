title: A stripped library has only its exported names
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main]}
  - {path: /demo/libdemo.so, symbol_table: dynsym, symbols: [exported, {name: hidden, local: true}, leaf]}
records:
  - comm: app
  - sample: {stack: [main, exported, hidden, leaf]}
