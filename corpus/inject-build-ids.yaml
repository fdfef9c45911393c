title: The build ids of the binaries that samples and their callers are in
abi: sample-id
events: [{name: cycles, mmap: true}]
binaries:
  - {path: /proc/self/cwd/app, build_id: "0102030405060708090a0b0c0d0e0f1011121314", symbols: [main, work]}
  - {path: /proc/self/cwd/libcaller.so, build_id: "2122232425262728292a2b2c2d2e2f3031323334", symbols: [each]}
  - {path: /proc/self/cwd/libidle.so, build_id: "4142434445464748494a4b4c4d4e4f5051525354", symbols: [idle]}
  - {path: /proc/self/cwd/libz.so, build_id: "6162636465666768696a6b6c6d6e6f7071727374", symbols: [{name: inflate, size: 0x2200}]}
# No real process has such a pid, so perf finds none to look into.
defaults: {pid: 4200000}
records:
  - comm: app
  - mmap2: {filename: /proc/self/cwd/app, start: 0x401000, ino: 71}
  - mmap2: {filename: /proc/self/cwd/libcaller.so, start: 0x7001000, ino: 72}
  - mmap2: {filename: /proc/self/cwd/libidle.so, start: 0x7101000, ino: 73}
  - mmap2: {filename: /proc/self/cwd/libz.so, start: 0x7201000, ino: 74}
  - sample: {stack: [main, inflate], period: 7}
  - sample: {stack: [main, each, work], period: 30}
answers:
  inject-build-ids: &used |
    0102030405060708090a0b0c0d0e0f1011121314 app
    2122232425262728292a2b2c2d2e2f3031323334 libcaller.so
    6162636465666768696a6b6c6d6e6f7071727374 libz.so
  inject-from-pipe: *used
  inject-all-build-ids: |
    0102030405060708090a0b0c0d0e0f1011121314 app
    2122232425262728292a2b2c2d2e2f3031323334 libcaller.so
    4142434445464748494a4b4c4d4e4f5051525354 libidle.so
    6162636465666768696a6b6c6d6e6f7071727374 libz.so
  inject-known-build-id: a1b2c3d4e5f60718 libz.so
  inject-long-build-id: a1b2c3d4e5f60718293a4b5c6d7e8f9001122334 libz.so
  inject-mmap-build-ids: |
    0x401000(0x1000) 0x1000 0102030405060708090a0b0c0d0e0f1011121314 app
    0x7001000(0x1000) 0x1000 2122232425262728292a2b2c2d2e2f3031323334 libcaller.so
    0x7101000(0x1000) 0x1000 4142434445464748494a4b4c4d4e4f5051525354 libidle.so
    0x7201000(0x3000) 0x1000 6162636465666768696a6b6c6d6e6f7071727374 libz.so
  inject-used-mmaps: |
    0x7201000(0x3000) 0x1000 libz.so
    0x401000(0x1000) 0x1000 app
    0x7001000(0x1000) 0x1000 libcaller.so
  inject-to-pipe: &stacks [app;main;inflate 7, app;main;each;work 30]
  inject-aslr: *stacks
