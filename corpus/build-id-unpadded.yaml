title: A build-id entry whose name is not padded
abi: sample-id
pipe: false
binaries:
  - {path: /demo/app, build_id: "1111111111111111111111111111111111111111", symbols: [main, spare, unused]}
  - {path: /demo/libdemo.so, build_id: "2222222222222222222222222222222222222222", symbols: [leaf, spare, unused]}
features:
  build_id:
    - {filename: /demo/app, filename.room: 10, build_id: "1111111111111111111111111111111111111111"}
    - {filename: /demo/libdemo.so, build_id: "2222222222222222222222222222222222222222"}
records:
  - comm: app
  - mmap2: {filename: /demo/app, ino: 7}
  - mmap2: {filename: /demo/libdemo.so, ino: 8}
  - sample: {stack: [main, leaf]}
