title: Of the binaries that have a build id, only some have samples
abi: sample-id
binaries:
  - {path: /demo/app, cached: true, symbols: [main, spare], build_id: a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4}
  - {path: /demo/libidle.so, cached: true, symbols: [idle], build_id: c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4}
  - {path: /demo/libshort.so, cached: true, symbols: [pack, unpack], build_id: e1e2e3e4e5e6e7e8e9eaebecedeeeff0}
records:
  - comm: app
  - mmap2: /demo/app
  - mmap2: /demo/libidle.so
  - mmap2: /demo/libshort.so
  - sample: main
  - sample: pack
answers:
  build-ids:
    - a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4 /demo/app
    - c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4 /demo/libidle.so
    - e1e2e3e4e5e6e7e8e9eaebecedeeeff0 /demo/libshort.so
  build-ids-hit:
    - a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4 /demo/app
    - e1e2e3e4e5e6e7e8e9eaebecedeeeff0 /demo/libshort.so
