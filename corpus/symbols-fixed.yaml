title: Symbols of a program at a fixed address
abi: sample-id
binaries:
  - {path: /demo/fixed, base: 0x8048000, symbols: [_start, main]}
records:
  - mmap: /demo/fixed
  - sample: _start
  - sample: main+0xff
goldens:
  script: {format: script, fields: "ip,sym,symoff,dso"}
