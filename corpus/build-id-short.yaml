title: An 8-byte build id in the header
abi: sample-id
binaries: [{path: /demo/app, build_id: "0123456789abcdef", symbols: [main, work, spare, unused]}]
features: {build_id: [{filename: /demo/app, build_id: "0123456789abcdef"}]}
records:
  - comm: app
  - mmap2: {filename: /demo/app, ino: 7}
  - sample: {stack: [main, work]}
