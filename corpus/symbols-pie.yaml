title: Symbols of a position-independent program and its library
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main, {name: work, size: 0x20}]}
  - {path: /demo/lib.so, symbols: [{name: helper, offset: 0x2040}]}
records:
  - mmap2: {filename: /demo/app, start: 0x56000000}
  - mmap2: {filename: /demo/lib.so, start: 0x77000000}
  - sample: {ip: helper+4, callchain: [user, helper+4, work+0x1f, work+0x20, main+0x10]}
goldens:
  script: {format: script}
