title: A new mapping splits the one under it
abi: sample-id
records:
  - mmap: {filename: /demo/under, start: 0x400000, len: 0x3000}
  - mmap: {filename: /demo/over, start: 0x401000, len: 0x1000}
  - sample: 0x400fff
  - sample: 0x401000
  - sample: 0x402000
  - sample: 0x403000
goldens:
  script: {format: script, fields: "ip,dso,dsoff"}
