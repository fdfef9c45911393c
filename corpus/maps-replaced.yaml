title: A library is mapped where another one was
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main]}
  - {path: /demo/libold.so, symbols: [old_call, old_work]}
  - {path: /demo/libnew.so, symbols: [new_call, new_work]}
records:
  - comm: app
  - mmap2: {filename: /demo/libold.so, start: 0x70000000}
  - sample: {stack: [main, old_call, old_work], period: 20}
  - mmap2: {filename: /demo/libnew.so, start: 0x70000000}
  - sample: {stack: [main, new_call, new_work], period: 1}
