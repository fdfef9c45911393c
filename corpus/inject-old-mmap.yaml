title: A build id for a mapping in the older kind of record
abi: sample-id
binaries: [{path: /proc/self/cwd/app, build_id: "0102030405060708090a0b0c0d0e0f1011121314", symbols: [main]}]
# No real process has such a pid, so perf finds none to look into.
defaults: {pid: 4200000}
records:
  - mmap: {filename: /proc/self/cwd/app, start: 0x401000}
  - sample: {ip: main}
answers:
  inject-build-ids: 0102030405060708090a0b0c0d0e0f1011121314 app
  inject-mmap-build-ids: 0x401000(0x1000) 0x1000 0102030405060708090a0b0c0d0e0f1011121314 app
