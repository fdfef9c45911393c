title: A library is mapped where another one was
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main, spare, unused]}
  - {path: /demo/libold.so, symbols: [old_call, old_work, spare, unused]}
  - {path: /demo/libnew.so, symbols: [new_call, new_work, spare, unused]}
records:
  - comm: app
  - mmap2: {filename: /demo/libold.so, start: 0x70000000}
  - sample: {stack: [main, old_call, old_work], period: 20}
  - mmap2: {filename: /demo/libnew.so, start: 0x70000000}
  - sample: {stack: [main, new_call, new_work], period: 1}
