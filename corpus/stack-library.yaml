title: Stacks through a program and its library, with recursion
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main, work, walk, spare, unused]}
  - {path: /demo/libdemo.so, symbols: [leaf, call_back, spare, unused]}
records:
  - comm: app
  - sample: {stack: [main, work, leaf], period: 500, repeat: 2}
  - sample: {stack: [main, walk, walk, walk, leaf], period: 70}
  - sample: {stack: [main, call_back, work], period: 3}
