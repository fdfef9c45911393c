title: Bytes are left over behind a short build id
abi: sample-id
records:
  - mmap2: {filename: /demo/app, build_id: "0102030405060708", build_id.size: 4}
